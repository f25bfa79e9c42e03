import type { OtlpAttribute, OtlpSpan, OtlpTrace } from '@slipway/contract';

export interface SpanNode {
  id: string;
  name: string;
  service: string;
  /** Milliseconds since the first span began. */
  start: number;
  end: number;
  depth: number;
  attributes: Record<string, string | number | boolean | undefined>;
  error: string | undefined;
  /** By start. */
  children: SpanNode[];
}

export interface Waterfall {
  /** Milliseconds since the epoch. */
  startedAt: number;
  duration: number;
  /** Spans whose parent is the caller's, is still running or belongs to another deploy of the trace. */
  roots: SpanNode[];
  /** Every span, each followed by its descendants. */
  rows: SpanNode[];
}

const ERROR_CODE = 2;
const milliseconds = (nanoseconds: string): number => Number(BigInt(nanoseconds) / 1000n) / 1000;

export function toWaterfall({ resourceSpans }: OtlpTrace): Waterfall {
  const spans = resourceSpans.flatMap(({ resource, scopeSpans }) => {
    const service = String(toRecord(resource.attributes)['service.name'] ?? '');
    return scopeSpans.flatMap((scope) =>
      scope.spans.map((span) => ({ parent: span.parentSpanId ?? '', node: toNode(span, service) })),
    );
  });
  spans.sort((a, b) => a.node.start - b.node.start || a.node.end - b.node.end);
  const startedAt = spans[0]?.node.start ?? 0;
  const byId = new Map(spans.map(({ node }) => [node.id, node]));
  const roots: SpanNode[] = [];
  for (const { parent, node } of spans) {
    node.start -= startedAt;
    node.end -= startedAt;
    (byId.get(parent)?.children ?? roots).push(node);
  }
  const duration = spans.reduce((latest, { node }) => Math.max(latest, node.end), 0);
  return { startedAt, duration, roots, rows: roots.flatMap((root) => flatten(root, 0)) };
}

function flatten(node: SpanNode, depth: number): SpanNode[] {
  node.depth = depth;
  return [node, ...node.children.flatMap((child) => flatten(child, depth + 1))];
}

function toNode(span: OtlpSpan, service: string): SpanNode {
  return {
    id: span.spanId,
    name: span.name,
    service,
    start: milliseconds(span.startTimeUnixNano),
    end: milliseconds(span.endTimeUnixNano),
    depth: 0,
    attributes: toRecord(span.attributes),
    error: span.status.code === ERROR_CODE ? (span.status.message ?? 'error') : undefined,
    children: [],
  };
}

function toRecord(attributes: OtlpAttribute[]): SpanNode['attributes'] {
  return Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]]));
}
