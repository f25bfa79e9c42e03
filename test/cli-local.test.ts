import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '@slipway/processes';
import { Admin, startRelay } from '@slipway/sandbox';
import { afterAll, describe, inject, test } from 'vitest';
import { parse } from 'yaml';
import { asYaml, idIn, start, useFolders } from './support/cli.ts';
import { serveOnLoopback } from './support/loopback-server.ts';
import { configMap, deployment, job, namespace } from './support/objects.ts';
import { unique } from './support/platform.ts';

const sandbox = inject('sandbox');
const kube = new Admin(sandbox);
afterAll(() => kube.close());
const folder = useFolders();

/** A person with a data directory and contexts `one` (current), `twin` and `two`. `one` and `twin` share a namespace. */
async function setUp() {
  const [one, two] = [unique('one'), unique('two')];
  await kube.apply([namespace(one), namespace(two)]);
  const config = parse(readFileSync(sandbox.kubeconfig, 'utf8'));
  const context = (name: string, ns: string) => ({ name, context: { ...config.contexts[0].context, namespace: ns } });
  Object.assign(config, {
    contexts: [context('one', one), context('twin', one), context('two', two)],
    'current-context': 'one',
  });
  const home = folder({ '.kube/config': JSON.stringify(config) });
  const begin = (args: string[], ...objects: object[]) =>
    start(args, { env: { HOME: home }, input: asYaml(...objects) });
  return {
    one,
    two,
    config,
    home,
    begin,
    run: (...args: string[]) => begin(args).ended,
    deploy: (objects: object[], ...flags: string[]) => begin(['deploy', '-a', 'shop', '-f', '-', ...flags], ...objects),
    names: async (ns: string) =>
      (await kube.list('v1', 'ConfigMap', ns, 'slipway/app')).map(({ metadata }) => metadata.name),
  };
}

describe.concurrent('without a server', () => {
  test('keeps state per cluster and namespace, also when run twice at once beside serve', async ({
    expect,
    onTestFinished,
  }) => {
    const { one, two, begin, run, deploy, names } = await setUp();
    const serve = begin(['serve', '--port', '0']);
    onTestFinished(() => void serve.child.kill());
    await serve.sees(/listening/);
    const results = await Promise.all([
      deploy([configMap('a')]).ended,
      deploy([configMap('b')], '--context', 'twin').ended,
      deploy([configMap('c')], '--context', 'two').ended,
    ]);
    expect(results).toMatchObject([{ code: 0 }, { code: 0 }, { code: 0 }]);
    const later = results[0].stdout.includes('revision 2') ? 'a' : 'b';
    expect([await names(one), await names(two)]).toEqual([[later], ['c']]);
    expect((await run('trace', idIn(results[2].stdout))).stdout).toContain('apply ConfigMap/c');
  });

  test('a killed deploy is seen while it runs, and is then cancelled rather than resumed', async ({ expect }) => {
    const { one, run, deploy, names } = await setUp();
    const gate = job('gate', { pod: { 'sandbox.slipway/hold': 'true' } });
    const after = configMap('after', {}, { annotations: { 'slipway/depends-on': 'Job/gate' } });
    const running = deploy([gate, after]);
    const [, id] = await running.sees(/([0-9a-f]{20})[^]*waiting/);
    expect((await run('status', id)).stdout).toContain('applying');
    running.child.kill('SIGKILL');
    await running.ended;
    expect((await run('apps')).stderr).toContain(`${id} of shop unfinished`);
    expect((await deploy([configMap('next')]).ended).code).toBe(0);
    expect([await names(one), await kube.get('batch/v1', 'Job', one, 'gate')]).toEqual([['next'], undefined]);
    expect((await run('status', id)).code).toBe(5);
  });

  test('ends although a trace collector never answers', async ({ expect }) => {
    await using stack = new AsyncDisposableStack();
    let exports = 0;
    const env = {
      HOME: (await setUp()).home,
      OTEL_EXPORTER_OTLP_ENDPOINT: await serveOnLoopback(stack, () => exports++),
      OTEL_EXPORTER_OTLP_TIMEOUT: '3600000',
    };
    const running = start(['deploy', '-a', 'shop', '-f', '-'], { env, input: asYaml(configMap('a')) });
    stack.defer(() => void running.child.kill());
    expect(await running.ended).toMatchObject({ code: 0, stdout: expect.stringContaining('1 created') });
    expect(exports).toBeGreaterThan(0);
  });

  test('says which namespace it looked in', async ({ expect }) => {
    const { one, run } = await setUp();
    expect(await run('apps')).toMatchObject({
      stdout: 'No apps.\n',
      stderr: expect.stringContaining(`namespace ${one}`),
    });
    expect((await run('history', '-a', 'shop')).stderr).toContain('-n chooses another');
  });

  test('says that the cluster does not answer while it is still trying', async ({ expect }) => {
    const { config, deploy } = await setUp();
    config.clusters[0].cluster.server = `https://127.0.0.1:${await freePort()}`;
    const kubeconfig = join(folder({ config: JSON.stringify(config) }), 'config');
    const running = deploy([configMap('a')], '--kubeconfig', kubeconfig);
    await running.sees(/does not answer \(.*ECONNREFUSED.*Trying again/);
    running.child.kill('SIGINT');
    expect((await running.ended).code).toBe(5);
  });

  test('a signal cancels the deploy, which nobody else would finish', async ({ expect }) => {
    const running = (await setUp()).deploy([deployment('web', { pod: { 'sandbox.slipway/hold': 'true' } })]);
    await running.sees(/waiting/);
    running.child.kill('SIGINT');
    expect(await running.ended).toMatchObject({ code: 5, stdout: expect.stringContaining('Written: Deployment/web') });
  });

  test("acts as a ServiceAccount of the chosen context's cluster, and approves only there", async ({
    expect,
    onTestFinished,
  }) => {
    const { two, config, run, deploy, names } = await setUp();
    const relay = await startRelay({ target: sandbox.server, delayMs: 0 });
    onTestFinished(() => relay.close());
    config.clusters.push({ name: 'far', cluster: { ...config.clusters[0].cluster, server: relay.url } });
    config.contexts[0].context.cluster = 'far';
    const kubeconfig = ['--kubeconfig', join(folder({ config: JSON.stringify(config) }), 'config')];
    await kube.apply({ apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'weak' } }, { namespace: two });
    const parked = await deploy([configMap('a')], ...kubeconfig, '--context', 'two', '--mode', 'approve').ended;
    const id = idIn(parked.stdout);
    expect(await run('approve', id, ...kubeconfig)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(relay.url),
    });
    await relay.close();
    const weak = await deploy([configMap('a')], ...kubeconfig, '--context', 'two', '--service-account', 'weak').ended;
    expect(weak).toMatchObject({ code: 3, stdout: expect.stringContaining(`serviceaccount:${two}:weak`) });
    expect([parked.code, (await run('approve', id)).code, await names(two)]).toEqual([6, 0, ['a']]);
    const switched = await deploy([configMap('a')], '-n', two, '--service-account', 'weak').ended;
    expect(switched).toMatchObject({ code: 8, stderr: expect.stringContaining('delete --orphan') });
  });
});
