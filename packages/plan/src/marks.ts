import {
  APP_LABEL,
  DEPLOY_ANNOTATION,
  isRecord,
  OWNER_ANNOTATION,
  type FieldPath,
  type KubeObject,
  type ObjectMeta,
} from '@slipway/contract';

/** An app, among all installations of Slipway. */
export interface AppId {
  installation: string;
  tenant: string;
  app: string;
}

export interface Owner extends AppId {
  adopted?: boolean | undefined;
}

export const MARK_PATHS: FieldPath[] = [
  ['metadata', 'labels', APP_LABEL],
  ['metadata', 'annotations', OWNER_ANNOTATION],
  ['metadata', 'annotations', DEPLOY_ANNOTATION],
];

export function withMarks(object: KubeObject, key: string, owner: Owner, deploy: string): KubeObject {
  const { installation, tenant, app, adopted } = owner;
  const { labels, annotations } = object.metadata;
  const mark = JSON.stringify({ installation, tenant, app, object: key, adopted: adopted || undefined });
  return {
    ...object,
    metadata: {
      ...object.metadata,
      labels: { ...labels, [APP_LABEL]: app },
      annotations: { ...annotations, [OWNER_ANNOTATION]: mark, [DEPLOY_ANNOTATION]: deploy },
    },
  };
}

/** A mark that was written for another object is a copy, and owns nothing. */
export function ownerOf(metadata: ObjectMeta, key: string): Owner | undefined {
  try {
    const mark: unknown = JSON.parse(metadata.annotations?.[OWNER_ANNOTATION] ?? 'null');
    return isRecord(mark) && mark['object'] === key ? (mark as unknown as Owner) : undefined;
  } catch {
    return undefined;
  }
}

export function isApp(owner: Owner | undefined, id: AppId): boolean {
  return owner?.installation === id.installation && owner.tenant === id.tenant && owner.app === id.app;
}

/** Names the other app only to its own tenant. */
export function describeOwner(owner: Owner, asker: AppId): string {
  if (owner.installation !== asker.installation) {
    return 'another installation of Slipway (without a server, each data directory is one for each -n; several machines should share a server)';
  }
  return owner.tenant === asker.tenant ? `the app "${owner.app}"` : "another tenant's app";
}
