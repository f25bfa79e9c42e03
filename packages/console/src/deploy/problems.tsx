import type { Deploy, Diagnosis, ObjectRef, Plan, Problem, Source } from '@slipway/contract';
import { describeRef } from '@slipway/contract/identity';
import { abridge } from '@slipway/contract/wording';
import type { ReactNode } from 'react';
import { FirstFew } from '../ui/first-few.tsx';
import { Badge, Card } from '../ui/parts.tsx';
import { plural } from '../wording.ts';

export function Objects({ objects, namespace }: { objects: ObjectRef[]; namespace: string }): ReactNode {
  return abridge(objects.map((object) => describeRef(object, namespace)));
}

export function Place({ source }: { source: Source | undefined }): ReactNode {
  return (
    source && (
      <code className="muted end">
        {source.path}:{source.line}
      </code>
    )
  );
}

export function Problems({ deploy: { problems, namespace } }: { deploy: Deploy }): ReactNode {
  if (problems.length === 0) return null;
  const { error = [], warning = [] } = Object.groupBy(problems, ({ severity }) => severity);
  const counts = [
    error.length > 0 && plural(error.length, 'error'),
    warning.length > 0 && plural(warning.length, 'warning'),
  ];
  return (
    <Card title="Problems" tools={<span className="muted">{counts.filter(Boolean).join(', ')}</span>}>
      <FirstFew items={[...error, ...warning]}>
        {(problem) => <ProblemEntry problem={problem} namespace={namespace} />}
      </FirstFew>
    </Card>
  );
}

function ProblemEntry({ problem, namespace }: { problem: Problem; namespace: string }): ReactNode {
  return (
    <article className="problem stack padded">
      <div className="row">
        <Badge tone={problem.severity === 'error' ? 'bad' : 'warn'}>{problem.code}</Badge>
        <b>
          <Objects objects={problem.objects} namespace={namespace} />
        </b>
        <Place source={problem.source} />
      </div>
      <p className="message">{problem.message}</p>
      {problem.diagnosis && <Evidence diagnosis={problem.diagnosis} />}
    </article>
  );
}

function Evidence({ diagnosis: { conditions, containers, events, logs = [] } }: { diagnosis: Diagnosis }): ReactNode {
  const parts = [
    ...Object.entries({ Conditions: conditions, Containers: containers, Events: events }).map(([title, lines]) => [
      title,
      lines.join('\n'),
    ]),
    ...logs.map(({ pod, container, tail }) => [`Log of ${container} in ${pod}`, tail]),
  ];
  return parts.map(
    ([title, text]) =>
      text && (
        <div key={title} className="diagnosis stack">
          <h3>{title}</h3>
          <pre>{text}</pre>
        </div>
      ),
  );
}

/** Where a passed plan promises less than usual. */
export function Unchecked({ plan, namespace }: { plan: Plan; namespace: string }): ReactNode {
  const partly = Map.groupBy(
    plan.changes.filter(({ partlyChecked }) => partlyChecked),
    ({ partlyChecked }) => partlyChecked,
  );
  const gaps = [
    ...plan.checksNotMade.map(({ check, ...gap }) => ({ ...gap, title: `Not checked: ${check}` })),
    ...[...partly].map(([reason, changes]) => ({
      title: 'Partly checked',
      reason,
      objects: changes.map(({ object }) => object),
    })),
  ];
  if (gaps.length === 0) return null;
  return (
    <Card title="Not fully checked">
      <FirstFew items={gaps}>
        {({ title, reason, objects }) => (
          <div className="padded">
            <p>
              <b>{title}</b>{' '}
              <span className="muted">
                <Objects objects={objects} namespace={namespace} />
              </span>
            </p>
            <p>{reason}</p>
          </div>
        )}
      </FirstFew>
    </Card>
  );
}
