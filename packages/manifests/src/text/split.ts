import { lineCounter } from './lines.ts';
import { DOCUMENT_LIMITS } from './unreadable.ts';

/** A stretch of a file that can be parsed alone. */
export interface Piece {
  text: string;
  /** How many lines of the file come before it. */
  linesBefore: number;
  /** For an item that was cut out of a large List: the List without its items. */
  list?: string;
}

interface Span {
  start: number;
  end: number;
  list?: string;
}

/** `undefined` is a chance to pause during a long scan. */
type Scan<T, Result = void> = Generator<T | undefined, Result>;

const MARKER = /\n\uFEFF?(?:(?:---|\.\.\.)(?=[ \t\n#]|$)[ \t]*|%YAML .*)/g;

/** Cuts a file into documents without parsing it. */
export function* splitFile(content: string): Scan<Piece> {
  // The added line lets the first marker look like the others.
  const text = `\n${content.replace(/\r\n?/g, '\n')}`;
  const lineAt = lineCounter(text);
  for (const document of betweenMarkers(text)) {
    for (const span of document ? splitDocument(text, document) : [undefined]) {
      yield span && { text: text.slice(span.start, span.end), linesBefore: lineAt(span.start) - 2, list: span.list };
    }
  }
}

function* betweenMarkers(text: string): Scan<Span> {
  let start = 0;
  const upTo = (end: number): Span | undefined => {
    while (text[start] === '\n' || text[start] === '\uFEFF') start++;
    return start < end ? { start, end } : undefined;
  };
  for (const marker of text.matchAll(MARKER)) {
    yield upTo(marker.index + 1);
    start = marker.index + marker[0].length;
  }
  yield upTo(text.length);
}

function splitDocument(text: string, span: Span): Iterable<Span | undefined> {
  const document = text.slice(span.start, span.end);
  if (/^\s*[{[]/.test(document)) return splitJson(text, span);
  return isLarge(span) ? splitYamlList(document, span) : [span];
}

function isLarge({ start, end }: Span): boolean {
  // A character takes up to three bytes, but a List is mostly ASCII.
  return end - start > DOCUMENT_LIMITS.bytes / 2;
}

/** Each item becomes a list of one. */
function* splitYamlList(document: string, span: Span): Scan<Span> {
  const head = /^items: *(?:#.*)?\n/m.exec(document);
  if (!head || !/^kind: *["']?\w*List\b/m.test(document)) return yield span;
  const first = head.index + head[0].length;
  const rest = document.slice(first);
  const length = /\n(?![\s#]|-\s)/.exec(rest)?.index ?? rest.length;
  const list = `${document.slice(0, head.index)}items: []${rest.slice(length)}`;
  const indent = /^( *)-\s/m.exec(rest)?.[1];
  if (indent === undefined) return yield span;
  const base = span.start + first;
  let start = base;
  for (const { index } of rest.slice(0, length).matchAll(new RegExp(`\\n${indent}-\\s`, 'g'))) {
    yield { start, end: base + index + 1, list };
    start = base + index + 1;
  }
  yield { start, end: Math.min(base + length + 1, span.end), list };
}

/** A stream of values. Whatever does not scan as JSON is left in one piece for the parser to judge. */
function* splitJson(text: string, { start, end }: Span): Scan<Span> {
  while (start < end) {
    const value = yield* scanValue(text, start, end);
    if (!value) return yield { start, end };
    if (isLarge(value)) yield* splitJsonList(text, value);
    else yield value;
    for (start = value.end; start < end && /\s/.test(text[start]!);) start++;
  }
}

function* splitJsonList(text: string, value: Scanned): Scan<Span> {
  const { items } = value;
  const list = items && text.slice(value.start, items.start + 1) + text.slice(items.end - 1, value.end);
  if (!list || !/^\s*\[|"kind"\s*:\s*"\w*List"/.test(list)) return yield value;
  const end = items.end - 1;
  for (let start = items.start + 1; ;) {
    while (/[\s,]/.test(text[start]!)) start++;
    if (start >= end) return;
    const item = (yield* scanValue(text, start, end)) ?? { start, end };
    yield { start, end: item.end, list };
    start = item.end;
  }
}

interface Scanned extends Span {
  /** The value itself if it is an array, or else its `items` array. */
  items?: Span | undefined;
}

/** Finds the end of the object or array at `start` by its brackets. */
function* scanValue(text: string, start: number, end: number): Scan<never, Scanned | undefined> {
  let depth = 0;
  let items: Span | undefined;
  let itemsDepth = -1;
  let lastString = 0;
  for (let at = start, steps = 1; at < end; at++, steps++) {
    const char = text[at];
    if (steps % 65_536 === 0) yield;
    if (char === ' ' || char === '\n' || char === '\t') continue;
    if (char === '{' || char === '[') {
      const opensItems = char === '[' && (depth === 0 || (depth === 1 && text.startsWith('"items"', lastString)));
      if (opensItems && !items) {
        items = { start: at, end: -1 };
        itemsDepth = depth;
      }
      depth++;
    } else if (depth === 0 || char === "'" || char === '#') return undefined;
    else if (char === '"') {
      lastString = at;
      at = closingQuote(text, at, end);
    } else if (char === '}' || char === ']') {
      if (--depth === itemsDepth && items?.end === -1) items.end = at + 1;
      if (depth === 0) return { start, end: at + 1, items };
    }
  }
  return undefined;
}

function closingQuote(text: string, opening: number, end: number): number {
  let at = opening + 1;
  while (at < end && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}
