import type { SlipwayClient } from '@slipway/client';
import type { ClusterRequest, Role } from '@slipway/contract';
import type { Command } from 'commander';
import type { Context } from '../context.ts';
import { readText } from '../files.ts';
import { choice, duration, list, name, withExamples } from '../flags.ts';
import { listOr } from '../views/lists.ts';
import { asAdmin, type Answer } from './admin.ts';
import { ROLES } from './tenant.ts';

interface Flags extends ClusterRequest {
  tenant: string;
  role?: Role;
  expiresIn?: number;
}

function subcommand(group: Command, usage: string, description: string): Command {
  return group.command(usage).description(description).requiredOption('-t, --tenant <name>', 'the tenant', name);
}

async function listTokens(client: SlipwayClient, { tenant }: Flags): Promise<Answer> {
  const items = await client.listTokens(tenant);
  const rows = items.map(({ id, role, createdAt, expiresAt = 'never' }) => [id, role, createdAt, expiresAt]);
  return [{ items }, listOr('No tokens.', ['ID', 'ROLE', 'CREATED', 'EXPIRES'], rows)];
}

export function addTokenCommands(program: Command, context: Context): void {
  const group = withExamples(
    program.command('token').description("create, list and revoke a tenant's tokens"),
    'slipway token create -t acme --role read --expires-in 30d',
  );
  const create = subcommand(group, 'create', 'print a new token, which is shown this once')
    .addOption(choice('--role <role>', 'what it may do', ROLES).default('deploy'))
    .option('--expires-in <duration>', 'default: never', duration);
  asAdmin(context, create, async (client, { tenant, role, expiresIn }: Flags) => {
    const made = await client.createToken(tenant, { role, expiresInSeconds: expiresIn });
    context.note(`The ${made.role} token ${made.id} is shown this once.`);
    return [made, [made.token]];
  });
  asAdmin(context, subcommand(group, 'list', 'list tokens'), listTokens);
  const revoke = subcommand(group, 'revoke', 'revoke a token').argument('<id>', 'its id', name);
  asAdmin(context, revoke, async (client, id: string, { tenant }: Flags) => {
    await client.revokeToken(tenant, id);
    return [{}, [`Revoked ${id}.`]];
  });
}

async function setCluster(client: SlipwayClient, cluster: string, flags: Flags): Promise<Answer> {
  const { tenant, context, namespaces, clusterScope } = flags;
  const kubeconfig = flags.kubeconfig && (await readText(flags.kubeconfig));
  const info = await client.putCluster(tenant, cluster, { kubeconfig, context, namespaces, clusterScope });
  return [info, [`Registered ${info.server} as ${cluster}.`]];
}

async function listClusters(client: SlipwayClient, { tenant }: Flags): Promise<Answer> {
  const items = await client.listClusters(tenant);
  const rows = items.map((each) => [
    each.name,
    each.server,
    each.context ?? '-',
    each.namespaces?.join(',') ?? "(tenant's)",
    each.clusterScope === undefined ? "(tenant's)" : each.clusterScope ? 'cluster' : 'namespace',
  ]);
  return [{ items }, listOr('No clusters.', ['CLUSTER', 'SERVER', 'CONTEXT', 'NAMESPACES', 'SCOPE'], rows)];
}

export function addClusterCommands(program: Command, context: Context): void {
  const group = withExamples(
    program.command('cluster').description('register the clusters that a tenant may deploy to'),
    'slipway cluster set staging -t acme --kubeconfig staging.yaml',
  );
  const named = (verb: string, description: string): Command =>
    subcommand(group, verb, description).argument('<name>', 'what --cluster calls it', name);
  const set = named('set', 'register a cluster, or replace its registration')
    .option('--kubeconfig <file>', 'upload this one, with inline credentials; - is standard input')
    .option('--context <name>', "or use this context of the server's own kubeconfig")
    .option('--namespaces <names>', "instead of the tenant's", list)
    .option('--cluster-scope', 'allow cluster-scoped objects, whatever the tenant has')
    .option('--no-cluster-scope', 'refuse them');
  asAdmin(context, set, setCluster);
  asAdmin(context, subcommand(group, 'list', 'list clusters'), listClusters);
  asAdmin(
    context,
    named('delete', 'forget a cluster; nothing on it is deleted'),
    async (client, cluster: string, { tenant }: Flags) => {
      await client.deleteCluster(tenant, cluster);
      return [{}, [`Forgot ${cluster}.`]];
    },
  );
}
