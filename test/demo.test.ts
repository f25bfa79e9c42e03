import { readdirSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { describe, test } from 'vitest';
import { asYaml, hasPty, slipway, start, useFolders } from './support/cli.ts';
import { service, workload } from './support/objects.ts';
import { claim } from './support/rollouts.ts';

const folder = useFolders();

describe.concurrent('slipway demo', () => {
  test('tells its story and exits, leaving nothing', async ({ expect }) => {
    const TMPDIR = folder();
    const { code, stdout, stderr } = await slipway(['demo'], { env: { TMPDIR, HOME: TMPDIR } });
    expect([code, stderr, readdirSync(TMPDIR)]).toEqual([0, '', []]);
    expect(stdout).toMatch(/create +secrets[^]*rejected in[^]* [1-9]\d* access reviews and 0 writes[^]*succeeded in/);
    expect(stdout).toMatch(/s of .* s waiting for Deployment\/web, which waited for Job\/migrate/);
  });

  test('leaves nothing when it is interrupted while starting', async ({ expect }) => {
    const TMPDIR = folder();
    const demo = start(['demo'], { env: { TMPDIR } });
    await demo.sees(/Starting/);
    demo.child.kill('SIGINT');
    expect([(await demo.ended).code, readdirSync(TMPDIR)]).toEqual([130, []]);
  });

  test.skipIf(!hasPty)(
    "stays up in a terminal for a newcomer's own folder, until Ctrl-C",
    async ({ expect, onTestFinished }) => {
      const TMPDIR = folder();
      const demo = start(['demo'], { env: { TMPDIR }, pty: true });
      onTestFinished(() => void demo.child.kill());
      const text = stripVTControlCharacters((await demo.sees(/Your turn[^]*Ctrl-C/))[0]);
      const env = Object.fromEntries([...text.matchAll(/ ([A-Z_]+)=(\S+)/g)].map(([, name, value]) => [name, value]));
      const own = folder({ 'db.yaml': asYaml(workload('StatefulSet', 'db'), service('db'), claim('data')) });
      const [asTenant, alone] = text.match(/deploy -a .*-f/g)!.map((line) => [...line.split(' '), own, '--timeout=1m']);
      expect((await slipway(asTenant!, { env })).code).toBe(0);
      expect((await slipway(alone!, { env: { KUBECONFIG: env.KUBECONFIG, HOME: folder() } })).code).toBe(0);
      demo.type('\x03');
      expect([(await demo.ended).code, readdirSync(TMPDIR)]).toEqual([0, []]);
      await expect(fetch(env.SLIPWAY_URL)).rejects.toThrow('fetch failed');
    },
  );
});
