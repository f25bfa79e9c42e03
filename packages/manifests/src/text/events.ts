import { LIMITS } from '@slipway/contract';
import { type Event, parseEvents, YAMLException } from 'js-yaml';
import { DOCUMENT_LIMITS, tooDeep, Unreadable } from './unreadable.ts';

const UNDER_INDENTED = 'deficient indentation';

/**
 * kubectl lets the later lines of a quoted string or of `[...]` start in any column, which the standard forbids.
 * Indenting such a line changes neither its meaning nor its number. Events point into the text that is returned.
 */
export function eventsOf(original: string): { text: string; events: Event[] } {
  let text = original;
  let padding: string | undefined;
  for (let reread = 0; ; reread += text.length) {
    try {
      // The parser counts scalars and tentative keys as levels. The exact limit is checked on the values.
      return { text, events: parseEvents(text, { maxDepth: LIMITS.nestingDepth + 3 }) };
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const { position = 0, column = 0, line = 0 } = error.mark ?? {};
      const retry = error.reason === UNDER_INDENTED && position < text.length - 1 && reread < DOCUMENT_LIMITS.bytes;
      if (!retry) throw explain(error.reason, line + 1, original);
      padding ??= ' '.repeat(deepestIndent(text) + 1);
      text = text.slice(0, position - column) + padding + text.slice(position - column);
    }
  }
}

function deepestIndent(text: string): number {
  let deepest = 0;
  for (const [indent] of text.matchAll(/^[ ?:-]+/gm)) deepest = Math.max(deepest, indent.length);
  return deepest;
}

function explain(reason: string, line: number, text: string): Unreadable {
  if (reason.startsWith('nesting exceeded')) return tooDeep(line);
  // Only the reasons that concern tags quote the text, and an unquoted password may well start with "!".
  const cause = /\btag\b/i.test(reason) ? 'a malformed tag; quote a value that starts with "!"' : reason;
  const hint = text.includes('{{') ? ' If this is a template, render it first.' : '';
  return new Unreadable('syntax', `Not valid YAML or JSON: ${cause}.${hint}`, line);
}
