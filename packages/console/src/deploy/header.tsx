import type { Deploy } from '@slipway/contract';
import { describeRef } from '@slipway/contract/identity';
import { isFinal } from '@slipway/contract/status';
import { abridge } from '@slipway/contract/wording';
import type { ReactNode } from 'react';
import { RollBack, useApp } from '../pages/app.tsx';
import { hrefs } from '../route.ts';
import { useSession } from '../session.ts';
import { STATUS_TONES } from '../tones.ts';
import { Confirmed } from '../ui/confirmed.tsx';
import { Counts, Facts, StatusBadge } from '../ui/parts.tsx';
import { Elapsed, Time } from '../ui/time.tsx';
import { ConfirmRollback } from './confirm-rollback.tsx';

const linkTo = (id: string | undefined): ReactNode =>
  id && (
    <a href={hrefs.deploy(id)}>
      <code>{id.slice(0, 8)}</code>
    </a>
  );

export function Header({ deploy }: { deploy: Deploy }): ReactNode {
  const facts = {
    Operation: deploy.rollbackTo ? `rollback to revision ${deploy.rollbackTo}` : deploy.operation,
    Revision: deploy.revision,
    Namespace: deploy.namespace,
    Cluster: deploy.cluster,
    ServiceAccount: deploy.serviceAccountName,
    Started: <Time at={deploy.createdAt} />,
    Took: <Elapsed from={deploy.createdAt} to={deploy.finishedAt} />,
    'Submitted by': deploy.submittedBy,
    'Approved by': deploy.approvedBy,
    'Cancelled by': deploy.cancelledBy,
    Undoes: linkTo(deploy.causedBy),
    'Rolled back by': linkTo(deploy.rolledBackBy),
  };
  return (
    <>
      <div className="row title">
        <h1>
          <a href={hrefs.app(deploy.app)}>{deploy.app}</a>
        </h1>
        <span role="status">
          <StatusBadge status={deploy.status} />
        </span>
        <code className="muted">{deploy.id}</code>
        <div className="row end">
          <Actions deploy={deploy} />
        </div>
      </div>
      <Facts facts={facts} />
    </>
  );
}

function Actions({ deploy }: { deploy: Deploy }): ReactNode {
  const { id, app, operation, status, summary, result, rolledBackBy } = deploy;
  const { client, may } = useSession();
  const stoppedShort = (status === 'failed' || status === 'cancelled') && result && !rolledBackBy;
  return (
    <>
      {may.deploy && stoppedShort && <Undo app={app} />}
      {may.deploy && operation === 'rollback' && status === 'rejected' && <ConfirmRollback deploy={deploy} />}
      {may.cancel && !isFinal(status) && (
        <Confirmed
          label="Cancel deploy"
          tone="bad"
          question={`Cancel this deploy of ${app}?`}
          act={() => client.cancel(id)}
        >
          <p>It stops where it is. Whatever it has written stays on the cluster.</p>
        </Confirmed>
      )}
      {may.approve && status === 'awaiting-approval' && (
        <Confirmed
          primary
          label="Approve"
          tone="busy"
          question={`Apply this plan to ${app}?`}
          act={() => client.approve(id)}
        >
          <Counts summary={summary} />
        </Confirmed>
      )}
    </>
  );
}

function Undo({ app }: { app: string }): ReactNode {
  const { data } = useApp(app);
  return data?.unfinished && data.revision && <RollBack app={app} revision={data.revision} />;
}

/** What the status means for the cluster, where that is not plain. */
export function Consequence({ deploy }: { deploy: Deploy }): ReactNode {
  const text = consequenceOf(deploy, useSession().may.approve);
  return (
    text && (
      <p className="notice" data-tone={STATUS_TONES[deploy.status]}>
        {text}
      </p>
    )
  );
}

function consequenceOf({ status, result, namespace }: Deploy, mayApprove: boolean): string | undefined {
  if (status === 'rejected') return 'Rejected. Nothing was written to the cluster.';
  if (status === 'planned') return 'Every check passed. This was only a plan, so nothing was written.';
  if (status === 'awaiting-approval')
    return `Nothing is written until ${mayApprove ? 'you approve this plan' : 'somebody with the right to approve this plan does so'}.`;
  if (!result || (status !== 'failed' && status !== 'cancelled')) return undefined;
  return Object.entries({ Written: result.applied, Failed: result.failed, 'Not attempted': result.notAttempted })
    .filter(([, objects]) => objects.length > 0)
    .map(
      ([what, objects]) =>
        `${what}: ${abridge(
          objects.map((object) => describeRef(object, namespace)),
          4,
        )}.`,
    )
    .join(' ');
}
