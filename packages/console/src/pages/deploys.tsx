import type { Deploy, Status } from '@slipway/contract';
import { STATUSES } from '@slipway/contract/status';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { go, hrefs } from '../route.ts';
import { useSession } from '../session.ts';
import { Counts, Failure, StatusBadge, Table } from '../ui/parts.tsx';
import { Elapsed, Time } from '../ui/time.tsx';
import { useApps } from './apps.tsx';

const PAGE_SIZE = 25;

export function DeploysPage({ query }: { query: URLSearchParams }): ReactNode {
  const { client } = useSession();
  const [app, status, cursor] = ['app', 'status', 'cursor'].map((name) => query.get(name) || undefined);
  const apps = useApps().data?.map(({ name }) => name) ?? [];
  const { data, error } = useQuery({
    queryKey: ['deploys', app, status, cursor],
    queryFn: ({ signal }) =>
      client.listDeploys({ app, status: status as Status, cursor, limit: PAGE_SIZE }, { signal }),
    placeholderData: keepPreviousData,
    refetchInterval: 2000,
  });
  return (
    <>
      <title>Deploys · Slipway</title>
      <div className="row">
        <h1>Deploys</h1>
        <div className="row end">
          <Filter
            label="App"
            any="All apps"
            options={apps}
            value={app}
            hrefOf={(chosen) => hrefs.deploys({ app: chosen, status })}
          />
          <Filter
            label="Status"
            any="Any status"
            options={STATUSES}
            value={status}
            hrefOf={(chosen) => hrefs.deploys({ app, status: chosen })}
          />
        </div>
      </div>
      <Failure error={error} />
      {data && (
        <div className="card">
          <DeployTable deploys={data.items} filtered={query.size > 0} />
        </div>
      )}
      <nav className="row" aria-label="Pages">
        {cursor && <a href={hrefs.deploys({ app, status })}>← Newest</a>}
        {data?.next && (
          <a className="end" href={hrefs.deploys({ app, status, cursor: data.next })}>
            Older →
          </a>
        )}
      </nav>
    </>
  );
}

interface FilterProps {
  label: string;
  any: string;
  options: readonly string[];
  value: string | undefined;
  hrefOf: (value: string) => string;
}

function Filter({ label, any, options, value, hrefOf }: FilterProps): ReactNode {
  // A deleted app still has deploys, and a link may name it.
  const all = new Set(value ? [...options, value] : options);
  return (
    <select aria-label={label} value={value ?? ''} onChange={(event) => go(hrefOf(event.target.value))}>
      <option value="">{any}</option>
      {[...all].map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );
}

function DeployTable({ deploys, filtered }: { deploys: Deploy[]; filtered: boolean }): ReactNode {
  if (deploys.length === 0)
    return (
      <p className="empty">
        {filtered ? (
          'No deploy matches.'
        ) : (
          <>
            No deploys yet. Start one with <code>slipway deploy</code>.
          </>
        )}
      </p>
    );
  return (
    <Table oneLine heads={['Deploy', 'Status', 'Operation', 'Changes', 'Started', 'Took', 'By']}>
      {deploys.map((deploy) => (
        <tr key={deploy.id}>
          <td>
            <a href={hrefs.deploy(deploy.id)}>
              {deploy.app} <code className="muted">{deploy.id.slice(0, 8)}</code>
            </a>
          </td>
          <td>
            <StatusBadge status={deploy.status} />
          </td>
          <td>{deploy.operation}</td>
          <td>
            <Counts summary={deploy.summary} />
          </td>
          <td>
            <Time at={deploy.createdAt} />
          </td>
          <td>
            <Elapsed from={deploy.createdAt} to={deploy.finishedAt} />
          </td>
          <td className="muted">{deploy.submittedBy}</td>
        </tr>
      ))}
    </Table>
  );
}
