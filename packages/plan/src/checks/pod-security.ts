import { recordAt, recordsAt, stringAt, stringsAt, valueAt, type JsonRecord, type KubeObject } from '@slipway/contract';
import { podTemplateOf } from './pod-template.ts';

/** The pod or one of its containers. */
interface Part {
  label: string;
  fields: JsonRecord;
}

interface Pod {
  spec: JsonRecord;
  annotations: JsonRecord;
  containers: Part[];
  /** The pod, then its containers. */
  parts: Part[];
  /** The minor version of the standard. */
  minor: number;
}

interface Control {
  rule: string;
  since?: number;
  exempt?: (pod: Pod) => boolean;
  offenders: (pod: Pod) => Part[];
}

const CAPABILITIES =
  'AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT'.split(
    ' ',
  );
const VOLUME_TYPES = 'configMap csi downwardAPI emptyDir ephemeral image persistentVolumeClaim projected secret'.split(
  ' ',
);
const HANDLERS = [
  ['livenessProbe'],
  ['readinessProbe'],
  ['startupProbe'],
  ['lifecycle', 'postStart'],
  ['lifecycle', 'preStop'],
];

/** Each with the minor version that first allowed it. */
const SELINUX_TYPES = new Map<unknown, number>([
  ['container_t', 0],
  ['container_init_t', 0],
  ['container_kvm_t', 0],
  ['container_engine_t', 31],
]);
const SYSCTLS = new Map<unknown, number>([
  ['kernel.shm_rmid_forced', 0],
  ['net.ipv4.ip_local_port_range', 0],
  ['net.ipv4.ip_unprivileged_port_start', 0],
  ['net.ipv4.ping_group_range', 0],
  ['net.ipv4.tcp_syncookies', 0],
  ['net.ipv4.ip_local_reserved_ports', 27],
  ['net.ipv4.tcp_fin_timeout', 29],
  ['net.ipv4.tcp_keepalive_intvl', 29],
  ['net.ipv4.tcp_keepalive_probes', 29],
  ['net.ipv4.tcp_keepalive_time', 29],
  ['net.ipv4.tcp_rmem', 32],
  ['net.ipv4.tcp_wmem', 32],
]);

const setting = (fields: JsonRecord, ...path: string[]): unknown =>
  valueAt(fields, ['securityContext', ...path]) ?? undefined;
const capabilities = (fields: JsonRecord, list: string): string[] =>
  stringsAt(fields, 'securityContext', 'capabilities', list);
const onWindows = ({ spec, minor }: Pod): boolean => minor >= 25 && stringAt(spec, 'os', 'name') === 'windows';
const inUserNamespace = ({ spec, minor }: Pod): boolean => minor >= 35 && spec.hostUsers === false;

type Test = (fields: JsonRecord, pod: Pod) => unknown;
const thePod = (breaks: Test) => (pod: Pod) => pod.parts.slice(0, 1).filter(({ fields }) => breaks(fields, pod));
const containers = (breaks: Test) => (pod: Pod) => pod.containers.filter(({ fields }) => breaks(fields, pod));
const anyPart = (breaks: Test) => (pod: Pod) => pod.parts.filter(({ fields }) => breaks(fields, pod));
const volumes = (breaks: Test) => (pod: Pod) =>
  partsAt(pod.spec, 'volumes', 'volume').filter(({ fields }) => breaks(fields, pod));

const PROC_MOUNT: Control = {
  rule: 'securityContext.procMount must be Default',
  offenders: containers((fields) => (setting(fields, 'procMount') ?? 'Default') !== 'Default'),
};

const BASELINE: Control[] = [
  ...['hostNetwork', 'hostPID', 'hostIPC'].map((field) => ({
    rule: `${field} must not be true`,
    offenders: thePod((spec) => spec[field] === true),
  })),
  { rule: 'hostPath volumes are forbidden', offenders: volumes((volume) => volume.hostPath) },
  {
    rule: 'hostPort must not be set',
    offenders: containers((fields) => recordsAt(fields, 'ports').some((port) => port.hostPort)),
  },
  {
    rule: 'securityContext.privileged must not be true',
    offenders: containers((fields) => setting(fields, 'privileged') === true),
  },
  {
    rule: 'securityContext.windowsOptions.hostProcess must not be true',
    offenders: anyPart((fields) => setting(fields, 'windowsOptions', 'hostProcess') === true),
  },
  {
    rule: 'securityContext.capabilities.add may hold only default capabilities',
    offenders: containers((fields) => capabilities(fields, 'add').some((name) => !CAPABILITIES.includes(name))),
  },
  { ...PROC_MOUNT, exempt: inUserNamespace },
  {
    rule: 'securityContext.seLinuxOptions may set only a container type and a level',
    offenders: anyPart(hasCustomSeLinux),
  },
  {
    rule: 'securityContext.sysctls may hold only safe sysctls',
    offenders: thePod((spec, { minor }) =>
      recordsAt(spec, 'securityContext', 'sysctls').some(({ name }) => !allows(SYSCTLS, name, minor)),
    ),
  },
  {
    rule: 'securityContext.appArmorProfile must not be Unconfined',
    offenders: anyPart((fields) => setting(fields, 'appArmorProfile', 'type') === 'Unconfined'),
  },
  {
    rule: 'AppArmor annotations must be runtime/default or localhost/*',
    offenders: annotatedOtherThan(
      /^container\.apparmor\.security\.beta\.kubernetes\.io\//,
      /^(runtime\/default$|localhost\/|$)/,
    ),
  },
  {
    rule: 'securityContext.seccompProfile must not be Unconfined',
    since: 19,
    offenders: anyPart((fields) => setting(fields, 'seccompProfile', 'type') === 'Unconfined'),
  },
  {
    rule: 'seccomp annotations must not be unconfined',
    exempt: ({ minor }) => minor >= 19,
    offenders: annotatedOtherThan(/^(container\.)?seccomp\.security\.alpha\.kubernetes\.io\//, /^(?!unconfined$)/),
  },
  {
    rule: 'probes and lifecycle handlers must not set a host',
    since: 34,
    offenders: containers((fields) =>
      HANDLERS.some((path) => ['httpGet', 'tcpSocket'].some((action) => stringAt(fields, ...path, action, 'host'))),
    ),
  },
];

const RESTRICTED: Control[] = [
  {
    rule: `volumes must be one of ${VOLUME_TYPES.join(', ')}`,
    offenders: volumes((volume) =>
      Object.keys(volume).some((key) => key !== 'name' && volume[key] && !VOLUME_TYPES.includes(key)),
    ),
  },
  {
    rule: 'securityContext.allowPrivilegeEscalation must be false',
    since: 8,
    exempt: onWindows,
    offenders: containers((fields) => setting(fields, 'allowPrivilegeEscalation') !== false),
  },
  {
    rule: 'securityContext.runAsNonRoot must be true',
    exempt: inUserNamespace,
    offenders: anyPart(
      (fields, { spec }) =>
        (setting(fields, 'runAsNonRoot') ?? setting(spec, 'runAsNonRoot') ?? fields === spec) !== true,
    ),
  },
  {
    rule: 'securityContext.runAsUser must not be 0',
    since: 23,
    exempt: inUserNamespace,
    offenders: anyPart((fields) => setting(fields, 'runAsUser') === 0),
  },
  {
    rule: 'securityContext.seccompProfile.type must be RuntimeDefault or Localhost',
    since: 19,
    exempt: onWindows,
    offenders: containers((fields, { spec }) => !setting(fields, 'seccompProfile') && !setting(spec, 'seccompProfile')),
  },
  {
    rule: 'securityContext.capabilities must drop ALL and may add only NET_BIND_SERVICE',
    since: 22,
    exempt: onWindows,
    offenders: containers(
      (fields) =>
        !capabilities(fields, 'drop').includes('ALL') ||
        capabilities(fields, 'add').some((name) => name !== 'NET_BIND_SERVICE'),
    ),
  },
  { ...PROC_MOUNT, exempt: (pod) => !inUserNamespace(pod) },
];

/** The Pod Security Standards that a workload's pods would break. `latest` means the newest standard known here. */
export function podSecurityViolations(
  level: 'baseline' | 'restricted',
  version: string,
  workload: KubeObject,
): string[] {
  const template = podTemplateOf(workload);
  if (!template) return [];
  const { spec, metadata } = template;
  const all = ['initContainers', 'containers', 'ephemeralContainers'].flatMap((list) =>
    partsAt(spec, list, 'container'),
  );
  const minor = Number(/^v1\.(\d+)/.exec(version)?.[1] ?? Infinity);
  const parts = [{ label: 'pod', fields: spec }, ...all];
  const pod = { spec, annotations: recordAt(metadata, 'annotations'), containers: all, parts, minor };
  return [...BASELINE, ...(level === 'restricted' ? RESTRICTED : [])].flatMap(
    ({ rule, since = 0, exempt, offenders }) => {
      const labels = minor < since || exempt?.(pod) ? [] : offenders(pod).map(({ label }) => label);
      return labels.length > 0 ? `${rule} (${labels.join(', ')})` : [];
    },
  );
}

function partsAt(spec: JsonRecord, list: string, noun: string): Part[] {
  return recordsAt(spec, list).map((fields) => ({
    label: `${noun} ${stringAt(fields, 'name') ?? '(unnamed)'}`,
    fields,
  }));
}

function allows(table: Map<unknown, number>, value: unknown, minor: number): boolean {
  const since = table.get(value);
  return since !== undefined && since <= minor;
}

function hasCustomSeLinux(fields: JsonRecord, { minor }: Pod): boolean {
  const { type, user, role } = recordAt(fields, 'securityContext', 'seLinuxOptions');
  return Boolean(user || role || (type && !allows(SELINUX_TYPES, type, minor)));
}

function annotatedOtherThan(keys: RegExp, allowed: RegExp): Control['offenders'] {
  return thePod((_, { annotations }) =>
    Object.keys(annotations).some((key) => keys.test(key) && !allowed.test(stringAt(annotations, key) ?? '')),
  );
}
