import type { Drift } from '@slipway/contract';
import { describeRef } from '@slipway/contract/identity';
import { abridge } from '@slipway/contract/wording';
import type { ReactNode } from 'react';
import { FirstFew } from '../ui/first-few.tsx';
import { Badge } from '../ui/parts.tsx';

export function DriftBadge({ drift }: { drift: Drift | undefined }): ReactNode {
  if (!drift) return <span className="muted">not checked</span>;
  const count = drift.changed.length + drift.missing.length;
  return count > 0 ? <Badge tone="warn">{count} drifted</Badge> : <Badge tone="good">in sync</Badge>;
}

export function DriftList({ drift, namespace }: { drift: Drift; namespace: string | undefined }): ReactNode {
  const findings = [
    ...drift.missing.map((object) => ({ object, what: 'is missing', fields: [] })),
    ...drift.changed.map((change) => ({ ...change, what: 'has changed' })),
    ...drift.added.map((addition) => ({ ...addition, what: `has fields added by ${addition.manager}` })),
  ];
  if (findings.length === 0) return <p className="empty">The cluster matches the last revision.</p>;
  return (
    <FirstFew items={findings}>
      {({ object, what, fields }) => (
        <div className="padded">
          <p>
            {describeRef(object, namespace)} <span className="muted">{what}</span>
          </p>
          <code>{abridge(fields, 20)}</code>
        </div>
      )}
    </FirstFew>
  );
}
