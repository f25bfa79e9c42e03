import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname } from 'node:path';
import { json } from 'node:stream/consumers';
import { Admin, Audit, startRelay, startSandbox } from '@slipway/sandbox';
import { Client } from 'undici';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { parse } from 'yaml';

vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 });

let sandbox, admin, audit, authorizer;
const denied = new Set();

beforeAll(async () => {
  authorizer = createServer((request, response) => {
    void json(request).then((review) => {
      const status = { allowed: false, denied: denied.has(review.spec.user) };
      response.setHeader('content-type', 'application/json').end(JSON.stringify({ ...review, status }));
    });
  }).listen(0, '127.0.0.1');
  await once(authorizer, 'listening');
  sandbox = await startSandbox({ authorizationWebhookUrl: `http://127.0.0.1:${authorizer.address().port}` });
  admin = new Admin(sandbox.info);
  audit = new Audit(sandbox.info);
});

afterAll(async () => {
  await admin?.close();
  await sandbox?.stop();
  authorizer.close();
});

const eventually = (probe) => expect.poll(probe, { timeout: 60_000, interval: 25 });
const object = (apiVersion, kind, name, fields = {}) => ({ apiVersion, kind, metadata: { name }, ...fields });
const statusOf = async (apiVersion, kind, name) => (await admin.get(apiVersion, kind, 'default', name))?.status;
const containerOf = async (name) => (await statusOf('v1', 'Pod', name)).containerStatuses?.[0];
const logOf = (name, query = '') => admin.request('GET', `/api/v1/namespaces/default/pods/${name}/log?${query}`);

function template(name, settings = {}, spec = {}) {
  const annotations = Object.fromEntries(Object.entries(settings).map(([k, v]) => [`sandbox.slipway/${k}`, v]));
  return {
    metadata: { name, labels: { app: name }, annotations },
    spec: { containers: [{ name: 'main', image: 'app:1' }], ...spec },
  };
}

const pod = (...args) => ({ apiVersion: 'v1', kind: 'Pod', ...template(...args) });

function workload(kind, name, spec = {}) {
  return object('apps/v1', kind, name, {
    spec: { selector: { matchLabels: { app: name } }, template: template(name), ...spec },
  });
}

function job(name, settings, backoffLimit = 0) {
  return object('batch/v1', 'Job', name, {
    spec: { backoffLimit, template: template(name, settings, { restartPolicy: 'Never' }) },
  });
}

async function warningsOf(name) {
  const events = await admin.list('v1', 'Event', 'default');
  return events.filter((e) => e.involvedObject.name === name && e.type === 'Warning').map((e) => e.reason);
}

function clientWith(token, server = sandbox.info.server) {
  const client = new Admin({ ...sandbox.info, server, adminToken: token });
  onTestFinished(() => client.close());
  return client;
}

describe('the simulated node', () => {
  test('lets the real controllers roll workloads out, and removes their pods', async () => {
    const init = {
      initContainers: [
        { name: 'init', image: 'a' },
        { name: 'side', image: 'a', restartPolicy: 'Always' },
      ],
    };
    await admin.apply([
      workload('Deployment', 'web', { replicas: 3, template: template('web', {}, init) }),
      workload('StatefulSet', 'db', { replicas: 2 }),
      workload('DaemonSet', 'agent'),
    ]);
    await eventually(() => statusOf('apps/v1', 'Deployment', 'web')).toMatchObject({ availableReplicas: 3 });
    await eventually(() => statusOf('apps/v1', 'StatefulSet', 'db')).toMatchObject({ readyReplicas: 2 });
    await eventually(() => statusOf('apps/v1', 'DaemonSet', 'agent')).toMatchObject({ numberReady: 1 });
    expect((await statusOf('v1', 'Pod', 'db-0')).podIP).toMatch(/^127\./);
    await admin.delete('apps/v1', 'Deployment', 'default', 'web');
    await eventually(() => admin.list('v1', 'Pod', 'default', 'app=web')).toEqual([]);
  });

  test('completes, fails and stops Jobs', async () => {
    await admin.apply([
      job('good', { 'delay-ms': '100' }),
      job('bad', { fail: 'crash' }),
      job('held', { hold: 'true' }),
    ]);
    await eventually(() => statusOf('batch/v1', 'Job', 'good')).toMatchObject({ succeeded: 1 });
    await eventually(() => statusOf('batch/v1', 'Job', 'bad')).toMatchObject({ failed: 1 });
    const [failed] = await admin.list('v1', 'Pod', 'default', 'app=bad');
    expect(failed.status.containerStatuses[0].state.terminated.exitCode).toBe(1);
    await eventually(() => admin.list('v1', 'Pod', 'default', 'app=held')).toMatchObject([
      { status: { phase: 'Running' } },
    ]);
    await admin.delete('batch/v1', 'Job', 'default', 'held');
    await eventually(() => admin.list('v1', 'Pod', 'default', 'app=held')).toEqual([]);
  });

  test('crashes a pod in a loop, and serves its logs', async () => {
    await admin.apply(pod('crash', { fail: 'crash', log: 'one\ntwo\nthree' }));
    await eventually(async () => (await containerOf('crash'))?.restartCount).toBeGreaterThan(1);
    expect(await containerOf('crash')).toMatchObject({
      state: { waiting: { reason: 'CrashLoopBackOff' } },
      lastState: { terminated: { exitCode: 1 } },
    });
    expect(await warningsOf('crash')).toContain('BackOff');
    expect((await logOf('crash', 'previous=true&tailLines=2')).body).toBe('two\nthree\n');
    expect((await logOf('crash', 'limitBytes=5')).body).toBe('one\nt');
  });

  test('fails an image pull', async () => {
    await admin.apply(pod('pull', { fail: 'image-pull' }));
    await eventually(() => containerOf('pull')).toMatchObject({ state: { waiting: { reason: 'ImagePullBackOff' } } });
    expect(await warningsOf('pull')).toContain('Failed');
    expect((await logOf('pull')).status).toBe(400);
  });

  test.each(['crash', 'image-pull'])('lets a %s fault pass', async (fail) => {
    await admin.apply(pod(`heal-${fail}`, { fail, 'heal-after-ms': '300' }));
    await eventually(() => containerOf(`heal-${fail}`)).toMatchObject({ ready: true });
    expect(await warningsOf(`heal-${fail}`)).not.toEqual([]);
  });

  test('names a mistyped annotation', async () => {
    await admin.apply(pod('typo', { fail: 'crsh' }));
    await eventually(async () => (await containerOf('typo'))?.state.waiting.message).toContain('sandbox.slipway/fail');
  });

  test('holds a pod until the annotation is removed', async () => {
    await admin.apply(pod('hold', { hold: 'true' }));
    await eventually(() => containerOf('hold')).toMatchObject({ ready: false, started: true });
    expect((await logOf('hold', 'previous=true')).status).toBe(400);
    await admin.patch('v1', 'Pod', 'default', 'hold', { metadata: { annotations: { 'sandbox.slipway/hold': null } } });
    await eventually(() => containerOf('hold')).toMatchObject({ ready: true });
  });

  test('waits for missing config only when asked to', async () => {
    const spec = {
      volumes: [
        { name: 'v', secret: { secretName: 'late' } },
        { name: 'o', configMap: { name: 'never', optional: true } },
      ],
      containers: [{ name: 'main', image: 'app:1', envFrom: [{ configMapRef: { name: 'late' } }] }],
    };
    await admin.apply([pod('needy', { 'needs-config': 'true' }, spec), pod('easy', {}, spec)]);
    await eventually(() => containerOf('easy')).toMatchObject({ ready: true });
    await eventually(() => warningsOf('needy')).toContain('FailedMount');
    await admin.apply(object('v1', 'Secret', 'late'));
    await eventually(() => containerOf('needy')).toMatchObject({
      state: { waiting: { reason: 'CreateContainerConfigError' } },
    });
    await admin.apply(object('v1', 'ConfigMap', 'late'));
    await eventually(() => containerOf('needy')).toMatchObject({ ready: true });
  });

  test('gives a LoadBalancer a loopback address', async () => {
    await admin.apply(object('v1', 'Service', 'lb', { spec: { type: 'LoadBalancer', ports: [{ port: 80 }] } }));
    await eventually(async () => (await statusOf('v1', 'Service', 'lb')).loadBalancer.ingress?.[0].ip).toMatch(
      /^127\./,
    );
  });

  test('binds claims, late if their class says so, and reclaims volumes', async () => {
    const storage = (name, volumeBindingMode) => [
      object('storage.k8s.io/v1', 'StorageClass', name, { provisioner: 'sandbox.slipway/local', volumeBindingMode }),
      object('v1', 'PersistentVolumeClaim', name, {
        spec: { storageClassName: name, accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
      }),
    ];
    await admin.apply([...storage('lazy', 'WaitForFirstConsumer'), ...storage('eager', 'Immediate')]);
    await eventually(() => statusOf('v1', 'PersistentVolumeClaim', 'eager')).toMatchObject({ phase: 'Bound' });
    expect(await statusOf('v1', 'PersistentVolumeClaim', 'lazy')).toMatchObject({ phase: 'Pending' });
    await admin.apply(pod('consumer', {}, { volumes: [{ name: 'v', persistentVolumeClaim: { claimName: 'lazy' } }] }));
    await eventually(() => statusOf('v1', 'PersistentVolumeClaim', 'lazy')).toMatchObject({ phase: 'Bound' });
    await admin.delete('v1', 'PersistentVolumeClaim', 'default', 'eager');
    await eventually(() => admin.list('v1', 'PersistentVolume')).toHaveLength(1);
  });
});

test('Admin applies a CRD and its resource in one go, reading YAML as Kubernetes does', async () => {
  await admin.apply(`# Widgets
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.test}
spec:
  group: example.test
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions:
    - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
---
---
{apiVersion: example.test/v1, kind: Widget, metadata: {name: one}, mode: 0644}
`);
  expect(await admin.get('example.test/v1', 'Widget', 'default', 'one')).toMatchObject({ mode: 420 });
  expect(await admin.get('example.test/v1', 'Widget', 'default', 'two')).toBeUndefined();
  await expect(admin.apply(object('v1', 'ConfigMap', 'Bad_Name'))).rejects.toThrow(/422.*Bad_Name/);
});

test('the audit log holds each request once, in order, without the controllers', async () => {
  const token = parse(readFileSync(sandbox.info.slipwayKubeconfig, 'utf8')).users[0].user.token;
  const path = '/api/v1/namespaces/default/configmaps';
  const watch = async () => {
    const client = new Client(sandbox.info.server, { connect: { ca: sandbox.info.ca }, allowH2: false });
    onTestFinished(() => client.destroy());
    const headers = { authorization: `Bearer ${token}` };
    return (await client.request({ method: 'GET', path: `${path}?watch=true`, headers })).body.on('error', () => {});
  };
  const earlier = await watch();
  const mark = await audit.mark();
  earlier.destroy();
  await watch();
  await clientWith(token).request('POST', `${path}?dryRun=All`, { metadata: { name: 'dry' } });
  await admin.request('GET', `${path}/dry`);
  await clientWith('wrong').request('GET', path);
  expect(await audit.since(mark)).toMatchObject([
    { user: 'slipway', verb: 'watch', resource: 'configmaps', code: 200 },
    { user: 'slipway', verb: 'create', namespace: 'default', name: 'dry', dryRun: true, code: 201 },
    { user: 'admin', verb: 'get', group: '', dryRun: false, code: 404 },
    { user: '', verb: 'list', code: 401 },
  ]);
});

test('the authorization webhook overrules RBAC, and is not cached', async () => {
  const client = clientWith(await admin.token('default', 'default'));
  expect((await client.request('GET', '/api')).status).toBe(200);
  denied.add('system:serviceaccount:default:default');
  expect((await client.request('GET', '/api')).status).toBe(403);
  denied.clear();
  expect((await client.request('GET', '/api')).status).toBe(200);
});

test('a relay carries requests, and takes new connections after dropping the old', async () => {
  const relay = await startRelay({ target: sandbox.info.server, delayMs: 5 });
  onTestFinished(() => relay.close());
  const client = clientWith(sandbox.info.adminToken, relay.url);
  const mark = await audit.mark();
  const watch = client.request('GET', '/api/v1/secrets?watch=true').then(
    () => 'ended',
    () => 'cut',
  );
  await eventually(() => audit.since(mark)).toMatchObject([{ verb: 'watch' }]);
  relay.dropConnections();
  expect(await watch).toBe('cut');
  expect((await client.request('GET', '/version')).status).toBe(200);
});

test('objects and the node survive a restart of the API server', async () => {
  await admin.apply(object('v1', 'ConfigMap', 'kept'));
  await sandbox.restartApiServer();
  expect(await admin.get('v1', 'ConfigMap', 'default', 'kept')).toBeDefined();
  await admin.apply(pod('after-restart'));
  await eventually(() => containerOf('after-restart')).toMatchObject({ ready: true });
});

describe('leaves no process behind', () => {
  const processesIn = (dir) =>
    execFileSync('ps', ['-Aww', '-o', 'args='], { encoding: 'utf8', maxBuffer: Infinity })
      .split('\n')
      .filter((line) => line.includes(dir));

  test('when it is stopped', async () => {
    const dir = dirname(sandbox.info.kubeconfig);
    expect(processesIn(dir)).not.toEqual([]);
    await sandbox.stop();
    await eventually(() => processesIn(dir)).toEqual([]);
    expect(existsSync(dir)).toBe(false);
  });

  test('when its owner is killed', async () => {
    const script = `const { startSandbox } = await import('@slipway/sandbox');
      console.log((await startSandbox({ controllers: 'no-workloads' })).info.kubeconfig);`;
    const owner = spawn(process.execPath, ['-e', script], {
      cwd: import.meta.dirname,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => void owner.kill('SIGKILL'));
    const dir = dirname(String(await once(owner.stdout, 'data')));
    expect(processesIn(dir).join()).toContain('kube-controller-manager');
    owner.kill('SIGKILL');
    await eventually(() => processesIn(dir)).toEqual([]);
    rmSync(dir, { recursive: true });
  });
});
