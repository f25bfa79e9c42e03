import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { kubeconfigFor, startRelay, type SandboxOptions } from '@slipway/sandbox';
import { benchmarkApp, DEPLOYER_RULES } from '../support/benchmark-app.ts';
import { startFleet } from '../support/fleet.ts';
import { Rest } from '../support/rest.ts';
import { Team, type TeamOptions } from '../support/team.ts';

export interface RigOptions {
  roundTripMs?: number;
  controllers?: SandboxOptions['controllers'];
  services?: string[];
}

/** A sandbox of its own and Slipway on it. Every tool reaches the API server by the same way. */
export async function startRig(
  stack: AsyncDisposableStack,
  { roundTripMs = 0, controllers = 'no-workloads', services = ['all'] }: RigOptions = {},
) {
  const fleet = await startFleet(stack, { services: [], ownSandbox: { controllers } });
  const { ca, adminToken } = fleet.sandbox;
  const relay =
    roundTripMs > 0 &&
    stack.adopt(await startRelay({ target: fleet.sandbox.server, delayMs: roundTripMs }), (each) => each.close());
  const server = relay ? relay.url : fleet.sandbox.server;
  const writeKubeconfig = (name: string, token: string, namespace?: string) => {
    writeFileSync(join(fleet.dir, name), kubeconfigFor({ server, ca, token, namespace }));
    return join(fleet.dir, name);
  };
  const env = { SLIPWAY_KUBECONFIG: writeKubeconfig('home', adminToken), SLIPWAY_LOG_LEVEL: 'info' };
  const addService = (service: string) => fleet.add(service, env);
  const members = await Promise.all(services.map(addService));
  const platform = { ...fleet, api: new Rest(members[0]!.url, fleet.api.token) };

  /** A new namespace and tenant, so that nothing of an earlier round is cached but what a long-running service has. */
  async function newSite(options: TeamOptions = {}) {
    const team = await Team.create(platform, { rules: DEPLOYER_RULES, ...options });
    const { namespace } = team;
    const token = await fleet.kube.token(namespace, 'deployer');
    const dir = join(fleet.dir, namespace);
    mkdirSync(dir);
    // kubectl and Helm keep discovery under the home directory, which all sites share.
    const peerEnv = {
      ...process.env,
      HOME: fleet.dir,
      KUBECONFIG: writeKubeconfig(`${namespace}.kubeconfig`, token, namespace),
    };
    return { team, namespace, dir, env: peerEnv, connection: { server, ca, token } };
  }

  return { ...platform, members, addService, newSite };
}

export type Rig = Awaited<ReturnType<typeof startRig>>;
export type Site = Awaited<ReturnType<Rig['newSite']>>;

/** Submits, waits, and throws unless it ends as it should. */
export async function mustRun({ team }: Site, method: string, path: string, body?: object) {
  const deploy = await team.api.run(method, path, body);
  if (deploy.status !== 'succeeded' && deploy.status !== 'planned')
    throw new Error(`${deploy.status}: ${JSON.stringify(deploy.problems.slice(0, 3))}`);
  return deploy;
}

export function deploy(site: Site, manifests: string | object[], options = {}) {
  return mustRun(site, 'POST', '/v1/deploys', site.team.body(manifests, { wait: false, ...options }));
}

/** A service that has been running has compiled its code and opened its connections. */
export async function warmUp(rig: Rig): Promise<void> {
  const site = await rig.newSite();
  for (const version of [1, 1, 2, 2, 3, 3])
    await deploy(
      site,
      benchmarkApp(60, () => version, 'warm'),
    );
  for (let round = 0; round < 20; round++)
    await deploy(
      site,
      benchmarkApp(2, () => round >> 1, 'small'),
      { app: 'small' },
    );
  await rig.api.send('DELETE', `/v1/tenants/${site.namespace}`);
}
