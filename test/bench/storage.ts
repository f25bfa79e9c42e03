import { Redis } from 'ioredis';
import { benchmarkApp } from '../support/benchmark-app.ts';
import { printTable } from './report.ts';
import { deploy, startRig } from './rig.ts';

/** What Redis holds for an app after an install and a change, by the kind of key. */
export async function storage(): Promise<void> {
  await using stack = new AsyncDisposableStack();
  const rig = await startRig(stack);
  const redis = stack.adopt(new Redis(rig.redis.url), (each) => each.disconnect());
  const kiB = async (pattern: string) => {
    const sizes = await Promise.all((await redis.keys(pattern)).map((key) => redis.memory('USAGE', key, 'SAMPLES', 0)));
    return String(Math.round(sizes.reduce((sum, size) => sum + size, 0) / 1024));
  };
  const rows = [];
  for (const services of [1, 5, 143]) {
    const site = await rig.newSite();
    const deploys = [];
    for (const version of [1, 2, 2])
      deploys.push(
        await deploy(
          site,
          benchmarkApp(services, () => version),
        ),
      );
    const patterns = [
      `slipway:app:${site.namespace}:shop`,
      `slipway:revision:${site.namespace}:shop:1`,
      ...deploys.map(({ id }) => `slipway:deploy:${id}*`),
    ];
    rows.push([String(services * 7), ...(await Promise.all(patterns.map(kiB)))]);
  }
  printTable('Held in Redis: KiB', [
    ['Objects', 'Inventory', 'A revision', 'An install', 'A change to all', 'An unchanged deploy'],
    ...rows,
  ]);
}
