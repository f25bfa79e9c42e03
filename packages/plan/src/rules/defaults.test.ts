import { refOf } from '@slipway/contract';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { dropYieldedFields, yieldToLive } from '../fields/yield.ts';
import { referencesOf } from '../references.ts';
import { DEFAULT_RULES } from './index.ts';

const RBAC = 'rbac.authorization.k8s.io/v1';
const ADMISSION = 'admissionregistration.k8s.io/v1';
const CRD = 'apiextensions.k8s.io/v1 CustomResourceDefinition';
const API_SERVICE = 'apiregistration.k8s.io/v1 APIService';
const annotations = (...keys) => `metadata: {annotations: {${keys.map((key) => `${key}: x`).join(', ')}}}`;
const JOB_LABELS =
  'labels: {controller-uid: x, batch.kubernetes.io/controller-uid: x, job-name: x, batch.kubernetes.io/job-name: x}';

function subjectOf(type, fields) {
  const [apiVersion, kind] = type.split(' ');
  const parsed = parse(`{${fields}}`);
  const object = { apiVersion, kind, ...parsed, metadata: { name: 'a', namespace: 'ns', ...parsed.metadata } };
  return { ref: refOf(object), object, yielded: [] };
}

/** A type, a manifest, and for the rules that look at it, the live object. */
const FIELD_EXAMPLES = [
  ['v1 Service', 'spec: {clusterIP: "", clusterIPs: [], healthCheckNodePort: 0, ports: [{nodePort: 0}]}'],
  ['v1 PersistentVolume', 'spec: {claimRef: {}}'],
  ['v1 PersistentVolume', 'spec: {claimRef: {uid: x, resourceVersion: x}}'],
  ['v1 PersistentVolume', 'spec: {}', 'spec: {claimRef: {name: x}}'],
  ['v1 PersistentVolumeClaim', 'spec: {volumeName: ""}'],
  ['v1 PersistentVolumeClaim', 'spec: {}', 'spec: {volumeName: x, storageClassName: x}'],
  [
    'v1 PersistentVolumeClaim',
    `spec: {volumeName: x}, ${annotations('pv.kubernetes.io/bind-completed', 'pv.kubernetes.io/bound-by-controller', 'volume.kubernetes.io/selected-node', 'volume.kubernetes.io/storage-provisioner', 'volume.beta.kubernetes.io/storage-provisioner')}`,
  ],
  [
    'autoscaling/v1 HorizontalPodAutoscaler',
    annotations('autoscaling.alpha.kubernetes.io/conditions', 'autoscaling.alpha.kubernetes.io/current-metrics'),
  ],
  ['apps/v1 Deployment', annotations('deployment.kubernetes.io/revision')],
  ['apps/v1 DaemonSet', annotations('deprecated.daemonset.template.generation')],
  [
    'batch/v1 Job',
    `metadata: {${JOB_LABELS}}, spec: {selector: {matchLabels: {controller-uid: x}}, template: {metadata: {${JOB_LABELS}}}}`,
  ],
  [`${RBAC} ClusterRole`, 'aggregationRule: {clusterRoleSelectors: []}, rules: []'],
  [`${ADMISSION} MutatingWebhookConfiguration`, 'webhooks: [{clientConfig: {caBundle: Cg==}}]'],
  [CRD, 'spec: {conversion: {webhook: {clientConfig: {caBundle: Cg==}}}}'],
  [API_SERVICE, 'spec: {caBundle: ""}'],
  ['v1 Secret', 'data: {key: ""}', 'data: {key: eA==}'],
  [
    'apps/v1 Deployment',
    'spec: {}',
    `spec: {replicas: 3, template: {${annotations('kubectl.kubernetes.io/restartedAt')}}}`,
  ],
];

function fires(rule, [type, manifest, live]) {
  const subject = subjectOf(type, manifest);
  if (!live) return dropYieldedFields(subject, [rule], true).yielded.length > 0;
  const { object } = subjectOf(type, live);
  const fieldsOf = (value) =>
    Object.fromEntries(
      Object.entries(typeof value === 'object' ? value : {}).map(([key, child]) => [`f:${key}`, fieldsOf(child)]),
    );
  const fieldsV1 = fieldsOf(object);
  object.metadata.managedFields = [
    { manager: rule.when === 'filled' ? 'controller' : 'slipway', operation: 'Apply', fieldsV1 },
  ];
  return yieldToLive(subject, object, [rule], true).notes.length > 0;
}

test.for(DEFAULT_RULES.fieldRules)('$reason', (rule) => {
  const idle = rule.paths.filter(
    (path) => !FIELD_EXAMPLES.some((example) => fires({ ...rule, paths: [path] }, example)),
  );
  expect(idle).toEqual([]);
});

test.each([
  ['v1 Service', 'spec: {clusterIP: None, clusterIPs: [None], ports: [{nodePort: 30080}]}'],
  [`${RBAC} ClusterRole`, 'rules: []'],
  [API_SERVICE, 'spec: {caBundle: cmVhbA==}'],
  ['batch/v1 Job', 'spec: {manualSelector: true, selector: {matchLabels: {app: x}}}'],
])('%s with %s is applied as written', (type, fields) => {
  expect(dropYieldedFields(subjectOf(type, fields), DEFAULT_RULES.fieldRules, true).yielded).toEqual([]);
});

const CONTAINER = `{env: [{valueFrom: {configMapKeyRef: {name: ConfigMap}}}, {valueFrom: {secretKeyRef: {name: Secret}}}],
  envFrom: [{configMapRef: {name: ConfigMap}}, {secretRef: {name: Secret}}]}`;
const POD = `{serviceAccountName: ServiceAccount, serviceAccount: ServiceAccount, priorityClassName: PriorityClass,
  runtimeClassName: RuntimeClass, imagePullSecrets: [{name: Secret}], containers: [${CONTAINER}], initContainers: [${CONTAINER}],
  volumes: [{configMap: {name: ConfigMap}}, {secret: {secretName: Secret}}, {csi: {nodePublishSecretRef: {name: Secret}}},
    {projected: {sources: [{configMap: {name: ConfigMap}}, {secret: {name: Secret}}]}},
    {persistentVolumeClaim: {claimName: PersistentVolumeClaim}},
    {ephemeral: {volumeClaimTemplate: {spec: {storageClassName: StorageClass}}}}]}`;

/** Each name is the kind that it must be taken for. */
const REFERRERS = [
  [
    'apps/v1 StatefulSet',
    `spec: {serviceName: Service, template: {spec: ${POD}}, volumeClaimTemplates: [{spec: {storageClassName: StorageClass}}]}`,
  ],
  ['v1 PersistentVolumeClaim', 'spec: {storageClassName: StorageClass, volumeName: PersistentVolume}'],
  ['v1 ServiceAccount', 'imagePullSecrets: [{name: Secret}]'],
  ['v1 Secret', 'metadata: {annotations: {kubernetes.io/service-account.name: ServiceAccount}}'],
  [`${RBAC} RoleBinding`, 'roleRef: {kind: Role, name: Role}, subjects: [{kind: User, name: x}]'],
  [
    `${RBAC} ClusterRoleBinding`,
    'roleRef: {kind: ClusterRole, name: ClusterRole}, subjects: [{kind: ServiceAccount, name: ServiceAccount}]',
  ],
  [`${ADMISSION} ValidatingWebhookConfiguration`, 'webhooks: [{clientConfig: {service: {name: Service}}}]'],
  [API_SERVICE, 'spec: {service: {name: Service}}'],
  [CRD, 'spec: {conversion: {webhook: {clientConfig: {service: {name: Service}}}}}'],
  ...['ValidatingAdmissionPolicy', 'MutatingAdmissionPolicy'].map((kind) => [
    `${ADMISSION} ${kind}Binding`,
    `spec: {policyName: ${kind}}`,
  ]),
  ['networking.k8s.io/v1 Ingress', 'spec: {ingressClassName: IngressClass, tls: [{secretName: Secret}]}'],
  ...['Deployment', 'StatefulSet', 'ReplicaSet'].map((kind) => [
    'autoscaling/v2 HorizontalPodAutoscaler',
    `spec: {scaleTargetRef: {kind: ${kind}, name: ${kind}}}`,
  ]),
].map(([type, fields]) => subjectOf(type, fields));

test.for(DEFAULT_RULES.referenceRules)('$path names a $target.kind', (rule) => {
  const names = REFERRERS.flatMap((subject) => referencesOf(subject, [rule])).map(({ key }) => key.split('/').at(-1));
  expect([...new Set(names)]).toEqual([rule.target.kind]);
});
