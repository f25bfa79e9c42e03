import type { AppSummary } from '@slipway/contract';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { hrefs } from '../route.ts';
import { useSession } from '../session.ts';
import { Badge, Failure, matches, Search, Table } from '../ui/parts.tsx';
import { DriftBadge } from './drift.tsx';

export function useApps(): UseQueryResult<AppSummary[]> {
  const { client } = useSession();
  return useQuery({ queryKey: ['apps'], queryFn: ({ signal }) => client.listApps({ signal }), refetchInterval: 5000 });
}

export function AppsPage(): ReactNode {
  const { data, error } = useApps();
  const [search, setSearch] = useState('');
  const apps = data?.filter(({ name }) => matches(search, name));
  return (
    <>
      <title>Apps · Slipway</title>
      <div className="row">
        <h1>Apps</h1>
        <div className="end">
          <Search label="Filter apps" value={search} onChange={setSearch} />
        </div>
      </div>
      <Failure error={error} />
      {apps && (
        <div className="card">
          {apps.length > 0 ? (
            <AppTable apps={apps} />
          ) : (
            <p className="empty">{search ? 'No app matches.' : 'No apps yet.'}</p>
          )}
        </div>
      )}
    </>
  );
}

function AppTable({ apps }: { apps: AppSummary[] }): ReactNode {
  return (
    <Table oneLine heads={['App', 'State', 'Namespace', 'Cluster', 'Revision', 'Objects', 'Drift']}>
      {apps.map((app) => (
        <tr key={app.name}>
          <td>
            <a href={hrefs.app(app.name)}>{app.name}</a>
          </td>
          <td>
            <AppBadge app={app} />
          </td>
          <td>{app.target?.namespace}</td>
          <td>{app.target && (app.target.cluster ?? 'home')}</td>
          <td>{app.revision}</td>
          <td>{app.objects}</td>
          <td>
            <DriftBadge drift={app.lastDriftCheck} />
          </td>
        </tr>
      ))}
    </Table>
  );
}

export function AppBadge({ app }: { app: AppSummary }): ReactNode {
  if (app.unfinished) return <Badge tone="warn">unfinished deploy</Badge>;
  return app.revision ? <Badge tone="good">deployed</Badge> : <Badge tone="quiet">not deployed</Badge>;
}
