import { ADMISSION_GROUP, CRD_KIND, RBAC_GROUP, type FieldRule } from '@slipway/contract';
import { anyKind } from '../matcher.ts';

const annotations = (...keys: string[]): string[][] => keys.map((key) => ['metadata', 'annotations', key]);

const ADDRESSES = [
  ['spec', 'clusterIP'],
  ['spec', 'clusterIPs'],
];
const JOB_LABELS = ['controller-uid', 'batch.kubernetes.io/controller-uid', 'job-name', 'batch.kubernetes.io/job-name'];
/** `Cg==` is a newline in base64. */
const CA_PLACEHOLDERS = ['Cg==', 'XG4=', '\n', '\\n'];

export const FIELD_RULES: FieldRule[] = [
  {
    reason: 'The cluster allocates the addresses and ports that a Service leaves blank.',
    match: anyKind('/Service'),
    paths: [...ADDRESSES, ['spec', 'ports', '*', 'nodePort'], ['spec', 'healthCheckNodePort']],
    when: 'empty',
  },
  {
    reason: 'The addresses in an exported Service were allocated to the original.',
    match: anyKind('/Service'),
    paths: [...ADDRESSES, ['spec', 'healthCheckNodePort']],
    when: 'exported',
    except: ['None'],
  },
  {
    reason: 'The volume controller binds a volume to its claim.',
    match: anyKind('/PersistentVolume'),
    paths: [['spec', 'claimRef']],
    when: 'empty',
  },
  {
    reason: 'The volume controller records which claim object a volume is bound to.',
    match: anyKind('/PersistentVolume'),
    paths: [
      ['spec', 'claimRef', 'uid'],
      ['spec', 'claimRef', 'resourceVersion'],
    ],
    when: 'always',
  },
  {
    reason: 'The volume controller binds a claim to its volume.',
    match: anyKind('/PersistentVolumeClaim'),
    paths: [['spec', 'volumeName']],
    when: 'empty',
  },
  {
    reason: 'A binding outlives the manifest lines that asked for it.',
    match: anyKind('/PersistentVolume', '/PersistentVolumeClaim'),
    paths: [
      ['spec', 'claimRef'],
      ['spec', 'volumeName'],
      ['spec', 'storageClassName'],
    ],
    when: 'omitted',
  },
  {
    reason: 'A volume that the controller chose for an exported claim belongs to the original.',
    match: { ...anyKind('/PersistentVolumeClaim'), hasAnnotation: 'pv.kubernetes.io/bound-by-controller' },
    paths: [['spec', 'volumeName']],
    when: 'exported',
  },
  {
    reason: 'Controllers keep the state of a binding in these annotations.',
    match: anyKind('/PersistentVolume', '/PersistentVolumeClaim'),
    paths: annotations(
      'pv.kubernetes.io/bind-completed',
      'pv.kubernetes.io/bound-by-controller',
      'volume.kubernetes.io/selected-node',
      'volume.kubernetes.io/storage-provisioner',
      'volume.beta.kubernetes.io/storage-provisioner',
    ),
    when: 'always',
  },
  {
    reason: "An autoscaler's older API keeps its status in annotations.",
    match: anyKind('autoscaling/HorizontalPodAutoscaler'),
    paths: annotations('autoscaling.alpha.kubernetes.io/conditions', 'autoscaling.alpha.kubernetes.io/current-metrics'),
    when: 'always',
  },
  {
    reason: 'Controllers count revisions in these annotations.',
    match: anyKind('apps/Deployment', 'apps/DaemonSet'),
    paths: annotations('deployment.kubernetes.io/revision', 'deprecated.daemonset.template.generation'),
    when: 'always',
  },
  {
    reason: 'The selector of an exported Job was generated for the original.',
    match: {
      ...anyKind('batch/Job'),
      any: [
        { not: { emptyField: ['spec', 'selector', 'matchLabels', 'batch.kubernetes.io/controller-uid'] } },
        { not: { emptyField: ['spec', 'selector', 'matchLabels', 'controller-uid'] } },
      ],
    },
    paths: [
      ['spec', 'selector'],
      ...JOB_LABELS.flatMap((label) => [
        ['metadata', 'labels', label],
        ['spec', 'template', 'metadata', 'labels', label],
      ]),
    ],
    when: 'exported',
  },
  {
    reason: 'The aggregation controller fills in the rules of an aggregated ClusterRole.',
    match: { group: RBAC_GROUP, kind: 'ClusterRole', not: { emptyField: ['aggregationRule'] } },
    paths: [['rules']],
    when: 'always',
  },
  {
    reason: 'A controller injects the real certificate in place of an empty or placeholder caBundle.',
    match: anyKind(
      `${ADMISSION_GROUP}/ValidatingWebhookConfiguration`,
      `${ADMISSION_GROUP}/MutatingWebhookConfiguration`,
      CRD_KIND,
      'apiregistration.k8s.io/APIService',
    ),
    paths: [
      ['webhooks', '*', 'clientConfig', 'caBundle'],
      ['spec', 'conversion', 'webhook', 'clientConfig', 'caBundle'],
      ['spec', 'caBundle'],
    ],
    when: 'empty',
    placeholders: CA_PLACEHOLDERS,
  },
  {
    reason: 'A controller has filled in a Secret key that the manifest leaves blank.',
    match: anyKind('/Secret'),
    paths: [['data', '*']],
    when: 'filled',
    placeholders: CA_PLACEHOLDERS,
  },
  {
    reason: 'An autoscaler sets the number of replicas.',
    match: {},
    paths: [['spec', 'replicas']],
    when: 'autoscaled',
  },
  {
    reason: 'A workload keeps its size when replicas leaves the manifest, instead of dropping to one.',
    match: anyKind('apps/Deployment', 'apps/StatefulSet', 'apps/ReplicaSet', '/ReplicationController'),
    paths: [['spec', 'replicas']],
    when: 'omitted',
  },
  {
    reason: 'Removing the mark of an earlier restart would restart the pods again.',
    match: anyKind('apps/Deployment', 'apps/StatefulSet', 'apps/DaemonSet'),
    paths: [['spec', 'template', 'metadata', 'annotations', 'kubectl.kubernetes.io/restartedAt']],
    when: 'omitted',
  },
];
