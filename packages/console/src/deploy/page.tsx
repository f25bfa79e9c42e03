import type { Deploy, Status } from '@slipway/contract';
import { isFinal } from '@slipway/contract/status';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { GraphView } from '../graph/view.tsx';
import { DriftList } from '../pages/drift.tsx';
import { hrefs } from '../route.ts';
import { useSession } from '../session.ts';
import { TraceView } from '../trace/view.tsx';
import { Card, Counts, Failure, NavLink, Pending } from '../ui/parts.tsx';
import { ChangesView } from './changes.tsx';
import { Consequence, Header } from './header.tsx';
import { itemsOf } from './items.ts';
import { Permissions } from './permissions.tsx';
import { Problems, Unchecked } from './problems.tsx';
import { useProgress, type Progress } from './progress.ts';
import { Stages } from './stages.tsx';

const VIEWS = { graph: 'Graph', changes: 'Changes', trace: 'Trace' };
const UNPLANNED: Status[] = ['queued', 'planning', 'preflighting'];

export function DeployPage({ id, view }: { id: string; view: string | undefined }): ReactNode {
  const { client } = useSession();
  const [exists, setExists] = useState(false);
  const progress = useProgress(id, exists);
  const { data: deploy, error } = useQuery({
    queryKey: ['deploy', id, progress.statuses.length],
    queryFn: ({ signal }) => client.getDeploy(id, { signal }),
    placeholderData: keepPreviousData,
    // Also how a revoked token is noticed on this page.
    refetchInterval: ({ state }) => (exists && !(state.data && isFinal(state.data.status)) ? 5000 : false),
  });
  useEffect(() => setExists((known) => known || deploy !== undefined), [deploy]);
  if (!deploy) return <Pending error={error} />;
  return (
    <>
      <title>{`${deploy.app}: ${deploy.status} · Slipway`}</title>
      <Header deploy={deploy} />
      <Stages deploy={deploy} progress={progress} />
      <Failure error={error ?? progress.error} />
      <Consequence deploy={deploy} />
      <Problems deploy={deploy} />
      <Permissions deploy={deploy} />
      {deploy.drift && (
        <Card title="Drift">
          <DriftList drift={deploy.drift} namespace={deploy.namespace} />
        </Card>
      )}
      <Views deploy={deploy} events={progress.objects} view={view && Object.hasOwn(VIEWS, view) ? view : 'graph'} />
    </>
  );
}

function Views({ deploy, events, view }: { deploy: Deploy; events: Progress['objects']; view: string }): ReactNode {
  const { client } = useSession();
  const [selected, select] = useState<string>();
  const { data: plan, error } = useQuery({
    queryKey: ['plan', deploy.id, deploy.status],
    queryFn: ({ signal }) => client.getPlan(deploy.id, { signal }),
    enabled: !UNPLANNED.includes(deploy.status),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
  });
  const items = useMemo(() => plan && itemsOf(plan, deploy, events), [plan, deploy, events]);
  function content(): ReactNode {
    if (view === 'trace') return <TraceView deploy={deploy} />;
    if (!plan || !items)
      return UNPLANNED.includes(deploy.status) ? <p className="empty">Not planned yet.</p> : <Pending error={error} />;
    if (items.size === 0) return <p className="empty">This deploy has no changes.</p>;
    const View = view === 'graph' ? GraphView : ChangesView;
    return <View plan={plan} items={items} selected={selected} onSelect={select} />;
  }
  return (
    <>
      <nav className="tabs" aria-label="Views">
        {Object.entries(VIEWS).map(([name, label]) => (
          <NavLink key={name} href={hrefs.deploy(deploy.id, name)} current={name === view}>
            {label}
          </NavLink>
        ))}
        <span className="end">
          <Counts summary={deploy.summary} />
        </span>
      </nav>
      {content()}
      {plan && view !== 'trace' && <Unchecked plan={plan} namespace={deploy.namespace} />}
    </>
  );
}
