import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, withFreePorts } from '@slipway/processes';
import { startApiServer, startControllers, startEtcd } from './control-plane.ts';
import { type Home, prepareHome } from './files.ts';
import { kubeconfigFor } from './kubeconfig.ts';
import { loopbackUrl } from './loopback.ts';
import { startNode } from './node/node.ts';
import type { Sandbox, SandboxInfo, SandboxOptions } from './types.ts';

/** Starts a real control plane on loopback, with a simulated node. No container ever runs. */
export async function startSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const { controllers = 'all', authorizationWebhookUrl } = options;
  if (authorizationWebhookUrl) loopbackUrl(authorizationWebhookUrl, 'authorizationWebhookUrl');
  await using cleanups = new AsyncDisposableStack();
  const dir = await mkdtemp(join(tmpdir(), 'slipway-sandbox-'));
  cleanups.defer(() => rm(dir, { recursive: true, force: true }));
  const home = await prepareHome(dir, authorizationWebhookUrl);

  // The data is thrown away, so nothing gains from a graceful stop.
  const etcd = cleanups.adopt(await startEtcd(home), ({ program }) => program.kill());
  const api = await withFreePorts(async () => {
    const server = `https://127.0.0.1:${await freePort()}`;
    return { server, program: await startApiServer(home, etcd.url, server, options) };
  });
  cleanups.defer(() => api.program.kill());
  const info = await publish(home, api.server);
  if (controllers !== 'none') {
    cleanups.adopt(await startControllers(home, api.server, controllers === 'all'), (program) => program.kill());
  }
  if (controllers === 'all') {
    cleanups.use(await startNode({ ...info, adminToken: home.tokens.node }, await readFile(home.paths.certificateKey)));
  }

  const running = cleanups.move();
  return {
    info,
    stop: () => running.disposeAsync(),
    async restartApiServer() {
      await api.program.kill();
      api.program = await withFreePorts(() => startApiServer(home, etcd.url, api.server, options));
    },
  };
}

async function publish({ paths, tokens }: Home, server: string): Promise<SandboxInfo> {
  const ca = await readFile(paths.certificate, 'utf8');
  for (const user of ['admin', 'slipway', 'controllers'] as const) {
    await writeFile(paths[`${user}Kubeconfig`], kubeconfigFor({ server, ca, token: tokens[user] }), { mode: 0o600 });
  }
  const { adminKubeconfig: kubeconfig, slipwayKubeconfig, auditLog } = paths;
  return { server, ca, adminToken: tokens.admin, kubeconfig, slipwayKubeconfig, auditLog };
}
