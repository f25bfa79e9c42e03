import { readFile } from 'node:fs/promises';
import { freePort, type Program, startProgram, withFreePorts } from '@slipway/processes';
import { Admin } from './admin.ts';
import type { Home } from './files.ts';
import type { SandboxOptions } from './types.ts';

const KUBERNETES = 'kubernetes-server from conda-forge (bin/slipway and bin/test do)';

// A proxy in the caller's environment would carry calls to webhooks off loopback.
const NO_PROXY = { NO_PROXY: '*', no_proxy: '*' };

const HOUSEKEEPING = [
  'namespace',
  'serviceaccount',
  'serviceaccount-token',
  'garbage-collector',
  'clusterrole-aggregation',
  'resourcequota',
  'root-ca-certificate-publisher',
  'persistentvolumeclaim-protection',
  'persistentvolume-protection',
  'validatingadmissionpolicy-status',
];

// Left out: node lifecycle, so that nothing is evicted, and endpoints, which may not hold loopback addresses.
const WORKLOADS = [
  'deployment',
  'replicaset',
  'replicationcontroller',
  'statefulset',
  'daemonset',
  'job',
  'cronjob',
  'ttl-after-finished',
  'disruption',
  'horizontal-pod-autoscaler',
  'persistentvolume-binder',
  'ephemeral-volume',
];

export function startEtcd(home: Home): Promise<{ program: Program; url: string }> {
  return withFreePorts(async () => {
    const url = `http://127.0.0.1:${await freePort()}`;
    const program = await startProgram({
      command: 'etcd',
      install: 'etcd from conda-forge (bin/slipway and bin/test do)',
      env: { ...NO_PROXY, ETCD_UNSUPPORTED_ARCH: process.arch },
      args: flags({
        'data-dir': home.paths.etcd,
        'listen-client-urls': url,
        'advertise-client-urls': url,
        'listen-peer-urls': 'http://127.0.0.1:0',
        'unsafe-no-fsync': true,
        'heartbeat-interval': 20,
        'election-timeout': 100,
        // Without it, a watch that gives no resourceVersion times out.
        'experimental-watch-progress-notify-interval': '500ms',
      }),
      ready: (output) => output.includes('ready to serve client requests'),
    });
    return { program, url };
  });
}

export function startApiServer(home: Home, etcd: string, server: string, options: SandboxOptions): Promise<Program> {
  const { paths } = home;
  const args = flags({
    'etcd-servers': etcd,
    'cert-dir': home.dir,
    'bind-address': '127.0.0.1',
    'advertise-address': '127.0.0.1',
    'secure-port': new URL(server).port,
    'endpoint-reconciler-type': 'none',
    // The server dials Service addresses for webhooks.
    'service-cluster-ip-range': '127.96.0.0/16',
    'kubelet-preferred-address-types': 'InternalIP',
    'allow-privileged': true,
    'disable-admission-plugins': 'TaintNodesByCondition',
    'token-auth-file': paths.tokens,
    'service-account-issuer': 'https://kubernetes.default.svc',
    'service-account-key-file': paths.signingKey,
    'service-account-signing-key-file': paths.signingKey,
    'audit-policy-file': paths.auditPolicy,
    'audit-log-path': paths.auditLog,
    'audit-log-mode': 'blocking',
    // In megabytes. Marks are offsets, so the log must never rotate.
    'audit-log-maxsize': 1_000_000,
    ...(options.authorizationWebhookUrl ? webhookAuthorization(home) : { 'authorization-mode': 'RBAC' }),
  });
  return startProgram({
    command: 'kube-apiserver',
    install: KUBERNETES,
    env: NO_PROXY,
    args: [...args, ...(options.apiServerArgs ?? [])],
    ready: () => answers(home, server, ['/readyz', '/api/v1/namespaces/default']),
  });
}

export function startControllers(home: Home, server: string, workloads: boolean): Promise<Program> {
  const controllers = workloads ? [...HOUSEKEEPING, ...WORKLOADS] : HOUSEKEEPING;
  return startProgram({
    command: 'kube-controller-manager',
    install: KUBERNETES,
    env: NO_PROXY,
    args: flags({
      kubeconfig: home.paths.controllersKubeconfig,
      controllers: controllers.map((name) => `${name}-controller`).join(),
      'secure-port': 0,
      'leader-elect': false,
      'kube-api-qps': 2000,
      'kube-api-burst': 4000,
      'pvclaimbinder-sync-period': '1s',
      'root-ca-file': home.paths.certificate,
      'service-account-private-key-file': home.paths.signingKey,
      'flex-volume-plugin-dir': `${home.dir}/volume-plugins`,
    }),
    ready: () => answers(home, server, ['/api/v1/namespaces/default/serviceaccounts/default']),
  });
}

function webhookAuthorization(home: Home): Record<string, string> {
  return {
    'authorization-mode': 'Webhook,RBAC',
    'authorization-webhook-config-file': home.paths.authorizer,
    'authorization-webhook-version': 'v1',
    'authorization-webhook-cache-authorized-ttl': '0s',
    'authorization-webhook-cache-unauthorized-ttl': '0s',
  };
}

async function answers(home: Home, server: string, paths: string[]): Promise<boolean> {
  const ca = await readFile(home.paths.certificate, 'utf8');
  const admin = new Admin({ server, ca, adminToken: home.tokens.controllers });
  const all = await Promise.all(paths.map((path) => admin.request('GET', path))).finally(() => admin.close());
  return all.every(({ status }) => status === 200);
}

function flags(values: Record<string, string | number | boolean>): string[] {
  return Object.entries(values).map(([name, value]) => `--${name}=${value}`);
}
