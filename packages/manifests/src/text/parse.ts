import { hash } from 'node:crypto';
import { type FieldPath, isRecord, type JsonRecord, LIMITS, stringAt } from '@slipway/contract';
import { LRUCache } from 'lru-cache';
import type { Piece } from './split.ts';
import { DOCUMENT_LIMITS, MIB, Unreadable } from './unreadable.ts';
import { YamlDocument } from './yaml.ts';

/** What should be one object: a whole document, or an item of a List. */
export interface Entry {
  value: unknown;
  path: FieldPath;
  /** Counted within the piece, so that it stays right when the piece moves. */
  line: number;
}

export interface Parsed {
  entries: Entry[];
  expandedBytes: number;
  heldBytes: number;
  failure?: Pick<Unreadable, 'code' | 'message' | 'line'>;
}

/** Remembers parses by tenant, so that nobody can tell from a quick answer what another tenant has sent. */
export class CachingParser {
  readonly #cache: LRUCache<string, Parsed>;

  constructor(maxSize: number) {
    this.#cache = new LRUCache({ maxSize, sizeCalculation: (parsed) => parsed.heldBytes });
  }

  parse(tenant: string, { text, list }: Piece): Parsed {
    if (Buffer.byteLength(text) > DOCUMENT_LIMITS.bytes) return failed(TOO_LARGE);
    const type = list === undefined ? undefined : typeOfItems(list);
    if (type instanceof Unreadable) return failed(type);
    const key = hash('sha256', `${JSON.stringify([tenant, type])}${text}`, 'base64');
    const known = this.#cache.get(key);
    if (known) return known;
    // Without the copy, every string in the result would keep the whole file alive.
    const parsed = parseText(structuredClone(text), type);
    this.#cache.set(key, parsed);
    return parsed;
  }
}

const TOO_LARGE = new Unreadable(
  'limit-exceeded',
  `The document is over the limit of ${DOCUMENT_LIMITS.bytes / MIB} MiB for one document or List item.`,
  1,
);

function failed({ code, message, line }: Unreadable): Parsed {
  return { entries: [], expandedBytes: 0, heldBytes: 500, failure: { code, message, line } };
}

function attempt(text: string): YamlDocument | Unreadable {
  try {
    return new YamlDocument(text);
  } catch (error) {
    if (error instanceof Unreadable) return error;
    throw error;
  }
}

function parseText(text: string, type: JsonRecord | undefined): Parsed {
  const document = attempt(text);
  if (document instanceof Unreadable) return failed(document);
  const entries: Entry[] = [];
  for (const [value, path] of flatten(document.value, [], type)) {
    if (entries.push({ value, path, line: document.lineOf(path) }) > LIMITS.objects) break;
  }
  const heldBytes = 2 * text.length + 32 * document.nodes + 500 * (entries.length + 1);
  return { entries, expandedBytes: document.expandedBytes, heldBytes };
}

function* flatten(value: unknown, path: FieldPath, type?: JsonRecord): Generator<[unknown, FieldPath]> {
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* flatten(item, [...path, index], type);
  } else if (isList(value)) {
    yield* flatten(value.items ?? null, [...path, 'items'], itemType(value));
  } else if (value !== null) {
    yield [type && isRecord(value) ? Object.freeze({ ...type, ...value }) : value, path];
  }
}

/** A custom kind may end in "List" too, but then it has no `items`. */
function isList(value: unknown): value is JsonRecord {
  if (!isRecord(value) || typeof value.kind !== 'string' || !value.kind.endsWith('List')) return false;
  return Array.isArray(value.items) || value.items === null;
}

/** The API server leaves the kind out of the items of a `PodList`. */
function itemType(list: unknown): JsonRecord | undefined {
  const kind = stringAt(list, 'kind')?.slice(0, -'List'.length);
  return kind ? { apiVersion: stringAt(list, 'apiVersion'), kind } : undefined;
}

function typeOfItems(list: string): JsonRecord | Unreadable | undefined {
  // This is read again for each item.
  if (list.length > 4096) return new Unreadable('limit-exceeded', LONG_HEAD, 1);
  const document = attempt(list);
  if (document instanceof Unreadable)
    return new Unreadable('syntax', `In the List around this item: ${document.message}`, 1);
  return itemType(document.value);
}

const LONG_HEAD = 'A List of this size is over the limit of 4 KiB outside its items.';
