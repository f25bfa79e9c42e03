import { formatDuration } from '@slipway/client';
import type { App } from '@slipway/contract';
import { describeRef, objectKey } from '@slipway/contract/identity';
import { useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { go, hrefs } from '../route.ts';
import { useSession } from '../session.ts';
import { Confirmed } from '../ui/confirmed.tsx';
import { List } from '../ui/list.tsx';
import { Card, Counts, Facts, Failure, matches, Pending, Search, StatusBadge, Table } from '../ui/parts.tsx';
import { Time } from '../ui/time.tsx';
import { AppBadge } from './apps.tsx';
import { DriftBadge, DriftList } from './drift.tsx';

export function useApp(name: string): UseQueryResult<App> {
  const { client } = useSession();
  return useQuery({
    queryKey: ['app', name],
    queryFn: ({ signal }) => client.getApp(name, { signal }),
    refetchInterval: ({ state }) => (state.data ? 5000 : false),
  });
}

export function AppPage({ name }: { name: string }): ReactNode {
  const { data: app, error } = useApp(name);
  if (!app) return <Pending error={error} />;
  const { target, driftSchedule: schedule } = app;
  const facts = {
    Revision: app.revision ?? 'none',
    Namespace: target?.namespace,
    Cluster: target?.cluster,
    ServiceAccount: target?.serviceAccountName,
    Scope: target?.scope,
    Objects: app.objects,
    'Drift checks':
      schedule && `every ${formatDuration(schedule.everySeconds * 1000)}${schedule.repair ? ', with repair' : ''}`,
  };
  return (
    <>
      <title>{`${name} · Slipway`}</title>
      <div className="row title">
        <h1>{name}</h1>
        <AppBadge app={app} />
        <a className="end" href={hrefs.deploys({ app: name })}>
          Deploys of this app →
        </a>
      </div>
      <Failure error={error} />
      <Facts facts={facts} />
      <Card title="Revisions">
        {app.revisions.length > 0 ? <Revisions app={app} /> : <p className="empty">No deploy has succeeded yet.</p>}
      </Card>
      <div className="columns">
        <Inventory app={app} />
        <LastDrift app={app} />
      </div>
    </>
  );
}

export function RollBack({ app, revision }: { app: string; revision: number }): ReactNode {
  const { client } = useSession();
  return (
    <Confirmed
      label="Roll back"
      tone="bad"
      question={`Roll ${app} back to revision ${revision}?`}
      act={() => client.rollback(app, { revision })}
    >
      <p>Its manifests are deployed again, with every check. Objects added since then are deleted.</p>
    </Confirmed>
  );
}

function Revisions({ app }: { app: App }): ReactNode {
  const { may } = useSession();
  return (
    <Table oneLine heads={['Revision', 'Status', 'Operation', 'Changes', 'Deployed', 'By', '']}>
      {app.revisions.map(({ number, deploy, status, operation, summary, createdAt, submittedBy }) => (
        <tr key={number}>
          <td>
            <a href={hrefs.deploy(deploy)}>Revision {number}</a>
          </td>
          <td>
            <StatusBadge status={status} />
          </td>
          <td>{operation}</td>
          <td>
            <Counts summary={summary} />
          </td>
          <td>
            <Time at={createdAt} />
          </td>
          <td className="muted">{submittedBy}</td>
          <td>
            {number === app.revision && !app.unfinished ? (
              <span className="tag">current</span>
            ) : (
              may.deploy && <RollBack app={app.name} revision={number} />
            )}
          </td>
        </tr>
      ))}
    </Table>
  );
}

function Inventory({ app }: { app: App }): ReactNode {
  const [search, setSearch] = useState('');
  const [selected, select] = useState<string>();
  const items = app.inventory
    .map((object) => ({ ...object, id: objectKey(object), label: describeRef(object, app.target?.namespace) }))
    .filter(({ label }) => matches(search, label))
    .sort((a, b) => a.label.localeCompare(b.label));
  return (
    <Card title="Inventory" tools={<Search label="Filter objects" value={search} onChange={setSearch} />}>
      <List label="Objects" className="inventory" items={items} selected={selected} onSelect={select}>
        {({ label, adopted, group }) => (
          <>
            <span className="clip">{label}</span>
            {adopted && <span className="tag">adopted</span>}
            <span className="clip end muted">{group}</span>
          </>
        )}
      </List>
    </Card>
  );
}

function LastDrift({ app: { name, lastDriftCheck: check, revision, target } }: { app: App }): ReactNode {
  const { client, may } = useSession();
  const run = useMutation({ mutationFn: () => client.drift(name), onSuccess: ({ id }) => go(hrefs.deploy(id)) });
  const tools = (
    <>
      {check && (
        <a href={hrefs.deploy(check.deploy)}>
          <Time at={check.checkedAt} />
        </a>
      )}
      {check && <DriftBadge drift={check} />}
      {may.deploy && revision && (
        <button disabled={run.isPending} onClick={() => run.mutate()}>
          Check now
        </button>
      )}
    </>
  );
  return (
    <Card title="Drift" tools={tools}>
      <Failure error={run.error} />
      {check ? <DriftList drift={check} namespace={target?.namespace} /> : <p className="empty">Not checked yet.</p>}
    </Card>
  );
}
