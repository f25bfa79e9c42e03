import { kubeconfigFor, startRelay } from '@slipway/sandbox';
import { describe, expect, test } from 'vitest';
import { configMap, deployment, job, namespace, service, widget, widgetCrd } from '../support/objects.ts';
import { usePlatform } from '../support/platform.ts';
import {
  after,
  annotated,
  deleteApp,
  expectOrder,
  expectStatus,
  HOLD,
  inventoryOf,
  letGo,
  SLOW,
  storyOf,
  untilHeld,
} from '../support/rollouts.ts';
import { codesOf, Team } from '../support/team.ts';

// These restart the API server and break its discovery.
const platform = usePlatform({ ownSandbox: {} });

const requestsOf = async (team, mark, verb) =>
  (await platform.audit.since(mark)).filter(
    (each) =>
      each.user.endsWith(`:${team.namespace}:deployer`) && each.verb === verb && each.resource === 'deployments',
  );

describe.concurrent('waiting', () => {
  test('costs one watch for each kind and namespace, and no read', async () => {
    const team = await Team.create(platform);
    const names = ['a', 'b', 'c', 'd', 'e'];
    const chain = names.map((name, at) =>
      deployment(name, { metadata: at ? after(`Deployment/${names[at - 1]}`) : {}, pod: at ? {} : SLOW }),
    );
    const { requests } = await team.audited(() => team.install([...chain, job('one'), job('two')]));
    const reads = requests.slice(requests.findIndex(({ verb, dryRun }) => verb === 'patch' && !dryRun));
    expect(
      requests
        .filter(({ verb }) => verb === 'watch')
        .map(({ resource }) => resource)
        .sort(),
    ).toEqual(['deployments', 'jobs']);
    expect(reads.filter(({ verb }) => verb === 'get')).toEqual([]);
  });

  test('works with only get, create and patch by name', async () => {
    const rules = [
      {
        apiGroups: ['', 'apps', 'batch'],
        resources: ['configmaps', 'deployments', 'jobs'],
        resourceNames: ['web'],
        verbs: ['get', 'create', 'patch'],
      },
    ];
    const team = await Team.create(platform, { rules });
    for (const version of ['1', '2']) {
      await team.install([
        configMap('web', { version }),
        job('web'),
        deployment('web', { pod: SLOW, container: { args: [version] } }),
      ]);
      expect((await team.get('apps/v1', 'Deployment', 'web')).status).toMatchObject({
        replicas: 1,
        availableReplicas: 1,
      });
    }
  });

  test('goes on from where it was after dropped connections', async ({ expect, onTestFinished }) => {
    const team = await Team.create(platform);
    const relay = await startRelay({ target: platform.sandbox.server, delayMs: 0 });
    onTestFinished(() => relay.close());
    const kubeconfig = kubeconfigFor({
      server: relay.url,
      ca: platform.sandbox.ca,
      token: await platform.kube.token(team.namespace, 'deployer'),
    });
    await platform.api.send('PUT', `/v1/tenants/${team.namespace}/clusters/far`, { kubeconfig });
    const mark = await platform.audit.mark();
    const submitted = await team.submit([deployment('web', { pod: HOLD })], { cluster: 'far' });
    await untilHeld(team, 'web', expect);
    for (const watches of [1, 2]) {
      await expect.poll(async () => (await requestsOf(team, mark, 'watch')).length).toBeGreaterThanOrEqual(watches);
      relay.dropConnections();
    }
    await letGo(team, 'web', expect);
    expectStatus(await team.api.settled(submitted), 'succeeded');
    expect(await requestsOf(team, mark, 'list')).toHaveLength(1);
  });
});

test('a watch whose version is too old lists anew', async () => {
  const team = await Team.create(platform);
  const mark = await platform.audit.mark();
  const submitted = await team.submit([deployment('web', { pod: HOLD })]);
  await untilHeld(team, 'web');
  await expect.poll(() => requestsOf(team, mark, 'watch')).toHaveLength(1);
  // A new server's history starts after this write, which the watch has not seen.
  await platform.kube.apply(configMap('later'));
  await platform.own.restartApiServer();
  await expect.poll(async () => (await requestsOf(team, mark, 'list')).length).toBeGreaterThan(1);
  await letGo(team, 'web');
  expectStatus(await team.api.settled(submitted), 'succeeded');
});

test('an APIService goes after its backend, and is awaited', async () => {
  const team = await Team.create(platform, { clusterRules: true });
  const group = `${team.namespace}.test`;
  const spec = {
    group,
    version: 'v1',
    groupPriorityMinimum: 1,
    versionPriority: 1,
    insecureSkipTLSVerify: true,
    service: { namespace: team.namespace, name: 'api' },
  };
  const metadata = { name: `v1.${group}`, ...annotated({ 'slipway/timeout': '1s' }) };
  const bundle = [
    { apiVersion: 'apiregistration.k8s.io/v1', kind: 'APIService', metadata, spec },
    deployment('api', { pod: SLOW }),
    service('api'),
  ];
  const deploy = await team.deploy(bundle, { scope: 'cluster' });
  expectOrder(await storyOf(team, deploy), 'ready api', `applied v1.${group}`);
  expect(deploy.problems).toMatchObject([{ code: 'timeout', message: expect.stringMatching(/APIService.*Available/) }]);
  expectStatus(await deleteApp(team), 'succeeded');
});

test('an API that does not answer never means that its objects are gone', async () => {
  const team = await Team.create(platform, { clusterRules: true });
  const [own, group] = [`${team.namespace}-own`, `${team.namespace}.test`];
  await platform.kube.apply(widgetCrd(group));
  await team.install([configMap('settings'), namespace(own), widget(group, 'gear', {}, { namespace: own })], {
    scope: 'cluster',
  });
  await platform.kube.patch('apiregistration.k8s.io/v1', 'APIService', undefined, `v1.${group}`, {
    metadata: { labels: { 'kube-aggregator.kubernetes.io/automanaged': null } },
    spec: { service: { namespace: own, name: 'nobody', port: 443 }, insecureSkipTLSVerify: true },
  });
  const options = { scope: 'cluster', confirmDelete: [`Namespace/${own}`], timeoutSeconds: 5 };
  await expect.poll(async () => (await platform.kube.request('GET', `/apis/${group}/v1`)).status).toBe(503);
  const { result, writes } = await team.audited(() =>
    team.install([configMap('settings', { changed: 'yes' })], options),
  );
  expect([writes, codesOf(result, 'warning')]).toEqual([['patch configmaps/settings'], ['prune-held', 'prune-held']]);
  expect(await inventoryOf(team)).toEqual(['gear', 'settings', own]);
  expectStatus(await deleteApp(team, `confirmDelete=Namespace/${own}`), 'rejected');
});
