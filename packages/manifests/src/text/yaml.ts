import { type FieldPath, isRecord, type JsonRecord, LIMITS, valueAt } from '@slipway/contract';
import { type AliasEvent, type Event, EVENT_ID, getScalarValue, SCALAR_STYLE, type ScalarEvent } from 'js-yaml';
import { eventsOf } from './events.ts';
import { lineCounter } from './lines.ts';
import { jsonInteger, keyOf, resolvePlain, resolveTagged } from './scalars.ts';
import { DOCUMENT_LIMITS, MIB, tooDeep, Unreadable } from './unreadable.ts';

interface Anchor {
  value: unknown;
  bytes: number;
  height: number;
}

/** One YAML or JSON document as kubectl reads it, deeply frozen. Throws `Unreadable`. */
export class YamlDocument {
  readonly value: unknown = null;
  /** About its size as JSON, once every alias is a copy. */
  expandedBytes = 0;
  readonly nodes: number;

  readonly #text: string;
  readonly #events: Event[];
  readonly #lineAt: (offset: number) => number;
  readonly #anchors = new Map<string, Anchor>();
  readonly #starts = new Map<unknown, number>();
  readonly #fields: Map<unknown, Map<string, number>> | undefined;
  #next = 1;
  #offset = 0;
  #deepest = 0;
  #mergedKeys = 0;

  /** Only with `locateFields`, which is slower, does `lineOf` know single fields. */
  constructor(source: string, { locateFields = false } = {}) {
    const { text, events } = eventsOf(source);
    this.#text = text;
    this.#events = events;
    this.#lineAt = lineCounter(text);
    this.#fields = locateFields ? new Map() : undefined;
    this.nodes = events.length;
    if (events.length > 0) this.value = this.#value(0);
    if (this.#next + 1 < events.length) throw this.#syntax('a second document starts without a "---" line of its own');
  }

  /** The line of the field, or of the nearest thing around it that has a known line. */
  lineOf(path: Readonly<FieldPath>): number {
    const outer = path.slice(0, -1);
    const offset =
      this.#fields?.get(valueAt(this.value, outer))?.get(String(path.at(-1))) ??
      this.#starts.get(valueAt(this.value, path));
    if (offset !== undefined) return this.#lineAt(offset);
    return path.length > 0 ? this.lineOf(outer) : this.#lineAt(this.#offset);
  }

  #value(depth: number): unknown {
    const value = this.#node(depth);
    if (typeof value === 'bigint') return jsonInteger(value);
    if (typeof value !== 'number' || Number.isFinite(value)) return value;
    throw this.#syntax('JSON has no infinity or not-a-number; quote this value');
  }

  #node(depth: number): unknown {
    const event = this.#events[this.#next++]!;
    if (event.type === EVENT_ID.ALIAS) return this.#alias(event, depth);
    if (!('anchorStart' in event) || event.anchorStart < 0) return this.#content(event, depth);
    const name = this.#text.slice(event.anchorStart, event.anchorEnd);
    const [bytesBefore, deepestBefore] = [this.expandedBytes, this.#deepest];
    this.#anchors.delete(name);
    this.#deepest = depth;
    const value = this.#content(event, depth);
    this.#anchors.set(name, { value, bytes: this.expandedBytes - bytesBefore, height: this.#deepest - depth });
    this.#reach(deepestBefore);
    return value;
  }

  #content(event: Event, depth: number): unknown {
    if (event.type === EVENT_ID.SCALAR) return this.#scalar(event);
    const start = 'start' in event ? event.start : this.#offset;
    this.#offset = start;
    this.#reach(depth + 1);
    this.#grow(2);
    const collection = event.type === EVENT_ID.MAPPING ? this.#map(depth + 1) : this.#list(depth + 1);
    this.#next++;
    this.#starts.set(collection, start);
    return Object.freeze(collection);
  }

  #scalar(event: ScalarEvent): unknown {
    if (event.valueStart >= 0) this.#offset = event.valueStart;
    const text = getScalarValue(this.#text, event);
    this.#grow(text.length + 3);
    if (event.tagStart < 0) return event.style === SCALAR_STYLE.PLAIN ? resolvePlain(text) : text;
    const value = resolveTagged(text, this.#text.slice(event.tagStart, event.tagEnd));
    if (value === undefined) throw this.#syntax('a value does not fit its tag');
    return value;
  }

  #alias(event: AliasEvent, depth: number): unknown {
    this.#offset = event.anchorStart;
    const anchor = this.#anchors.get(this.#text.slice(event.anchorStart, event.anchorEnd));
    if (!anchor) throw this.#syntax('an alias names no earlier anchor; quote a value that starts with "*"');
    this.#grow(anchor.bytes);
    this.#reach(depth + anchor.height);
    return anchor.value;
  }

  #list(depth: number): unknown[] {
    const list = [];
    while (this.#events[this.#next]!.type !== EVENT_ID.POP) list.push(this.#value(depth));
    return list;
  }

  #map(depth: number): JsonRecord {
    const map: JsonRecord = {};
    const fields = this.#fields?.set(map, new Map()).get(map);
    for (let event; (event = this.#events[this.#next]!).type !== EVENT_ID.POP;) {
      const key = keyOf(this.#node(depth));
      if (key === undefined)
        throw this.#syntax('a key is null, a map or a list; if this is a template, render it first');
      fields?.set(key, this.#offset);
      const merges = key === '<<' && event.type === EVENT_ID.SCALAR && event.style === SCALAR_STYLE.PLAIN;
      if (merges) this.#merge(map, this.#value(depth));
      else setField(map, key, this.#value(depth));
    }
    return map;
  }

  /** As in kubectl, a merge overwrites the keys written before it. */
  #merge(map: JsonRecord, sources: unknown): void {
    for (const source of [sources].flat().reverse()) {
      if (!isRecord(source)) throw this.#syntax('"<<" takes a map or a list of maps');
      const keys = Object.keys(source);
      this.#mergedKeys += keys.length;
      if (this.#mergedKeys > DOCUMENT_LIMITS.mergedKeys) throw this.#limit(`${DOCUMENT_LIMITS.mergedKeys} merged keys`);
      for (const key of keys) setField(map, key, source[key]);
    }
  }

  #grow(bytes: number): void {
    this.expandedBytes += bytes;
    if (this.expandedBytes <= DOCUMENT_LIMITS.expandedBytes) return;
    throw this.#limit(`${DOCUMENT_LIMITS.expandedBytes / MIB} MiB after alias expansion`);
  }

  #reach(depth: number): void {
    if (depth > LIMITS.nestingDepth) throw tooDeep(this.#lineAt(this.#offset));
    this.#deepest = Math.max(this.#deepest, depth);
  }

  #limit(limit: string): Unreadable {
    return new Unreadable('limit-exceeded', `The document is over the limit of ${limit}.`, this.#lineAt(this.#offset));
  }

  #syntax(cause: string): Unreadable {
    return new Unreadable('syntax', `Not valid YAML or JSON: ${cause}.`, this.#lineAt(this.#offset));
  }
}

function setField(map: JsonRecord, key: string, value: unknown): void {
  if (key === '__proto__') Object.defineProperty(map, key, { value, enumerable: true, writable: true });
  else map[key] = value;
}

/** The value of YAML that is held in a string field, or undefined if it cannot be read. */
export function embeddedYaml(text: string): unknown {
  try {
    const document = new YamlDocument(text);
    // Whoever validates the value walks every alias, and the bundle's limits have not counted those.
    return document.expandedBytes > 10 * text.length + 100 ? undefined : document.value;
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}
