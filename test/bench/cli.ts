import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { runCommands } from './peers.ts';
import type { Site } from './rig.ts';

const ROOT = join(import.meta.dirname, '../..');

/** Builds the package's bundle, and gives a way to run its `slipway` against the site's server. */
export function packagedCli() {
  execFileSync('pnpm', ['run', 'build'], { cwd: ROOT, stdio: 'ignore' });
  return ({ env, team }: Site, args: string[]) =>
    runCommands(process.execPath, [[join(ROOT, 'dist/slipway.js'), ...args]], {
      env: { ...env, SLIPWAY_URL: team.api.url, SLIPWAY_TOKEN: team.api.token },
    });
}
