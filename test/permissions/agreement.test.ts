import * as fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { unique, usePlatform } from '../support/platform.ts';
import { Team } from '../support/team.ts';
import { changesBetween, orderings, performByHand } from './by-hand.ts';
import { cases, instantiate, type Case } from './cases.ts';

const platform = usePlatform();
const drawn = await fc.sample(cases, {
  seed: Number(process.env.SLIPWAY_SEED ?? 1),
  numRuns: Number(process.env.SLIPWAY_CASES ?? 48),
});
const verdicts = { succeeded: 0, rejected: 0 };

/** The case in a namespace of its own, with the app's earlier revision in place. */
async function stage(each: Case) {
  const namespace = unique('case');
  const { setup, scaffold, before, after } = instantiate(each, namespace);
  await platform.kube.apply([...setup, scaffold], { namespace });
  const team = await Team.register(platform, namespace);
  await team.authorizerCaughtUp();
  await team.install(before, { takeOver: true, wait: false });
  await platform.kube.delete(scaffold.apiVersion, scaffold.kind, namespace, scaffold.metadata.name);
  await team.authorizerCaughtUp();
  return { team, after, ...changesBetween(before, after) };
}

describe.concurrent('the preflight agrees with really running the deploy', () => {
  test.for(drawn.map((each, at) => [at, each] as const))('in random case %i', async ([, each]) => {
    const { team, after, risky } = await stage(each);
    const options = { wait: each.wait, timeoutSeconds: 60 };
    const { result, writes } = await team.audited(() => team.deploy(after, options));
    const context = JSON.stringify({ each, problems: result.problems, missing: result.missingPermissions });
    // A pass has been really run already: it is false if the deploy then failed.
    expect(['succeeded', 'rejected'], context).toContain(result.status);
    verdicts[result.status]++;
    if (result.status === 'succeeded') return;

    expect(writes).toEqual([]);
    for (const order of orderings([...risky.keys()])) {
      const twin = await stage(each);
      expect(
        await performByHand(
          platform,
          twin.team,
          twin.changes,
          order.map((at) => twin.risky[at]!),
        ),
        context,
      ).toBe(false);
    }
    await platform.kube.apply(result.grantManifest!);
    await team.authorizerCaughtUp();
    const granted = await team.deploy(after, options);
    expect(granted.status, context + JSON.stringify([granted.problems, granted.missingPermissions])).toBe('succeeded');
  });
});

afterAll(() => {
  console.log(verdicts);
  expect(Math.min(verdicts.succeeded, verdicts.rejected)).toBeGreaterThan(drawn.length / 8);
});
