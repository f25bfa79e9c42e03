import type { SpanNode } from '@slipway/client';

/** The spans that `wanted` picks, and every span above them. */
export function withAncestors(
  spans: SpanNode[],
  wanted: (span: SpanNode) => boolean,
  found = new Set<string>(),
): Set<string> {
  for (const span of spans) {
    withAncestors(span.children, wanted, found);
    if (wanted(span) || span.children.some(({ id }) => found.has(id))) found.add(span.id);
  }
  return found;
}

/** In drawing order, without what lies under a folded span. */
export function unfolded(spans: SpanNode[], isOpen: (span: SpanNode) => boolean): SpanNode[] {
  return spans.flatMap((span) => [span, ...(isOpen(span) ? unfolded(span.children, isOpen) : [])]);
}
