import { criticalPath, formatDuration, toWaterfall, type SpanNode, type Waterfall } from '@slipway/client';
import type { Deploy } from '@slipway/contract';
import { isAtRest } from '@slipway/contract/status';
import { SPAN_ATTRIBUTES } from '@slipway/contract/trace';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useSession } from '../session.ts';
import { List } from '../ui/list.tsx';
import { Facts, matches, Pending, Search } from '../ui/parts.tsx';
import { plural } from '../wording.ts';
import { titleOf, unfolded, withAncestors } from './rows.ts';

export function TraceView({ deploy: { id, status, traceId } }: { deploy: Deploy }): ReactNode {
  const { client } = useSession();
  const { data, error } = useQuery({
    queryKey: ['trace', id, status],
    queryFn: async ({ signal }) => toWaterfall(await client.getTrace(id, { signal })),
    placeholderData: keepPreviousData,
    refetchInterval: isAtRest(status) ? false : 2000,
    structuralSharing: false,
  });
  return data ? <Trace waterfall={data} traceId={traceId} /> : <Pending error={error} />;
}

function Trace({ waterfall, traceId }: { waterfall: Waterfall; traceId: string }): ReactNode {
  const { roots, rows, duration } = waterfall;
  const [search, setSearch] = useState('');
  const [onlyPath, setOnlyPath] = useState(false);
  const [selected, select] = useState<string>();
  const [folds, setFolds] = useState(new Map<string, boolean>());
  const path = useMemo(() => criticalPath(waterfall), [waterfall]);
  const notable = useMemo(
    () => withAncestors(roots, ({ id, error }) => path.spanIds.has(id) || error !== undefined),
    [roots, path],
  );
  const found = search
    ? withAncestors(roots, (span) => matches(search, `${titleOf(span)} ${span.error ?? ''}`))
    : onlyPath
      ? notable
      : undefined;
  // At first the way is open to what was slow and to what failed, and the rest is folded.
  const isOpen = (span: SpanNode): boolean =>
    found
      ? span.children.some(({ id }) => found.has(id))
      : (folds.get(span.id) ??
        (span.depth === 0 || isStage(span, path.spanIds) || span.children.some(({ id }) => notable.has(id))));
  const fold = (id: string, open: boolean): void => setFolds(new Map(folds).set(id, open));
  const span = rows.find(({ id }) => id === selected);

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === 'Escape') select(undefined);
    if (selected && (key === 'ArrowRight' || key === 'ArrowLeft')) fold(selected, key === 'ArrowRight');
  }

  return (
    <section className="card" aria-label="Trace">
      <header>
        <div>
          <h2 className="headline">{path.sentence}</h2>
          <code className="muted">
            {plural(rows.length, 'span')} in trace {traceId}
          </code>
        </div>
        <button className="end" aria-pressed={onlyPath} onClick={() => setOnlyPath(!onlyPath)}>
          Critical path and errors
        </button>
        <Search label="Filter spans" value={search} onChange={setSearch} />
      </header>
      <div className="split wide">
        <div className="waterfall">
          <Axis duration={duration} />
          <List
            label="Spans"
            rowHeight={26}
            items={found ? rows.filter(({ id }) => found.has(id)) : unfolded(roots, isOpen)}
            selected={selected}
            onSelect={select}
            onKeyDown={onKeyDown}
          >
            {(each) => (
              <Row
                span={each}
                total={duration}
                critical={path.spanIds.has(each.id)}
                open={isOpen(each)}
                onFold={() => fold(each.id, !isOpen(each))}
              />
            )}
          </List>
        </div>
        {span && <SpanDetail span={span} onClose={() => select(undefined)} />}
      </div>
    </section>
  );
}

function isStage({ id, attributes }: SpanNode, among: Set<string>): boolean {
  return among.has(id) && attributes[SPAN_ATTRIBUTES.phase] === 'stage';
}

function Axis({ duration }: { duration: number }): ReactNode {
  return (
    <div className="axis" aria-hidden>
      <span>Span</span>
      <span className="duration">Took</span>
      <span className="ticks">
        {[0, 1, 2, 3, 4].map((quarter) => (
          <span key={quarter}>{formatDuration((duration * quarter) / 4)}</span>
        ))}
      </span>
    </div>
  );
}

interface RowProps {
  span: SpanNode;
  total: number;
  critical: boolean;
  open: boolean;
  onFold: () => void;
}

function Row({ span, total, critical, open, onFold }: RowProps): ReactNode {
  const { service, start, end, depth, error, children, attributes } = span;
  const status = Number(attributes['http.response.status_code']);
  const share = (time: number): string => `${(100 * time) / (total || 1)}%`;
  return (
    <div className="span" data-service={service} data-critical={critical} data-failed={error !== undefined}>
      <span className="span-name" style={{ paddingLeft: depth * 14 }}>
        <span className="fold" data-open={open} onClick={(event) => (event.stopPropagation(), onFold())}>
          {children.length > 0 && (
            <svg width={14} height={14} role="img" aria-label={open ? 'unfolded' : 'folded'}>
              <path d="m5 3.5 3.5 3.5L5 10.5" />
            </svg>
          )}
        </span>
        <span className="clip">
          {titleOf(span)}
          {error === undefined && status >= 400 && <span className="muted"> {status}</span>}
          {error !== undefined && ` — ${error}`}
          {attributes[SPAN_ATTRIBUTES.unfinished] && <span className="muted"> (unfinished)</span>}
        </span>
      </span>
      <span className="duration">{formatDuration(end - start)}</span>
      <span className="track">
        <i style={{ left: share(start), width: share(end - start) }} />
      </span>
    </div>
  );
}

function SpanDetail({
  span: { name, service, start, end, error, attributes },
  onClose,
}: {
  span: SpanNode;
  onClose: () => void;
}): ReactNode {
  const facts = Object.fromEntries(Object.entries(attributes).map(([key, value]) => [key, String(value)]));
  return (
    <aside className="detail stack padded" aria-label="Span">
      <div className="row">
        <span className="tag">{service}</span>
        <span className="muted">
          {formatDuration(end - start)}, from {formatDuration(start)}
        </span>
        <button className="plain end" onClick={onClose}>
          Close
        </button>
      </div>
      <h2>{name}</h2>
      {error !== undefined && (
        <p className="notice message" data-tone="bad">
          {error}
        </p>
      )}
      <Facts className="attributes" facts={facts} />
    </aside>
  );
}
