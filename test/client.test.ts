import { ApiError, ConnectionError, SlipwayClient, type Fetch } from '@slipway/client';
import { freePort } from '@slipway/processes';
import { startRelay } from '@slipway/sandbox';
import { describe, expect, test } from 'vitest';
import { configMap, deployment } from './support/objects.ts';
import { usePlatform } from './support/platform.ts';
import { Team } from './support/team.ts';

const platform = usePlatform();

async function setUp(options = {}) {
  const team = await Team.create(platform);
  return { team, client: new SlipwayClient({ url: team.api.url, token: team.api.token, ...options }) };
}

describe.concurrent('the client', () => {
  test('submits once, although the first answer is lost', async ({ expect }) => {
    let sent = 0;
    const lossy: Fetch = async (url, init) => {
      const response = await fetch(url, init);
      if (init.method === 'POST' && ++sent === 1) throw new TypeError('connection reset');
      return response;
    };
    const { team, client } = await setUp({ fetch: lossy });
    const { id } = await client.deploy(team.body([configMap('a')]));
    expect((await client.waitFor(id)).status).toBe('succeeded');
    expect([sent, (await client.listDeploys()).items.length]).toEqual([2, 1]);
  });

  test('gives each event once across dropped connections', async ({ expect, onTestFinished }) => {
    const relay = await startRelay({ target: platform.api.url, delayMs: 0 });
    onTestFinished(() => relay.close());
    const { team, client } = await setUp({ url: relay.url });
    const deploy = await team.submit([deployment('web', { pod: { 'sandbox.slipway/delay-ms': '800' } })]);
    const seen = [];
    for await (const event of client.events(deploy.id)) {
      seen.push(event);
      relay.dropConnections();
    }
    expect(seen).toEqual(await team.api.events(deploy));
    expect(await Array.fromAsync(client.events(deploy.id, { lastEventId: seen.at(-2).id }))).toEqual(seen.slice(-1));
  });

  test('stops following when told to', async ({ expect }) => {
    const { team, client } = await setUp();
    const { id } = await team.deploy([configMap('a')], { mode: 'approve' });
    const stop = new AbortController();
    const follow = async () => {
      for await (const _ of client.events(id, stop)) stop.abort(new Error('enough'));
    };
    await expect(follow()).rejects.toThrow('enough');
  });

  test('keeps big integers', async ({ expect }) => {
    const { team, client } = await setUp();
    const web = (seconds: string) =>
      JSON.stringify(deployment('web', { podSpec: { terminationGracePeriodSeconds: 777 } })).replace('777', seconds);
    await team.install(web('30'), { wait: false });
    const { changes } = await client.getPlan((await team.deploy(web('9007199254740993'), { mode: 'plan' })).id);
    expect(JSON.stringify(changes[0].fields)).toContain('"after":9007199254740993');
  });

  test('rejects with typed errors', async ({ expect }) => {
    const { team, client } = await setUp();
    const refusal = await client.deploy(team.body('', { timeoutSeconds: 0 })).catch((error) => error);
    expect(refusal).toBeInstanceOf(ApiError);
    expect(refusal.problem).toMatchObject({ status: 400, errors: [{ field: 'timeoutSeconds' }] });
    const away = new SlipwayClient({ url: `http://127.0.0.1:${await freePort()}`, retries: 1 });
    await expect(away.me()).rejects.toBeInstanceOf(ConnectionError);
  });
});

test('the client waits out a 503', async () => {
  let restarting: Promise<void> | undefined;
  const statuses: number[] = [];
  const watching: Fetch = async (url, init) => {
    const response = await fetch(url, init);
    statuses.push(response.status);
    restarting ??= platform.redis.restart();
    return response;
  };
  const { client } = await setUp({ fetch: watching });
  await platform.redis.stop();
  expect(await client.listApps()).toEqual([]);
  expect([statuses[0], statuses.at(-1)]).toEqual([503, 200]);
});

test('the client has a method for every route', async () => {
  const called = new Set<string>();
  const recording: Fetch = async (url, { method }) => {
    called.add(`${method} ${new URL(url).pathname}`);
    throw new Error('recorded');
  };
  const client = new SlipwayClient({ url: platform.api.url, fetch: recording, retries: 0 });
  for (const name of Object.getOwnPropertyNames(SlipwayClient.prototype).slice(1)) {
    const call = client[name]('x', 'x');
    await (call.next?.() ?? call).catch(() => {});
  }
  const { paths } = await platform.api.send('GET', '/openapi.json');
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replaceAll(/{\w+}/g, 'x')}`),
  );
  expect([...called].sort()).toEqual(routes.sort());
});
