import { hash } from 'node:crypto';
import { appendFileSync, existsSync, globSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { UsageError, type Need } from '@slipway/cli';
import { Clusters } from '@slipway/cluster';
import { NamespaceName } from '@slipway/contract';
import { readSettings, SetupError } from '../settings.ts';

/** One namespace of one cluster. Its directory is a data directory, and so an installation, of its own. */
export interface Place {
  directory: string;
  server: string;
  namespace: string;
  /** How this command reaches the cluster. Absent if it has no need to. */
  access?: Access | undefined;
}

interface Access {
  context: string;
  kubeconfig: string | undefined;
}

const DEPLOYS = 'deploys';
const PLACE = 'place.json';

export function findPlace(need: Need): Place {
  const dataDir = need.dataDir ?? process.env['SLIPWAY_DATA_DIR'];
  const root = join(readSettings({ SLIPWAY_DATA_DIR: dataDir }).SLIPWAY_DATA_DIR, 'local');
  if (need.of === 'rules') return { directory: join(root, 'none'), server: '', namespace: 'default' };
  if (need.deploy) return placeOfDeploy(root, need.deploy, need);
  const { server, namespace: usual, access } = lookUp(need);
  const namespace = need.namespace ?? usual;
  if (!NamespaceName.safeParse(namespace).success)
    throw new UsageError(`"${namespace}" is not the name of a namespace`);
  return { directory: join(root, hash('sha256', server).slice(0, 16), namespace), server, namespace, access };
}

function lookUp({ context, kubeconfig }: Partial<Access>): Omit<Place, 'directory'> {
  const found = new Clusters({ kubeconfig, maxRequests: 1, patienceMs: 0 }).describeContext(context);
  if (!found)
    throw new SetupError(
      context === undefined
        ? `${whyNoContext(kubeconfig)}, or set SLIPWAY_URL to use a server. "slipway demo" starts a cluster to try things on`
        : `The kubeconfig has no context "${context}"`,
    );
  const server = (URL.parse(found.server)?.href ?? found.server).replace(/\/+$/, '');
  return {
    server,
    namespace: found.namespace,
    access: { context: found.name, kubeconfig: kubeconfig && resolve(kubeconfig) },
  };
}

function whyNoContext(kubeconfig: string | undefined): string {
  const files = kubeconfigFiles(kubeconfig);
  return anyExists(files)
    ? `The kubeconfig ${files} has no current context. Give --context`
    : `There is no kubeconfig at ${files}. Give --kubeconfig`;
}

export function anyExists(files: string): boolean {
  return files.split(delimiter).some((file) => existsSync(file));
}

/** Where kubectl would look, in the form of `KUBECONFIG`. */
export function kubeconfigFiles(given: string | undefined): string {
  return given ?? process.env['KUBECONFIG'] ?? join(homedir(), '.kube', 'config');
}

/** An earlier deploy goes on only against the cluster that it was planned for, whatever the current context is by now. */
function placeOfDeploy(root: string, id: string, need: Need): Place {
  const lists = globSync(`*/*/${DEPLOYS}`, { cwd: root }).map((path) => join(root, path));
  const list = lists.find((path) => readFileSync(path, 'utf8').includes(id));
  if (!list) throw new SetupError(`There is no deploy ${id} in ${root}. For one on a server, set SLIPWAY_URL`);
  const { access: before, ...kept } = JSON.parse(readFileSync(join(dirname(list), PLACE), 'utf8')) as Place;
  const place = { ...kept, directory: dirname(list) };
  if (need.of !== 'workers') return place;
  const { server, access } = lookUp((need.context ?? need.kubeconfig) ? need : { ...before });
  if (server !== place.server)
    throw new UsageError(
      `The deploy is for ${place.server}, but the context "${access?.context}" is for ${server}. Give --context`,
    );
  return { ...place, access };
}

export function rememberDeploy(place: Place, id: string): void {
  if (place.access || !existsSync(join(place.directory, PLACE))) writeWhole(join(place.directory, PLACE), place);
  appendFileSync(join(place.directory, DEPLOYS), `${id}\n`);
}

/** Another command may be reading. */
export function writeWhole(path: string, value: object): void {
  writeFileSync(`${path}.${process.pid}`, JSON.stringify(value), { mode: 0o600 });
  renameSync(`${path}.${process.pid}`, path);
}
