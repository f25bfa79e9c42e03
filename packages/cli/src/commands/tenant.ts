import { ApiError, type SlipwayClient } from '@slipway/client';
import type { OidcTrust, Role, Tenant, TenantSettings } from '@slipway/contract';
import { InvalidArgumentError, type Command } from 'commander';
import type { Context } from '../context.ts';
import { EXIT, UsageError } from '../exit.ts';
import { choice, list, name, whole, withExamples } from '../flags.ts';
import { confirm } from '../terminal/prompt.ts';
import { dim, type Line } from '../terminal/text.ts';
import { listOr } from '../views/lists.ts';
import { asAdmin, type Answer } from './admin.ts';

export const ROLES: Role[] = ['read', 'deploy', 'approve'];

type SetFlags = Partial<Omit<TenantSettings, 'oidc' | 'limits'>> & {
  deploysPerMinute?: number;
  maxQueued?: number;
  maxRunning?: number;
};
type TrustFlags = Omit<OidcTrust, 'claims'> & { claim: OidcTrust['claims'] };

const SWITCHES = {
  'cluster-scope': 'may manage cluster-scoped objects',
  'shared-namespaces': 'may share namespaces with tenants that also do',
  'require-approval': 'every deploy waits for an approve token',
};

function claim(value: string, earlier: Record<string, string> = {}): Record<string, string> {
  const at = value.indexOf('=');
  if (at < 1) throw new InvalidArgumentError('Use name=value.');
  return { ...earlier, [value.slice(0, at)]: value.slice(at + 1) };
}

const claimsText = (claims: OidcTrust['claims']): string =>
  Object.entries(claims)
    .map((pair) => pair.join('='))
    .sort()
    .join(' ');

function describe(tenant: Tenant): Answer {
  const { deploysPerMinute, queued, running } = tenant.limits;
  const row = (label: string, value: string | boolean): Line => [
    dim(label.padEnd(19)),
    typeof value === 'string' ? value || '-' : value ? 'yes' : 'no',
  ];
  const lines = [
    row('Tenant', tenant.name),
    row('Namespaces', tenant.namespaces.join(', ')),
    row('Service accounts', tenant.serviceAccounts.join(', ')),
    row('Cluster scope', tenant.clusterScope),
    row('Shared namespaces', tenant.sharedNamespaces),
    row('Require approval', tenant.requireApproval),
    row('Limits', `${deploysPerMinute} deploys a minute, ${queued} queued, ${running} running`),
    ...tenant.oidc.flatMap(({ issuer, audience, claims, role }) => [
      row('Trusts', `${issuer} for ${audience}, as ${role}`),
      row('', claimsText(claims)),
    ]),
  ];
  return [tenant, lines];
}

async function save(
  client: SlipwayClient,
  { name: tenant, ...settings }: TenantSettings & { name: string },
): Promise<Answer> {
  return describe(await client.putTenant(tenant, settings));
}

/** The API replaces all settings, so those without a flag are sent as they were. */
async function set(client: SlipwayClient, tenant: string, flags: SetFlags): Promise<Answer> {
  const before = await client.getTenant(tenant).catch((error: unknown) => {
    if (error instanceof ApiError && error.status === 404) return undefined;
    throw error;
  });
  const { namespaces = before?.namespaces, serviceAccounts = before?.serviceAccounts } = flags;
  if (!namespaces || !serviceAccounts) throw new UsageError('A new tenant needs --namespaces and --service-accounts');
  return save(client, {
    name: tenant,
    namespaces,
    serviceAccounts,
    clusterScope: flags.clusterScope ?? before?.clusterScope,
    sharedNamespaces: flags.sharedNamespaces ?? before?.sharedNamespaces,
    requireApproval: flags.requireApproval ?? before?.requireApproval,
    oidc: before?.oidc,
    limits: {
      deploysPerMinute: flags.deploysPerMinute ?? before?.limits.deploysPerMinute,
      queued: flags.maxQueued ?? before?.limits.queued,
      running: flags.maxRunning ?? before?.limits.running,
    },
  });
}

async function trust(
  client: SlipwayClient,
  tenant: string,
  { issuer, audience, claim: claims, role }: TrustFlags,
): Promise<Answer> {
  const before = await client.getTenant(tenant);
  const others = before.oidc.filter(
    (each) => each.issuer !== issuer || each.audience !== audience || claimsText(each.claims) !== claimsText(claims),
  );
  return save(client, { ...before, oidc: [...others, { issuer, audience, claims, role }] });
}

async function distrust(
  client: SlipwayClient,
  tenant: string,
  { issuer, claim: claims = {} }: Partial<TrustFlags>,
): Promise<Answer> {
  const before = await client.getTenant(tenant);
  const oidc = before.oidc.filter(
    (each) => each.issuer !== issuer || Object.entries(claims).some(([key, value]) => each.claims[key] !== value),
  );
  if (oidc.length === before.oidc.length) throw new UsageError(`No trust of the tenant "${tenant}" matches`);
  return save(client, { ...before, oidc });
}

async function listTenants(client: SlipwayClient): Promise<Answer> {
  const items = await client.listTenants();
  const rows = items.map((each) => [
    each.name,
    each.namespaces.join(','),
    each.serviceAccounts.join(','),
    each.clusterScope ? 'cluster' : 'namespace',
    each.requireApproval ? 'required' : '-',
  ]);
  return [{ items }, listOr('No tenants.', ['TENANT', 'NAMESPACES', 'SERVICE ACCOUNTS', 'SCOPE', 'APPROVAL'], rows)];
}

async function webhook(
  client: SlipwayClient,
  tenant: string,
  { url, remove }: { url?: string; remove?: boolean },
): Promise<Answer> {
  if (!url === !remove) throw new UsageError('Give exactly one of --url and --remove');
  if (!url) return client.deleteWebhook(tenant).then(() => [{}, ['Results are no longer posted.']]);
  const made = await client.putWebhook(tenant, { url });
  return [made, [`Results are posted to ${made.url}, signed with this secret, shown this once:`, made.secret]];
}

function withSettings(command: Command): Command {
  command
    .option('--namespaces <names>', 'names, or prefixes ending in *, separated by commas', list)
    .option('--service-accounts <names>', 'likewise', list);
  for (const [flag, meaning] of Object.entries(SWITCHES))
    command.option(`--${flag}`, meaning).option(`--no-${flag}`, 'turn that off');
  return command
    .option('--deploys-per-minute <count>', 'the most deploys accepted in a minute', whole)
    .option('--max-queued <count>', 'the most deploys waiting', whole)
    .option('--max-running <count>', 'the most deploys running at once', whole);
}

export function addTenantCommands(program: Command, context: Context): void {
  const group = withExamples(
    program.command('tenant').description('manage tenants, their limits, OIDC trust and webhook'),
    "slipway tenant set acme --namespaces 'acme-*' --service-accounts deployer",
    'slipway tenant trust acme --issuer https://ci.example.com --audience slipway \\\n    --claim repository=acme/shop',
    'slipway tenant webhook acme --url https://hooks.example.com/slipway',
  );
  const command = (verb: string, description: string): Command =>
    group.command(verb).description(description).argument('<tenant>', 'its name', name);
  asAdmin(context, group.command('list').description('list tenants'), listTenants);
  asAdmin(context, command('get', 'show a tenant'), async (client, tenant: string) =>
    describe(await client.getTenant(tenant)),
  );
  asAdmin(context, withSettings(command('set', 'create a tenant, or change the settings given')), set);
  const trusting = command('trust', "accept a CI system's OIDC tokens")
    .requiredOption('--issuer <url>', 'who signs them')
    .requiredOption('--audience <audience>', 'whom they must be for')
    .requiredOption('--claim <name=value>', 'what they must claim; repeatable', claim)
    .addOption(choice('--role <role>', 'what they may do', ROLES).default('deploy'));
  asAdmin(context, trusting, trust);
  const distrusting = command('distrust', "stop accepting an issuer's tokens")
    .requiredOption('--issuer <url>', 'who signs them')
    .option('--claim <name=value>', 'only the trusts with this claim; repeatable', claim);
  asAdmin(context, distrusting, distrust);
  const posting = command('webhook', 'have deploy results posted to a URL')
    .option('--url <url>', 'where to; makes a new signing secret')
    .option('--remove', 'stop posting');
  asAdmin(context, posting, webhook);
  const deleting = command('delete', 'forget a tenant and its apps; clusters stay as they are').option(
    '-y, --yes',
    'do not ask',
  );
  asAdmin(context, deleting, async (client, tenant: string, { yes }: { yes?: boolean }) => {
    const question = `Forget the tenant "${tenant}", with its tokens, inventories and history?`;
    if (!yes && context.canAsk(context.err) && !(await confirm(context.err, question))) {
      context.exitCode = EXIT.cancelled;
      return [{}, ['Nothing was deleted.']];
    }
    await client.deleteTenant(tenant);
    return [{}, [`Deleted the tenant ${tenant}.`]];
  });
}
