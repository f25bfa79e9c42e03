import { LIMITS } from '@slipway/contract';
import { type Event, parseEvents, YAMLException } from 'js-yaml';
import { DOCUMENT_LIMITS, tooDeep, Unreadable } from './unreadable.ts';

const UNDER_INDENTED = 'deficient indentation';
const REPAIRS = 100;

/**
 * kubectl lets the later lines of a quoted string or of `[...]` start in any column, and takes tabs between tokens.
 * The parser does not, so such a line is respaced, which changes neither its meaning nor its number.
 * Events point into the text that is returned.
 */
export function eventsOf(original: string): { text: string; events: Event[] } {
  refuseDense(original);
  let text = original;
  for (let repairs = 0; ; repairs++) {
    try {
      // The parser counts scalars and tentative keys as levels. The exact limit is checked on the values.
      return { text, events: parseEvents(text, { maxDepth: LIMITS.nestingDepth + 3 }) };
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const { position = 0, column = 0, line = 0 } = error.mark ?? {};
      const affordable = repairs < REPAIRS && repairs * text.length < DOCUMENT_LIMITS.bytes;
      if (error.reason !== UNDER_INDENTED || position >= text.length || !affordable) {
        throw explain(error.reason, line + 1, original);
      }
      const start = position - column;
      text = text.slice(0, start) + respace(text.slice(start, position), original) + text.slice(position);
    }
  }
}

/** A parse costs by the value, not by the byte, and few values come without one of these. */
function refuseDense(text: string): void {
  const { separators: limit } = DOCUMENT_LIMITS;
  if (text.length <= limit) return;
  const separator = /[\n,[{]|[-?] /g;
  for (let count = 1; separator.test(text); count++) {
    if (count <= limit) continue;
    const message = `The document is over the limit of ${limit.toLocaleString('en')} lines, commas and brackets.`;
    throw new Unreadable('limit-exceeded', message, 1);
  }
}

/** `head` is the refused line, up to where the parser stopped. */
function respace(head: string, document: string): string {
  if (head.trim() === '') return ' '.repeat(deepestIndent(document) + 1);
  if (head.slice(head.trimEnd().length).includes('\t')) return `${head.trimEnd()} `;
  return head.replace(/^([^'"\t:]*:)[ \t]+/, '$1 ');
}

function deepestIndent(text: string): number {
  let deepest = 0;
  for (const [indent] of text.matchAll(/^[ ?:-]+/gm)) deepest = Math.max(deepest, indent.length);
  return deepest;
}

const HINTS: [RegExp, string][] = [
  [/^```/m, ' Remove the Markdown fence around it.'],
  [/[:\n-]\u00a0/, ' Replace its non-breaking spaces with plain ones.'],
  [/\{\{/, ' If this is a template, render it first.'],
];

function explain(reason: string, line: number, text: string): Unreadable {
  if (reason.startsWith('nesting exceeded')) return tooDeep(line);
  // Only the reasons that concern tags quote the text, and an unquoted password may well start with "!".
  const safe = /\btag\b/i.test(reason) ? 'a malformed tag; quote a value that starts with "!"' : reason;
  const cause = safe === UNDER_INDENTED ? 'a bracket or quote is left open, or this line needs more indentation' : safe;
  const hint = HINTS.find(([sign]) => sign.test(text))?.[1] ?? '';
  return new Unreadable('syntax', `Not valid YAML or JSON: ${cause}.${hint}`, line);
}
