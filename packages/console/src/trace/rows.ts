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

/** A Kubernetes call is named after its route. A reader wants to know which object it was about. */
export function titleOf({ name, attributes }: SpanNode): string {
  const url = URL.parse(String(attributes['url.full']));
  if (!url) return name;
  const target = url.pathname.replace(/^\/(api|apis\/[^/]+)\/[^/]+\/(namespaces\/[^/]+\/)?/, '');
  const manner = url.searchParams.has('dryRun') ? ' (dry run)' : url.searchParams.has('watch') ? ' (watch)' : '';
  return `${attributes['http.request.method']} ${target}${manner}`;
}
