import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:https';
import { json } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { configMap, deployment, namespace, service, widget, widgetCrd } from '../support/objects.ts';
import { usePlatform } from '../support/platform.ts';
import {
  after,
  annotated,
  deleteApp,
  expectOrder,
  expectStatus,
  HOLD,
  letGo,
  resultOf,
  SHORT_GRACE,
  SLOW,
  storyOf,
} from '../support/rollouts.ts';
import { Team } from '../support/team.ts';

const platform = usePlatform();
const hasty = usePlatform({ env: SHORT_GRACE });
const PORT = 18443;
const ADMISSION = 'admissionregistration.k8s.io/v1';

/** A webhook for a kind of the team alone, so that it blocks no other test. */
async function setUp(on, pod, version = {}) {
  const team = await Team.create(on, { clusterRules: true });
  const [name, group] = [team.namespace, `${team.namespace}.test`];
  const subject = ['-subj', '/CN=hook', '-addext', `subjectAltName=DNS:hook.${name}.svc`];
  const pem = execFileSync(
    'openssl',
    ['req', '-x509', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', '-', ...subject],
    { stdio: 'pipe' },
  ).toString();
  const caBundle = Buffer.from(pem.slice(pem.indexOf('-----BEGIN CERTIFICATE'))).toString('base64');
  const webhook = {
    name: `check.${group}`,
    admissionReviewVersions: ['v1'],
    sideEffects: 'None',
    clientConfig: { service: { namespace: name, name: 'hook', port: PORT }, caBundle },
    rules: [{ apiGroups: [group], apiVersions: ['*'], resources: ['*'], operations: ['*'] }],
  };
  const configuration = {
    apiVersion: ADMISSION,
    kind: 'ValidatingWebhookConfiguration',
    metadata: { name },
    webhooks: [webhook],
  };
  const backend = [
    configuration,
    deployment('hook', { pod }),
    service('hook', { ports: [{ port: PORT }] }),
    widgetCrd(group, undefined, version),
  ];
  const isActive = async () => {
    const path = `/apis/${group}/v1/namespaces/${name}/widgets?dryRun=All`;
    return (await on.kube.request('POST', path, widget(group, 'probe'))).body.message?.includes(
      'failed calling webhook',
    );
  };
  return { team, group, pem, backend, configuration, isActive };
}

/** Admits everything, on the address of the Service `hook`. Gives what it was asked. */
async function serve(team, pem, onTestFinished) {
  const asked = [];
  const server = createServer({ key: pem, cert: pem }, (incoming, outgoing) => {
    void json(incoming).then(({ apiVersion, kind, request }) => {
      if (!request.dryRun) asked.push(`${request.operation} ${request.name}`);
      const answer = { apiVersion, kind, response: { uid: request.uid, allowed: true } };
      outgoing.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(answer));
    });
  });
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(PORT, (await team.get('v1', 'Service', 'hook')).spec.clusterIP), 'listening');
  return asked;
}

describe.concurrent('a webhook', () => {
  test('goes after its backend and before what it matches, and is retried until it answers', async ({
    expect,
    onTestFinished,
  }) => {
    const { team, group, pem, backend, isActive } = await setUp(platform, SLOW);
    // The gate holds the resource back until the server has loaded the new configuration.
    const bundle = [widget(group, 'gear', {}, after('Deployment/gate')), deployment('gate', { pod: HOLD }), ...backend];
    const mark = await platform.audit.mark();
    const submitted = await team.submit(bundle, { scope: 'cluster' });
    await expect.poll(isActive).toBe(true);
    await letGo(team, 'gate', expect);
    const wasRefused = async () =>
      (await platform.audit.since(mark)).some(
        (each) => each.group === group && each.name === 'gear' && each.code === 500,
      );
    await expect.poll(wasRefused, { interval: 200 }).toBe(true);
    const asked = await serve(team, pem, onTestFinished);
    const deploy = expectStatus(await team.api.settled(submitted), 'succeeded');
    const events = (await team.api.events(deploy))
      .filter(({ object }) => object)
      .map(({ state, object }) => `${state} ${object.kind}/${object.name}`);
    const registered = `applied ValidatingWebhookConfiguration/${team.namespace}`;
    expectOrder(events, 'applied Service/hook', registered);
    expectOrder(events, 'ready Deployment/hook', registered, 'waiting Widget/gear', 'applied Widget/gear');
    expect((await team.planOf(deploy)).edges).toContainEqual(
      expect.objectContaining({ to: `${group}/Widget/${team.namespace}/gear`, reason: 'it must pass through it' }),
    );

    const { result, writes } = await team.audited(() =>
      deleteApp(team, `confirmDelete=CustomResourceDefinition/widgets.${group}`),
    );
    expectStatus(result, 'succeeded');
    expectOrder(
      writes,
      'delete widgets/gear',
      `delete validatingwebhookconfigurations/${team.namespace}`,
      'delete deployments/hook',
    );
    expect(asked).toEqual(['CREATE gear', 'DELETE gear']);
  });

  test('that never answers is named at the deadline', async ({ expect }) => {
    const { team, group, backend, isActive } = await setUp(platform, undefined, { subresources: { status: {} } });
    const impatient = annotated({ 'slipway/depends-on': 'Deployment/gate', 'slipway/timeout': '1s' });
    const submitted = await team.submit(
      [widget(group, 'gear', {}, impatient), deployment('gate', { pod: HOLD }), ...backend],
      { scope: 'cluster' },
    );
    await expect.poll(isActive).toBe(true);
    await letGo(team, 'gate', expect);
    const deploy = await team.api.settled(submitted);
    expect(deploy.problems).toMatchObject([
      { code: 'webhook-unavailable', message: expect.stringMatching(`"check.${group}" did not answer.*refused`) },
    ]);
    expect(resultOf(deploy).applied).not.toContain('gear');
  });

  test('goes in after a grace period if its backend does not become ready without it', async ({ expect }) => {
    const { team, backend, configuration } = await setUp(hasty, HOLD);
    const submitted = await team.submit(backend, { scope: 'cluster' });
    await expect.poll(() => hasty.kube.get(ADMISSION, configuration.kind, undefined, team.namespace)).toBeDefined();
    await letGo(team, 'hook', expect);
    const deploy = expectStatus(await team.api.settled(submitted), 'succeeded');
    expectOrder(await storyOf(team, deploy), `applied ${team.namespace}`, 'ready hook');
  });

  test('that matches everything still goes after all that its backend needs', async () => {
    const { team, configuration } = await setUp(platform, undefined);
    const own = `${team.namespace}-own`;
    const inOwn = { namespace: own };
    const [webhook] = configuration.webhooks;
    const everything = {
      ...webhook,
      clientConfig: { service: { ...inOwn, name: 'hook' } },
      rules: [{ ...webhook.rules[0], apiGroups: ['*'] }],
    };
    const crd = widgetCrd('cert-manager.io');
    const certificates = {
      ...crd,
      metadata: { name: 'certificates.cert-manager.io' },
      spec: { ...crd.spec, names: { kind: 'Certificate', plural: 'certificates' } },
    };
    const volumes = [
      { name: 'tls', secret: { secretName: 'tls' } },
      { name: 'settings', configMap: { name: 'settings' } },
    ];
    const bundle = [
      { ...configuration, webhooks: [everything] },
      { ...widget('cert-manager.io', 'serving', { secretName: 'tls' }, inOwn), kind: 'Certificate' },
      certificates,
      deployment('hook', { metadata: inOwn, podSpec: { volumes } }),
      service('hook', {}, inOwn),
      configMap('settings', {}, inOwn),
      namespace(own),
    ];
    const { edges } = await team.planOf(
      expectStatus(await team.deploy(bundle, { scope: 'cluster', mode: 'plan' }), 'planned'),
    );
    const links = edges.map(({ from, to }) => `${from.split('/')[1]} > ${to.split('/')[1]}`);
    expect(links).toEqual(
      expect.arrayContaining([
        'Namespace > Deployment',
        'ConfigMap > Deployment',
        'Certificate > Deployment',
        `Deployment > ${configuration.kind}`,
      ]),
    );
    expect(links.filter((link) => link.startsWith(configuration.kind))).toEqual([]);
  });
});
