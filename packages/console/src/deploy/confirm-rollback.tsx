import type { Deploy, ProblemCode } from '@slipway/contract';
import { describeRef } from '@slipway/contract/identity';
import { abridge } from '@slipway/contract/wording';
import type { ReactNode } from 'react';
import { useSession } from '../session.ts';
import { Confirmed } from '../ui/confirmed.tsx';

/** Repeats a rejected rollback with the consent that it lacked, and no more than that. */
export function ConfirmRollback({ deploy }: { deploy: Deploy }): ReactNode {
  const { client } = useSession();
  const {
    app,
    namespace,
    problems,
    rollbackTo: revision,
    mode,
    prune,
    wait,
    timeoutSeconds,
    checkPermissions,
  } = deploy;
  const withCode = (wanted: ProblemCode): Deploy['problems'] => problems.filter(({ code }) => code === wanted);
  const namesOf = (found: Deploy['problems']): string[] =>
    found.flatMap(({ objects }) => objects.map((object) => describeRef(object, namespace)));
  const guarded = namesOf(withCode('delete-unconfirmed'));
  const many = namesOf(withCode('mass-prune'));
  if (guarded.length === 0 && many.length === 0) return null;
  const consent = {
    confirmDelete: [...deploy.confirmDelete, ...guarded],
    allowMassPrune: deploy.allowMassPrune || many.length > 0,
  };
  return (
    <Confirmed
      label="Delete and roll back"
      tone="bad"
      question={`Roll ${app} back to revision ${revision}, with these deletions?`}
      act={() => client.rollback(app, { revision, mode, prune, wait, timeoutSeconds, checkPermissions, ...consent })}
    >
      {guarded.length > 0 && <p>Deleted with all that they hold: {guarded.join(', ')}.</p>}
      {many.length > 0 && <p>Over half of the app is deleted: {abridge(many, 10)}.</p>}
    </Confirmed>
  );
}
