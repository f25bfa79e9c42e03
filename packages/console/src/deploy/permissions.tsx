import type { Deploy, MissingPermission } from '@slipway/contract';
import { abridge } from '@slipway/contract/wording';
import { useRef, type ReactNode } from 'react';
import { CopyButton } from '../ui/copy-button.tsx';
import { Card, Table } from '../ui/parts.tsx';
import { Objects } from './problems.tsx';

function targetOf({ url, resource, group, subresource, name, names = name ? [name] : [] }: MissingPermission): string {
  const target = url ?? [[resource, group].filter(Boolean).join('.'), subresource].filter(Boolean).join('/');
  return names.length > 0 ? `${target} named ${abridge(names)}` : target;
}

export function Permissions({
  deploy: { missingPermissions, grantManifest, namespace },
}: {
  deploy: Deploy;
}): ReactNode {
  const grant = useRef<HTMLPreElement>(null);
  if (missingPermissions.length === 0) return null;
  const rows = Map.groupBy(missingPermissions, (each) =>
    JSON.stringify([targetOf(each), each.namespace, each.objects]),
  );
  return (
    <div className="columns">
      <Card title="Missing permissions">
        <Table heads={['Verbs', 'Resource', 'Namespace', 'Needed by']}>
          {[...rows].map(([key, same]) => (
            <Row key={key} same={same} namespace={namespace} />
          ))}
        </Table>
      </Card>
      {grantManifest && (
        <Card title="Grant for a cluster admin to apply" tools={<CopyButton label="Copy grant" source={grant} />}>
          <pre ref={grant} className="grant" tabIndex={0}>
            {grantManifest}
          </pre>
        </Card>
      )}
    </div>
  );
}

/** Permissions that differ only in their verb. */
function Row({ same, namespace }: { same: MissingPermission[]; namespace: string }): ReactNode {
  const first = same[0]!;
  return (
    <tr>
      <td>{same.map(({ verb }) => verb).join(', ')}</td>
      <td>{targetOf(first)}</td>
      <td>{first.namespace ?? 'cluster-wide'}</td>
      <td className="muted">
        <Objects objects={first.objects} namespace={namespace} />
      </td>
    </tr>
  );
}
