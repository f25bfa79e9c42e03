import type { Status, Summary } from '@slipway/contract';
import { ACTIONS } from '@slipway/contract/status';
import type { ReactNode } from 'react';
import { ACTION_TONES, STATUS_TONES, type Tone } from '../tones.ts';
import { spaced } from '../wording.ts';

export function Brand(): ReactNode {
  return (
    <span className="brand">
      <img src="icon.svg" alt="" width={22} height={22} />
      Slipway
    </span>
  );
}

export function NavLink({
  href,
  current,
  children,
}: {
  href: string;
  current: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <a href={href} aria-current={current ? 'page' : undefined}>
      {children}
    </a>
  );
}

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return <Badge tone={STATUS_TONES[status]}>{spaced(status)}</Badge>;
}

export function Counts({ summary }: { summary: Summary }): ReactNode {
  return (
    <span className="counts">
      {ACTIONS.filter((action) => summary[action] > 0).map((action) => (
        <span key={action} className="toned" data-tone={ACTION_TONES[action]}>
          {summary[action]} {action}
        </span>
      ))}
    </span>
  );
}

export function Card({ title, tools, children }: { title: string; tools?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <section className="card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <div className="row end">{tools}</div>
      </header>
      {children}
    </section>
  );
}

export function Table({
  heads,
  oneLine,
  children,
}: {
  heads: string[];
  oneLine?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="scrolls">
      <table className={oneLine ? 'one-line' : undefined}>
        <thead>
          <tr>
            {heads.map((head) => (
              <th key={head}>{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}

/** Leaves out a fact that has no value. */
export function Facts({
  facts,
  className = 'facts',
}: {
  facts: Record<string, ReactNode>;
  className?: string;
}): ReactNode {
  return (
    <dl className={className}>
      {Object.entries(facts).map(
        ([name, value]) =>
          value !== undefined && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Failure({ error }: { error: Error | null | undefined }): ReactNode {
  return (
    error && (
      <p role="alert" className="notice" data-tone="bad">
        {error.message}
      </p>
    )
  );
}

/** Stands in for data that has not arrived. */
export function Pending({ error }: { error: Error | null }): ReactNode {
  return error ? <Failure error={error} /> : <p className="empty">Loading…</p>;
}

export function Search({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange: (value: string) => void;
}): ReactNode {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

export function matches(search: string, text: string): boolean {
  return text.toLowerCase().includes(search.trim().toLowerCase());
}
