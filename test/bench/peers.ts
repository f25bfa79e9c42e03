import { execFile, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Site } from './rig.ts';

export type Operation = 'deploy' | 'checked' | 'plan' | 'rollback' | 'delete';

export interface Peer {
  name: string;
  /** The commands that do it, given the app's name and its chart. `deploy` has every check off, `checked` all on. */
  commands: (app: string, chart: string) => Partial<Record<Operation, string[][]>>;
}

const manifestsIn = (chart: string) => join(chart, 'templates', 'all.yaml');

const kubectl: Peer = {
  name: 'kubectl',
  commands(_app, chart) {
    const apply = ['apply', '--server-side', '-f', manifestsIn(chart)];
    return {
      deploy: [[...apply, '--validate=false']],
      checked: [[...apply, '--dry-run=server'], apply],
      plan: [['diff', '--server-side', '-f', manifestsIn(chart)]],
      delete: [['delete', '--wait=false', '-f', manifestsIn(chart)]],
    };
  },
};

/** Its server dry run sends no objects, so it has no checked form and no plan. */
const helm: Peer = {
  name: 'helm',
  commands: (app, chart) => ({
    deploy: [['upgrade', '--install', app, chart, '--disable-openapi-validation']],
    rollback: [['rollback', app]],
    delete: [['uninstall', app]],
  }),
};

const kapp: Peer = {
  name: 'kapp',
  commands(app, chart) {
    const deploy = ['deploy', '-a', app, '-f', manifestsIn(chart), '-y', '--wait=false'];
    return {
      deploy: [deploy],
      checked: [[...deploy, '--preflight', 'PermissionValidation']],
      plan: [[...deploy, '--diff-run', '--diff-changes']],
      delete: [['delete', '-a', app, '-y', '--wait=false']],
    };
  },
};

export const PEERS = [kubectl, helm, kapp].filter(({ name }) => !spawnSync(name, ['--help']).error);

/** One folder serves every peer: Helm takes it as a chart, the others take the file in it. */
export function writeChart({ dir }: Site, app: string, manifests: string): string {
  const chart = join(dir, app);
  mkdirSync(join(chart, 'templates'), { recursive: true });
  writeFileSync(join(chart, 'Chart.yaml'), `apiVersion: v2\nname: ${app}\nversion: 1.0.0\n`);
  writeFileSync(manifestsIn(chart), manifests);
  return chart;
}

/** `kubectl diff` exits with 1 when there are changes, and its dry run refuses a binding to a new role. */
const MAY_FAIL = ['diff', '--dry-run=server'];

export async function runCommands(program: string, commands: string[][], { env }: Pick<Site, 'env'>): Promise<void> {
  for (const args of commands) {
    await promisify(execFile)(program, args, { env, maxBuffer: 2 ** 30 }).catch((error) => {
      if (!args.some((arg) => MAY_FAIL.includes(arg))) throw error;
    });
  }
}
