import { randomBytes } from 'node:crypto';
import { startProgram } from '@slipway/processes';
import { describe, expect, test } from 'vitest';
import { startBehindProxy } from './support/faulty-proxy.ts';
import { MAIN } from './support/fleet.ts';
import { serveOnLoopback } from './support/loopback-server.ts';
import { configMap, deployment, job, secret, service } from './support/objects.ts';
import { startBackends, usePlatform } from './support/platform.ts';
import { Rest } from './support/rest.ts';
import { spansIn, startJaeger, startReceiver } from './support/spans.ts';
import { Team } from './support/team.ts';

const platform = usePlatform();

const SERVICES = ['api', 'applier', 'planner', 'preflight'].map((name) => `slipway-${name}`);
const [INTERNAL, SERVER, CLIENT, CONSUMER] = [1, 2, 3, 5];

const shop = (version = '1') => [
  deployment('web', {
    metadata: { annotations: { 'slipway/depends-on': 'Job/migrate' } },
    container: { image: `example.test/web:${version}`, envFrom: [{ configMapRef: { name: 'settings' } }] },
  }),
  job('migrate', { metadata: { annotations: { 'slipway/replace': 'true' } }, container: { args: [version] } }),
  service('web'),
  configMap('settings', { version }),
  secret('database', { password: 'correct-horse' }),
];

const traceOf = async (team: Team, { id }) => spansIn(await team.api.send('GET', `/v1/deploys/${id}/trace`));
const servicesOf = (spans) => [...new Set<string>(spans.map((span) => span.service))].sort();
const idsOf = (spans): string[] => spans.map(({ spanId }) => spanId).sort();
const failedIn = (spans) => spans.filter(({ failed }) => failed).map(({ name }) => name);

function rootsOf(spans) {
  const ids = new Set(idsOf(spans));
  return spans.filter(({ parentSpanId }) => !ids.has(parentSpanId));
}

async function deployUnder(team: Team, flags: string) {
  const caller = { traceId: randomBytes(16).toString('hex'), spanId: randomBytes(8).toString('hex') };
  const traceparent = `00-${caller.traceId}-${caller.spanId}-${flags}`;
  const deploy = await team.api.settled(await team.api.send('POST', '/v1/deploys', team.body(shop()), { traceparent }));
  return { caller, deploy, spans: await traceOf(team, deploy) };
}

describe.concurrent('the trace kept with a deploy', () => {
  test.for(['01', '00'])("continues the caller's, whose flags are %s, over all four services", async (flags) => {
    const { caller, deploy, spans } = await deployUnder(await Team.create(platform), flags);
    expect(deploy).toMatchObject({ status: 'succeeded', traceId: caller.traceId });
    expect(servicesOf(spans)).toEqual(SERVICES);
    expect(new Set(idsOf(spans)).size).toBe(spans.length);
    expect(rootsOf(spans)).toMatchObject([{ name: 'POST /v1/deploys', parentSpanId: caller.spanId }]);
  });

  test('is a new one when the traceparent is malformed', async () => {
    const { caller, deploy, spans } = await deployUnder(await Team.create(platform), 'zz');
    expect(deploy.traceId).toMatch(/^(?!0+$)[0-9a-f]{32}$/);
    expect(deploy.traceId).not.toBe(caller.traceId);
    expect(rootsOf(spans).map(({ parentSpanId }) => parentSpanId)).toEqual([undefined]);
  });

  test('has each queue, stage, batch of reviews, apply and wait, under its own service', async () => {
    const team = await Team.create(platform);
    const deploy = await team.install(shop());
    const spans = await traceOf(team, deploy);
    const named = (name) => spans.find((span) => span.name === name)!;
    expect(named('POST /v1/deploys')).toMatchObject({
      kind: SERVER,
      service: 'slipway-api',
      attributes: { 'http.request.method': 'POST', 'http.route': '/v1/deploys', 'http.response.status_code': 202 },
    });
    for (const stage of ['planner', 'preflight', 'applier']) {
      const own = { service: `slipway-${stage}`, parentSpanId: named('POST /v1/deploys').spanId };
      const attributes = { 'slipway.deploy.id': deploy.id, 'messaging.destination.name': stage };
      expect(named(`queue ${stage}`)).toMatchObject({ ...own, kind: INTERNAL, attributes });
      expect(named(`process ${stage}`)).toMatchObject({
        ...own,
        kind: CONSUMER,
        attributes: { ...attributes, 'messaging.operation.name': 'process', 'messaging.operation.type': 'process' },
      });
    }
    const reviews = spans.filter(({ name }) => name.endsWith('/selfsubjectaccessreviews'));
    const batches = spans.filter(({ attributes }) => attributes['slipway.reviews']);
    expect(new Set(reviews.map(({ parentSpanId }) => parentSpanId))).toEqual(new Set(idsOf(batches)));
    expect(batches.length).toBeGreaterThan(0);
    expect(spans.filter(({ name }) => name.startsWith('apply '))).toHaveLength(5);
    expect(named('wait Deployment/web')).toMatchObject({ parentSpanId: named('process applier').spanId });
    expect(named('apply Deployment/web').attributes['slipway.waited_for']).toBe(
      named('wait Job/migrate').attributes['slipway.object'],
    );
    expect(spans.filter((span) => BigInt(span.endTimeUnixNano) < BigInt(span.startTimeUnixNano))).toEqual([]);
    expect(JSON.stringify(spans)).not.toMatch(new RegExp(`correct-horse|${btoa('correct-horse')}|Bearer`));
  });

  test('has every Kubernetes call of the audit log, by its Audit-Id', async () => {
    const team = await Team.create(platform);
    const { result, requests } = await team.audited(() => team.install(shop()));
    const calls = (await traceOf(team, result)).filter(({ kind }) => kind === CLIENT);
    const byAuditId = new Map(calls.map(({ attributes }) => [attributes['k8s.audit.id'], attributes]));
    const { origin, hostname, port } = new URL(platform.sandbox.server);
    // A watch that is closed before it answers has no Audit-Id to record.
    const answered = requests.filter(({ verb, auditId }) => verb !== 'watch' || byAuditId.has(auditId));
    expect(answered.length).toBeGreaterThan(10);
    expect(answered.map(({ auditId }) => byAuditId.get(auditId))).toMatchObject(
      answered.map(({ uri, code }) => ({
        'http.request.method': expect.stringMatching(/^[A-Z]+$/),
        'http.response.status_code': code,
        'url.full': origin + uri,
        'server.address': hostname,
        'server.port': Number(port),
      })),
    );
    expect(calls.filter(({ name }) => name.includes(team.namespace))).toEqual([]);
  });

  test('marks no error on a good install, replacement, repeat, rollback or delete', async () => {
    const team = await Team.create(platform);
    const deploys = [
      await team.install(shop()),
      await team.install(shop('2').slice(0, 4)),
      await team.install(shop('2').slice(0, 4)),
      await team.api.run('POST', '/v1/apps/shop/rollback', {}),
      await team.api.run('DELETE', '/v1/apps/shop'),
    ];
    for (const deploy of deploys) {
      const spans = await traceOf(team, deploy);
      expect([deploy.status, failedIn(spans), rootsOf(spans).length]).toEqual(['succeeded', [], 1]);
    }
  });

  test('marks no error when the identity may not list or watch', async () => {
    const rules = [{ apiGroups: ['*'], resources: ['*'], verbs: ['get', 'create', 'patch'] }];
    const team = await Team.create(platform, { rules });
    expect(failedIn(await traceOf(team, await team.install(shop())))).toEqual([]);
  });

  test('marks only the wait that failed', async () => {
    const team = await Team.create(platform);
    const deploy = await team.deploy([configMap('a'), job('migrate', { pod: { 'sandbox.slipway/fail': 'crash' } })]);
    const spans = await traceOf(team, deploy);
    expect(spans.filter(({ failed }) => failed)).toMatchObject([
      { name: 'wait Job/migrate', attributes: { 'error.type': 'rollout-failed' } },
    ]);
    expect(rootsOf(spans)).toHaveLength(1);
  });

  test('marks each stage that found a reason to reject, with that reason', async () => {
    const team = await Team.create(platform, { rules: [{ apiGroups: [''], resources: ['services'], verbs: ['*'] }] });
    const invalid = service('web', { ports: [{ port: 99_999 }] });
    const errorsOf = async (objects) =>
      (await traceOf(team, await team.reject(objects))).flatMap(({ name, status }) =>
        status.message ? `${name}: ${status.message}` : [],
      );
    const [planner, preflight] = [
      'process planner: invalid-object (Service/web)',
      'process preflight: missing-permissions (ConfigMap/a)',
    ];
    expect(await errorsOf([invalid])).toEqual([planner]);
    expect(await errorsOf([configMap('a')])).toEqual([preflight]);
    expect(await errorsOf([invalid, configMap('a')])).toEqual([planner, preflight]);
  });

  test('has the wait that a cancel cut short', async ({ expect }) => {
    const team = await Team.create(platform);
    const deploy = await team.submit([deployment('web', { pod: { 'sandbox.slipway/hold': 'true' } })]);
    const names = async () => (await traceOf(team, deploy)).map(({ name }) => name);
    await expect.poll(names).toContain('apply Deployment/web');
    await team.api.run('POST', `/v1/deploys/${deploy.id}/cancel`);
    const spans = await traceOf(team, deploy);
    expect(await names()).toContain('wait Deployment/web');
    expect([failedIn(spans), rootsOf(spans).length]).toEqual([[], 1]);
  });

  test('shows a stage and a wait that are still running', async ({ expect }) => {
    const team = await Team.create(platform);
    const deploy = await team.submit([deployment('web', { pod: { 'sandbox.slipway/hold': 'true' } })]);
    const running = async () =>
      (await traceOf(team, deploy))
        .filter(({ attributes }) => attributes['slipway.unfinished'])
        .map(({ name }) => name);
    await expect.poll(running).toEqual(['process applier', 'wait Deployment/web']);
    expect(rootsOf(await traceOf(team, deploy))).toHaveLength(1);
    await team.api.run('POST', `/v1/deploys/${deploy.id}/cancel`);
    expect(await running()).toEqual([]);
  });

  test("counts the wait behind the app's earlier deploy as time in the queue", async ({ expect }) => {
    const team = await Team.create(platform);
    const first = await team.submit([deployment('web', { pod: { 'sandbox.slipway/hold': 'true' } })]);
    const second = await team.submit([configMap('a')]);
    await expect.poll(() => team.get('apps/v1', 'Deployment', 'web')).toBeDefined();
    const cancelledAt = Date.now();
    await team.api.run('POST', `/v1/deploys/${first.id}/cancel`);
    const queue = (await traceOf(team, await team.api.settled(second))).find(({ name }) => name === 'queue planner')!;
    expect(Number(queue.startTimeUnixNano) / 1e6).toBeLessThan(cancelledAt);
    expect(Number(queue.endTimeUnixNano) / 1e6).toBeGreaterThan(cancelledAt);
  });

  test('has a span for each attempt at a call', async () => {
    await using stack = new AsyncDisposableStack();
    const faults = [{ status: 429 }, 'drop'];
    const isWrite = ({ method, url }) => method === 'PATCH' && !url.includes('dryRun');
    const team = await Team.create(
      await startBehindProxy(stack, (request) => (isWrite(request) ? faults.shift() : undefined)),
    );
    const spans = await traceOf(team, await team.install([configMap('a')]));
    const apply = spans.find(({ name }) => name === 'apply ConfigMap/a')!;
    const attempts = spans.filter(({ parentSpanId }) => parentSpanId === apply.spanId);
    expect(
      attempts.map(({ attributes }) => [attributes['http.request.resend_count'], attributes['error.type']]),
    ).toEqual([
      [undefined, '429'],
      [1, expect.stringMatching(/^[A-Z_]+$/)],
      [2, undefined],
    ]);
    expect(failedIn(spans)).toHaveLength(2);
  });
});

/** `slipway serve` in a process of its own, with no OTEL_* variable but those given. */
async function serveWith(stack: AsyncDisposableStack, variables: Record<string, string>) {
  const inherited = Object.keys(process.env).filter((name) => name.startsWith('OTEL_'));
  const backends = await startBackends(stack, { env: variables });
  const program = await startProgram({
    command: process.execPath,
    args: [MAIN, 'serve'],
    install: 'Node',
    env: { ...Object.fromEntries(inherited.map((name) => [name, undefined])), ...backends.env },
    ready: (output) => /listening on \S+\n/.test(output),
  });
  stack.defer(() => program.kill());
  const api = new Rest(/listening on (\S+)/.exec(program.output())![1]!, backends.env.SLIPWAY_ADMIN_TOKEN);
  return { ...backends, program, team: await Team.create({ ...backends, api }) };
}

const otlpTo = (url: string) => ({ OTEL_EXPORTER_OTLP_ENDPOINT: url, OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json' });

describe.concurrent('export', () => {
  test('over OTLP loses no span of 1,000 objects, and leaves out an unsampled trace', async () => {
    await using stack = new AsyncDisposableStack();
    const receiver = await startReceiver(stack);
    const { team, program, env } = await serveWith(stack, {
      ...otlpTo(receiver.url),
      OTEL_RESOURCE_ATTRIBUTES: 'deployment.environment.name=staging',
    });
    const unsampled = await deployUnder(team, '00');
    const objects = Array.from({ length: 1000 }, (_, at) => configMap(`c${at}`));
    const kept = await traceOf(team, await team.install(objects, { app: 'large' }));
    await program.stop();

    expect(servicesOf(unsampled.spans)).toEqual(SERVICES);
    expect(new Set(kept.filter(({ name }) => name.startsWith('apply ')).map(({ name }) => name)).size).toBe(1000);
    expect(kept.filter(({ name }) => name.startsWith('PATCH '))).toHaveLength(2000);
    expect(rootsOf(kept)).toHaveLength(1);
    const essence = (spans) =>
      spans.map((span) => [span.traceId, span.spanId, span.parentSpanId, span.service, span.name].join(' ')).sort();
    expect(essence(receiver.spans)).toEqual(essence(kept));
    const sent = JSON.stringify(receiver.documents);
    expect([sent.includes('staging'), sent.includes(env.SLIPWAY_ENCRYPTION_KEY)]).toEqual([true, false]);
  });

  test('is off with no OTEL_* variable: only Redis and the cluster are connected to', async () => {
    await using stack = new AsyncDisposableStack();
    const witness = `import { subscribe } from 'node:diagnostics_channel';
      subscribe('net.client.socket', ({ socket }) =>
        socket.on('connectionAttempt', (_, port) => console.log('connects to ' + port)));`;
    const { team, program, redis, sandbox } = await serveWith(stack, {
      NODE_OPTIONS: `--import="data:text/javascript,${encodeURIComponent(witness)}"`,
    });
    await deployUnder(team, '01');
    await program.stop();
    const ports = new Set(program.output().match(/(?<=connects to )\d+/g));
    expect(ports).toEqual(new Set([redis.url, sandbox.server].map((url) => new URL(url).port)));
  });

  test('by an unknown exporter is warned of, and spoils no kept trace', async () => {
    await using stack = new AsyncDisposableStack();
    const { team, program } = await serveWith(stack, { OTEL_TRACES_EXPORTER: 'jaeger', OTEL_SERVICE_NAME: 'paas' });
    const spans = await traceOf(team, await team.install([configMap('a')]));
    expect([new Set(idsOf(spans)).size, rootsOf(spans).length]).toEqual([spans.length, 1]);
    expect(program.output()).toContain('paas-api exports no spans: OTEL_TRACES_EXPORTER takes otlp');
  });

  test('to a collector that never answers holds up neither a deploy nor the shutdown', async ({ expect }) => {
    await using stack = new AsyncDisposableStack();
    let asked = 0;
    const { team, program } = await serveWith(stack, {
      ...otlpTo(await serveOnLoopback(stack, () => asked++)),
      // Longer than the test may take, so any wait for the collector fails it.
      OTEL_EXPORTER_OTLP_TIMEOUT: '600000',
      OTEL_BSP_EXPORT_TIMEOUT: '600000',
      OTEL_BSP_SCHEDULE_DELAY: '10',
    });
    await team.install([configMap('a')]);
    await expect.poll(() => asked).toBeGreaterThanOrEqual(SERVICES.length);
    await team.install([configMap('b')]);
    await program.stop();
    expect(await program.exited).toBe(0);
  });

  test('reaches Jaeger whole, with its services and its error', async ({ expect }) => {
    await using stack = new AsyncDisposableStack();
    const { queryUrl, zipkinUrl } = await startJaeger(stack);
    const { team } = await serveWith(stack, {
      OTEL_TRACES_EXPORTER: 'zipkin',
      OTEL_EXPORTER_ZIPKIN_ENDPOINT: zipkinUrl,
      OTEL_BSP_SCHEDULE_DELAY: '100',
    });
    const deploy = await team.deploy([job('migrate', { pod: { 'sandbox.slipway/fail': 'crash' } })]);
    const kept = await traceOf(team, deploy);
    const stored = async () => {
      const [trace] = (await (await fetch(`${queryUrl}/api/traces/${deploy.traceId}`)).json()).data ?? [];
      return trace?.spans.map(({ spanID, processID, references, tags }) => ({
        spanId: spanID,
        parentSpanId: references[0]?.spanID,
        service: trace.processes[processID].serviceName,
        failed: tags.some(({ key }) => key === 'error'),
      }));
    };
    const essence = (spans = []) =>
      spans.map((span) => [span.spanId, span.parentSpanId, span.service, span.failed].join(' ')).sort();
    await expect.poll(async () => essence(await stored())).toEqual(essence(kept));
    expect([servicesOf(kept), failedIn(kept)]).toEqual([SERVICES, ['wait Job/migrate']]);
  });
});
