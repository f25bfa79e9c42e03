import { setTimeout as delay } from 'node:timers/promises';
import { isFinal } from '@slipway/contract';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { SERVICES, startFleet, type Fleet } from '../support/fleet.ts';
import { configMap, deployment, job } from '../support/objects.ts';
import { Rest } from '../support/rest.ts';
import { Team } from '../support/team.ts';

/** The full run is `SLIPWAY_CHAOS=full bin/test test/faults/chaos.test.ts`. */
const size =
  process.env.SLIPWAY_CHAOS === 'full'
    ? { tenants: 10, deploys: 200, kills: 30 }
    : { tenants: 3, deploys: 24, kills: 4 };
const seed = Number(process.env.SLIPWAY_SEED ?? 1);
const APPS = ['shop', 'blog'];

/** Each version has an object of its own, which the next must prune, and a Job that must run once. */
function manifestsOf(app: string, version: number) {
  return [
    configMap(`${app}-state`, { version: String(version) }),
    configMap(`${app}-only-${version}`),
    job(`${app}-job-${version}`),
    deployment(app, {
      container: { image: `example.test/app:${version}` },
      pod: { 'sandbox.slipway/delay-ms': '300' },
    }),
  ];
}

/** As a careful caller does: through any API, again and again, under one idempotency key. */
async function insist(fleet: Fleet, team: Team, ...request: Parameters<Rest['request']>) {
  const fronts = fleet.members.filter(({ service }) => service === 'api');
  for (let attempt = 0; ; attempt++) {
    const answer = await new Rest(fronts[attempt % fronts.length]!.url, team.api.token)
      .request(...request)
      .catch(() => undefined);
    if (answer && answer.status < 300) return answer.body;
    if (answer && answer.status !== 503) throw new Error(`${request[1]} gave ${answer.text}`);
    await delay(100);
  }
}

test(
  `${size.deploys} deploys all succeed, in order, while services and Redis are killed`,
  { timeout: 1_200_000 },
  async () => {
    await using stack = new AsyncDisposableStack();
    const fleet = await startFleet(stack, { services: [...SERVICES, ...SERVICES] });
    const teams = await Promise.all(Array.from({ length: size.tenants }, () => Team.create(fleet)));
    const mark = await fleet.audit.mark();
    const strike = fc.record({
      afterMs: fc.integer({ min: 200, max: 2500 }),
      victim: fc.integer({ min: -1, max: fleet.members.length - 1 }),
    });
    const strikes = await fc.sample(fc.noBias(strike), { seed, numRuns: size.kills });
    // Whatever the seed, Redis and an applier are among the victims.
    [strikes[1]!.victim, strikes[2]!.victim] = [SERVICES.indexOf('applier'), -1];

    let struck = 0;
    const havoc = (async () => {
      for (const { afterMs, victim } of strikes) {
        await delay(afterMs);
        await (fleet.members[victim]?.program ?? fleet.redis).kill();
        await (fleet.members[victim]?.start() ?? fleet.redis.restart());
        struck++;
      }
    })();
    const versions = size.deploys / teams.length / APPS.length;
    const lines = await Promise.all(
      teams.flatMap((team) =>
        APPS.map(async (app) => {
          const ids: string[] = [];
          for (let version = 1; version <= versions; version++) {
            // In pairs, so that lines form, and spread over the strikes, so that each finds work under way.
            while (struck < Math.floor((Math.floor((version - 1) / 2) * 2 * size.kills) / versions)) await delay(50);
            const body = team.body(manifestsOf(app, version), { app });
            ids.push(
              (await insist(fleet, team, 'POST', '/v1/deploys', body, { 'idempotency-key': `${app} ${version}` })).id,
            );
          }
          return { team, app, ids };
        }),
      ),
    );
    await havoc;

    for (const { team, app, ids } of lines) {
      let previousEnd = '';
      for (const id of ids) {
        let deploy;
        do deploy = await insist(fleet, team, 'GET', `/v1/deploys/${id}?waitSeconds=30`);
        while (!isFinal(deploy.status));
        expect(deploy.status, JSON.stringify(deploy.problems)).toBe('succeeded');
        const started = (await team.api.events(deploy)).find(({ status }) => status === 'planning').at;
        expect(started >= previousEnd).toBe(true);
        previousEnd = deploy.finishedAt;
      }
      expect((await team.api.send('GET', `/v1/deploys?app=${app}`)).items.map(({ id }) => id)).toEqual(
        ids.toReversed(),
      );
      const live = await Promise.all(
        [
          ['v1', 'ConfigMap'],
          ['batch/v1', 'Job'],
          ['apps/v1', 'Deployment'],
        ].map(([version, kind]) => fleet.kube.list(version!, kind!, team.namespace, `slipway/app=${app}`)),
      );
      const byName = (objects) => objects.toSorted((a, b) => a.metadata.name.localeCompare(b.metadata.name));
      const last = manifestsOf(app, versions).map(({ apiVersion: _version, kind: _kind, ...content }) => content);
      expect(byName(live.flat())).toMatchObject(byName(last));
    }

    // The cluster's own record: no version wrote after a later one had, and no Job was created twice.
    const writes = (await fleet.audit.since(mark)).filter(
      ({ userAgent, verb, dryRun, code }) => userAgent === 'slipway' && verb === 'patch' && !dryRun && code < 300,
    );
    for (const { team, app } of lines) {
      const own = writes.filter(
        ({ namespace, name }) => namespace === team.namespace && /^\w+-(only|job)-/.test(name) && name.startsWith(app),
      );
      const order = own.map(({ name }) => Number(name.split('-').at(-1)));
      expect(order).toEqual(order.toSorted((a, b) => a - b));
      expect(own.filter(({ resource, code }) => resource === 'jobs' && code === 201)).toHaveLength(versions);
    }
  },
);
