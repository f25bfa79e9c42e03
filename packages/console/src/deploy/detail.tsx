import type { Edge, FieldChange, Plan } from '@slipway/contract';
import { memo, type ReactNode } from 'react';
import { FirstFew } from '../ui/first-few.tsx';
import { Badge } from '../ui/parts.tsx';
import type { Item } from './items.ts';
import { Place } from './problems.tsx';

interface Context {
  plan: Plan;
  items: Map<string, Item>;
}

export function ChangeDetail({ item, ...context }: Context & { item: Item }): ReactNode {
  const { id, label, action, state, tone, message, source, notes, partlyChecked, fields, diff } = item;
  return (
    <aside className="detail stack padded" aria-label={label} tabIndex={0}>
      <div className="row">
        <h2>{label}</h2>
        <span className="tag">{action}</span>
        {state && <Badge tone={tone}>{state}</Badge>}
        <Place source={source} />
      </div>
      {message && (
        <p className="notice message" data-tone={tone}>
          {message}
        </p>
      )}
      {partlyChecked && (
        <p className="notice" data-tone="warn">
          Partly checked: {partlyChecked}
        </p>
      )}
      {notes?.map((note) => (
        <p key={note} className="notice" data-tone="quiet">
          {note}
        </p>
      ))}
      <Owners fields={fields} />
      <Order id={id} {...context} />
      {diff && <Diff text={diff} />}
    </aside>
  );
}

function Owners({ fields = [] }: { fields: FieldChange[] | undefined }): ReactNode {
  const taken = fields.filter(({ takenFrom }) => takenFrom?.length);
  return (
    taken.length > 0 && (
      <section className="stack">
        <h3>Fields taken from other managers</h3>
        <FirstFew items={taken}>
          {({ path, takenFrom }) => (
            <p>
              <code>{path}</code> <span className="muted">from {takenFrom?.join(', ')}</span>
            </p>
          )}
        </FirstFew>
      </section>
    )
  );
}

/** The edges of a change or a gate, each with its reason. */
export function Order({ id, plan, items }: Context & { id: string }): ReactNode {
  const labelOf = (other: string): string =>
    items.get(other)?.label ?? plan.gates.find((gate) => gate.id === other)?.label ?? other;
  const section = (title: string, edges: Edge[], end: 'from' | 'to'): ReactNode =>
    edges.length > 0 && (
      <section className="stack">
        <h3>{title}</h3>
        <FirstFew items={edges} count={6}>
          {(edge) => (
            <p>
              {labelOf(edge[end])} <span className="tag">until {edge.waitFor}</span>
              <br />
              <span className="muted">{edge.reason}</span>
            </p>
          )}
        </FirstFew>
      </section>
    );
  return (
    <>
      {section(
        'Waits for',
        plan.edges.filter(({ to }) => to === id),
        'from',
      )}
      {section(
        'Holds up',
        plan.edges.filter(({ from }) => from === id),
        'to',
      )}
    </>
  );
}

/** Neighbouring lines of one sign share an element, which keeps a diff of a huge CRD light. */
const RUNS = /(?:\+[^\n]*\n)+|(?:-[^\n]*\n)+|(?: [^\n]*\n)+|[^\n]*\n/g;

const Diff = memo(function Diff({ text }: { text: string }): ReactNode {
  const runs = text.replace(/^--- .*\n\+\+\+ .*\n/, '').match(RUNS) ?? [];
  return (
    <pre className="diff">
      {runs.map((run, at) => {
        const Tag = run.startsWith('+') ? 'ins' : run.startsWith('-') ? 'del' : 'span';
        return (
          <Tag key={at} className={run.startsWith('@') ? 'muted' : undefined}>
            {run}
          </Tag>
        );
      })}
    </pre>
  );
});
