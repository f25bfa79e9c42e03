import { ADMISSION_GROUP, CRD_KIND, RBAC_GROUP, type Matcher, type ReferenceRule } from '@slipway/contract';
import { anyKind } from '../matcher.ts';

type Target = ReferenceRule['target'];

const CONFIG_MAP: Target = { group: '', kind: 'ConfigMap' };
const SECRET: Target = { group: '', kind: 'Secret' };
const SERVICE: Target = { group: '', kind: 'Service' };
const SERVICE_ACCOUNT: Target = { group: '', kind: 'ServiceAccount' };
const STORAGE_CLASS: Target = { group: 'storage.k8s.io', kind: 'StorageClass', clusterScoped: true };
const BINDINGS = anyKind(`${RBAC_GROUP}/RoleBinding`, `${RBAC_GROUP}/ClusterRoleBinding`);
const WEBHOOKS = anyKind(
  `${ADMISSION_GROUP}/ValidatingWebhookConfiguration`,
  `${ADMISSION_GROUP}/MutatingWebhookConfiguration`,
);

function inPods(reason: string, target: Target, ...paths: string[]): ReferenceRule[] {
  return paths.map((path) => ({ reason, match: { runsPods: true }, inPodSpec: true, path: path.split('.'), target }));
}

function inContainers(path: string): string[] {
  return ['containers', 'initContainers'].map((list) => `${list}.*.${path}`);
}

function field(
  reason: string,
  match: Matcher,
  path: string,
  target: Target,
  siblings: Partial<ReferenceRule> = {},
): ReferenceRule {
  return { reason, match, path: path.split('.'), target, ...siblings };
}

export const REFERENCE_RULES: ReferenceRule[] = [
  ...inPods('its pods run as it', SERVICE_ACCOUNT, 'serviceAccountName', 'serviceAccount'),
  ...inPods(
    'its pods read it into their environment',
    CONFIG_MAP,
    ...inContainers('env.*.valueFrom.configMapKeyRef.name'),
    ...inContainers('envFrom.*.configMapRef.name'),
  ),
  ...inPods(
    'its pods read it into their environment',
    SECRET,
    ...inContainers('env.*.valueFrom.secretKeyRef.name'),
    ...inContainers('envFrom.*.secretRef.name'),
  ),
  ...inPods(
    'its pods mount it',
    CONFIG_MAP,
    'volumes.*.configMap.name',
    'volumes.*.projected.sources.*.configMap.name',
  ),
  ...inPods(
    'its pods mount it',
    SECRET,
    'volumes.*.secret.secretName',
    'volumes.*.projected.sources.*.secret.name',
    'volumes.*.csi.nodePublishSecretRef.name',
  ),
  ...inPods(
    'its pods mount it',
    { group: '', kind: 'PersistentVolumeClaim' },
    'volumes.*.persistentVolumeClaim.claimName',
  ),
  ...inPods('its images are pulled with it', SECRET, 'imagePullSecrets.*.name'),
  ...inPods(
    'its pods have this priority',
    { group: 'scheduling.k8s.io', kind: 'PriorityClass', clusterScoped: true },
    'priorityClassName',
  ),
  ...inPods(
    'its pods use this runtime',
    { group: 'node.k8s.io', kind: 'RuntimeClass', clusterScoped: true },
    'runtimeClassName',
  ),
  ...inPods(
    'its volumes are of this class',
    STORAGE_CLASS,
    'volumes.*.ephemeral.volumeClaimTemplate.spec.storageClassName',
  ),
  field(
    'its volumes are of this class',
    anyKind('apps/StatefulSet'),
    'spec.volumeClaimTemplates.*.spec.storageClassName',
    STORAGE_CLASS,
  ),
  field('its pods are named through it', anyKind('apps/StatefulSet'), 'spec.serviceName', SERVICE),
  field(
    'it is of this class',
    anyKind('/PersistentVolumeClaim', '/PersistentVolume'),
    'spec.storageClassName',
    STORAGE_CLASS,
  ),
  field('it claims it', anyKind('/PersistentVolumeClaim'), 'spec.volumeName', {
    group: '',
    kind: 'PersistentVolume',
    clusterScoped: true,
  }),
  field('images are pulled with it', anyKind('/ServiceAccount'), 'imagePullSecrets.*.name', SECRET),
  {
    reason: 'it holds its token',
    match: anyKind('/Secret'),
    path: ['metadata', 'annotations', 'kubernetes.io/service-account.name'],
    target: SERVICE_ACCOUNT,
  },
  field('it binds it', BINDINGS, 'roleRef.name', { group: RBAC_GROUP, kind: 'Role' }, { kindKey: 'kind' }),
  field(
    'it binds it',
    BINDINGS,
    'roleRef.name',
    { group: RBAC_GROUP, kind: 'ClusterRole', clusterScoped: true },
    { kindKey: 'kind' },
  ),
  field('it grants to it', BINDINGS, 'subjects.*.name', SERVICE_ACCOUNT, {
    kindKey: 'kind',
    namespaceKey: 'namespace',
  }),
  field('it calls it', WEBHOOKS, 'webhooks.*.clientConfig.service.name', SERVICE, { namespaceKey: 'namespace' }),
  field('it is served by it', anyKind('apiregistration.k8s.io/APIService'), 'spec.service.name', SERVICE, {
    namespaceKey: 'namespace',
  }),
  field('it is converted by it', anyKind(CRD_KIND), 'spec.conversion.webhook.clientConfig.service.name', SERVICE, {
    namespaceKey: 'namespace',
  }),
  ...['ValidatingAdmissionPolicy', 'MutatingAdmissionPolicy'].map((kind) =>
    field('it binds it', anyKind(`${ADMISSION_GROUP}/${kind}Binding`), 'spec.policyName', {
      group: ADMISSION_GROUP,
      kind,
      clusterScoped: true,
    }),
  ),
  field('it serves its certificate', anyKind('networking.k8s.io/Ingress'), 'spec.tls.*.secretName', SECRET),
  field('it is of this class', anyKind('networking.k8s.io/Ingress'), 'spec.ingressClassName', {
    group: 'networking.k8s.io',
    kind: 'IngressClass',
    clusterScoped: true,
  }),
  ...['Deployment', 'StatefulSet', 'ReplicaSet'].map((kind) =>
    field(
      'it scales it',
      anyKind('autoscaling/HorizontalPodAutoscaler'),
      'spec.scaleTargetRef.name',
      { group: 'apps', kind },
      { kindKey: 'kind' },
    ),
  ),
];
