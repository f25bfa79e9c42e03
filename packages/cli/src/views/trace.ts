import { criticalPath, formatDuration, type SpanNode, type Waterfall } from '@slipway/client';
import { SPAN_ATTRIBUTES } from '@slipway/contract/trace';
import { bold, counted, dim, styled, truncate, wrap, type Line } from '../terminal/text.ts';

const MAX_CHILDREN = 15;
const LOG_WIDTH = 120;
const TIME_WIDTH = 13;

type Row = { span: SpanNode; label: string } | { span?: never; label: string };

const isCall = ({ attributes }: SpanNode): boolean => 'url.full' in attributes;

export function traceLines(waterfall: Waterfall, everything: boolean, screenWidth: number): Line[] {
  const width = screenWidth === Infinity ? LOG_WIDTH : screenWidth;
  const { sentence, spanIds } = criticalPath(waterfall);
  const rows = rowsOf(waterfall.roots, everything, spanIds);
  const longest = rows.reduce((most, { label }) => Math.max(most, label.length), 0);
  const labelWidth = Math.min(longest, Math.floor(width * (everything ? 0.6 : 0.5)));
  const barWidth = Math.max(width - labelWidth - TIME_WIDTH - 2, 10);
  const lines = rows.flatMap(({ span, label }): Line[] => {
    if (!span) return [dim(label)];
    const style = span.error === undefined ? (spanIds.has(span.id) ? 'yellow' : 'cyan') : 'red';
    const atLeast = span.attributes[SPAN_ATTRIBUTES.unfinished] ? '>' : '';
    const time = `${atLeast}${formatDuration(span.end - span.start)}`.padStart(TIME_WIDTH - 2);
    const drawn = bar(span, barWidth / (waterfall.duration || 1), barWidth, spanIds.has(span.id));
    const error = span.error === undefined ? [] : wrap(`✗ ${span.error}`, width, '  '.repeat(span.depth + 1));
    return [
      [truncate(label, labelWidth).padEnd(labelWidth), dim(`${time}  `), styled(style, drawn)],
      ...error.map((line) => styled('red', line)),
    ];
  });
  const hidden = waterfall.rows.length - rows.filter(({ span }) => span).length;
  const legend = `█ critical path${hidden > 0 ? `. --all shows ${counted(hidden, 'more span')}, with each Kubernetes call` : ''}`;
  return [...lines, dim(legend), '', ...wrap(sentence, screenWidth).map(bold)];
}

function bar({ start, end }: SpanNode, scale: number, width: number, critical: boolean): string {
  const from = Math.min(Math.round(start * scale), width - 1);
  const length = Math.min(Math.round(end * scale), width) - from;
  return ' '.repeat(from) + (length > 0 ? (critical ? '█' : '░').repeat(length) : '▏');
}

/** Of many siblings, those that explain the deploy: failed, on the critical path, or longest. */
function rowsOf(spans: SpanNode[], everything: boolean, critical: Set<string>): Row[] {
  // Many a call is meant to fail, such as the read of an object that is yet to be created.
  const candidates = everything ? spans : spans.filter((span) => !isCall(span));
  const weight = (span: SpanNode): number =>
    span.error !== undefined || critical.has(span.id) ? Number.MAX_SAFE_INTEGER : span.end - span.start;
  const kept = new Set(
    everything ? spans : candidates.toSorted((a, b) => weight(b) - weight(a)).slice(0, MAX_CHILDREN),
  );
  const indent = '  '.repeat(spans[0]?.depth ?? 0);
  const rows = candidates
    .filter((span) => kept.has(span))
    .flatMap((span) => [{ span, label: indent + span.name }, ...rowsOf(span.children, everything, critical)]);
  const left = candidates.length - kept.size;
  return left > 0 ? [...rows, { label: `${indent}… and ${left} more` }] : rows;
}
