import { NamespaceName, type ObjectMeta, type ObjectRef } from '@slipway/contract';

/** Where a tool remembers its objects, and would delete them from. */
export interface OwnerRecord {
  apiVersion: string;
  kind: string;
  namespace: string;
  labelSelector: string;
  /** Setting these labels on every match hides the record from its tool. Setting `restoreLabels` undoes that. */
  retireLabels: Record<string, string>;
  restoreLabels: Record<string, string>;
}

export interface ForeignOwner {
  description: string;
  /** The keys on this object to remove on a takeover, unless the manifest has them too. */
  marks: { labels: string[]; annotations: string[] };
  /** Absent for a tool that lets go of an object once its marks are gone. */
  record?: OwnerRecord;
  /** What a person has to do after a takeover, as Slipway cannot. */
  leftToDo: string[];
}

/** The field managers whose fields become Slipway's on adoption. */
export const FORMER_MANAGERS =
  /^(kubectl|kubectl-client-side-apply|kubectl-create|kubectl-replace|kubectl-last-applied|before-first-apply|helm|kapp|kpt|krane|argocd|argocd-controller|argocd-application-controller|flux|kustomize-controller|helm-controller)$/;

/** Annotations that hold a whole manifest, secrets included. */
export const MANIFEST_COPIES: readonly string[] = [
  'kubectl.kubernetes.io/last-applied-configuration',
  'kapp.k14s.io/original',
  'kapp.k14s.io/original-diff',
  'kapp.k14s.io/original-diff-full',
];

type Marked = Required<Pick<ObjectMeta, 'labels' | 'annotations'>>;
type Claim = Pick<ForeignOwner, 'description' | 'record'> & {
  labels?: string[];
  annotations?: string[];
  leftToDo?: string;
};

const KAPP_LABEL = 'kapp.k14s.io/app';
/** Labels that a tool puts into selectors and pod templates, where they have to stay. */
export const KEPT_SELECTOR_LABELS: string[] = [KAPP_LABEL, 'kapp.k14s.io/association'];
const LABEL_VALUE = /^[A-Za-z0-9]([-\w.]{0,61}[A-Za-z0-9])?$/;

/** The other deploy tool that manages a live object. Where tools are stacked, as Flux is on Helm, it covers all. */
export function foreignOwner(metadata: ObjectMeta, ref: ObjectRef): ForeignOwner | undefined {
  const marked = { labels: metadata.labels ?? {}, annotations: metadata.annotations ?? {} };
  const claims = [helm, kapp, kpt, argo, flux('kustomize', 'Kustomization'), flux('helm', 'HelmRelease')].flatMap(
    (claimOf) => claimOf(marked, ref) ?? [],
  );
  if (claims.length === 0) return undefined;
  const record = claims.find((claim) => claim.record)?.record;
  return {
    description: claims.map(nameOf).join(' and '),
    leftToDo: claims.flatMap((claim) => (claim.leftToDo ? [`${nameOf(claim)} ${claim.leftToDo}`] : [])),
    marks: {
      labels: claims.flatMap(({ labels = [] }) => labels).filter((key) => key in marked.labels),
      annotations: [...claims.flatMap(({ annotations = [] }) => annotations), ...MANIFEST_COPIES].filter(
        (key) => key in marked.annotations,
      ),
    },
    ...(record && { record }),
  };
}

function nameOf({ description }: Claim): string {
  return description.replace(/[^ -~]/g, '?').slice(0, 200);
}

/** The label `managed-by: Helm` proves nothing: `helm template` prints it too. */
function helm({ annotations }: Marked, ref: ObjectRef): Claim | undefined {
  const keys = ['meta.helm.sh/release-name', 'meta.helm.sh/release-namespace'];
  const [name, namespace = ref.namespace ?? ''] = keys.map((key) => annotations[key]);
  if (!name) return undefined;
  const claim = {
    description: `Helm release ${namespace}/${name}`,
    labels: ['app.kubernetes.io/managed-by'],
    annotations: keys,
  };
  // Anyone who can edit the object can write these, and they go into a URL and a selector.
  if (!LABEL_VALUE.test(name) || !NamespaceName.safeParse(namespace).success) return claim;
  const record = {
    apiVersion: 'v1',
    kind: 'Secret',
    namespace,
    labelSelector: `owner=helm,name=${name}`,
    retireLabels: { owner: 'helm-retired' },
    restoreLabels: { owner: 'helm' },
  };
  return { ...claim, record };
}

function kapp({ labels, annotations }: Marked, ref: ObjectRef): Claim | undefined {
  const identity = annotations['kapp.k14s.io/identity'];
  const copied = identity !== undefined && !identity.includes(`/${ref.kind}/${ref.name};`);
  if (!labels[KAPP_LABEL] || copied) return undefined;
  return {
    description: `kapp app ${labels[KAPP_LABEL]}`,
    leftToDo:
      'still exists, and its label stays on pods and claims. Remove it by deleting its ConfigMaps, not with kapp delete',
    labels: [KAPP_LABEL, 'kapp.k14s.io/association'],
    annotations: ['kapp.k14s.io/identity', 'kapp.k14s.io/original-diff-md5'],
  };
}

function kpt({ annotations }: Marked): Claim | undefined {
  const key = 'config.k8s.io/owning-inventory';
  return annotations[key] ? { description: `kpt inventory ${annotations[key]}`, annotations: [key] } : undefined;
}

/** `app.kubernetes.io/instance`, Argo CD's old default, is set by too many charts to prove anything. */
function argo({ labels, annotations }: Marked, ref: ObjectRef): Claim | undefined {
  const [label, key] = ['argocd.argoproj.io/instance', 'argocd.argoproj.io/tracking-id'];
  const id = annotations[key];
  const app = id === undefined ? labels[label] : trackingApp(id, ref);
  if (!app) return undefined;
  return {
    description: `Argo CD application ${app}`,
    leftToDo: 'takes its objects back when it next syncs. Delete it without cascading, or remove them from its source',
    labels: [label],
    annotations: [key, 'argocd.argoproj.io/installation-id'],
  };
}

function trackingApp(id: string, ref: ObjectRef): string | undefined {
  const [, app, type, namespace, name] = /^([^:]+):([^:]+):([^/]*)\/(.+)$/.exec(id) ?? [];
  // The id of a cluster-scoped object carries the application's namespace.
  const sameNamespace = !ref.namespace || namespace === ref.namespace;
  return type === `${ref.group}/${ref.kind}` && name === ref.name && sameNamespace ? app : undefined;
}

function flux(controller: string, kind: string): (marked: Marked) => Claim | undefined {
  const keys = ['namespace', 'name'].map((field) => `${controller}.toolkit.fluxcd.io/${field}`);
  return ({ labels }) => {
    const [namespace = '', name] = keys.map((key) => labels[key]);
    const leftToDo = 'takes its objects back when it next reconciles. Suspend it, and then delete it';
    return name ? { description: `Flux ${kind} ${namespace}/${name}`, labels: keys, leftToDo } : undefined;
  };
}
