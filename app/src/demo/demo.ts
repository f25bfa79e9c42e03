import { relative } from 'node:path';
import { once } from 'node:events';
import { bold, dim, EXIT, Interrupts, runCommand, styled, wrap, type Context } from '@slipway/cli';
import type { Deploy, Status } from '@slipway/contract';
import type { AuditEvent } from '@slipway/sandbox';
import { SetupError } from '../settings.ts';
import { examplePath } from '../shipped.ts';
import { DEPLOYER, DEPLOYER_USER, NAMESPACE, readExample, startStage, type Stage } from './stage.ts';

const TARGET = ['-n', NAMESPACE, '--service-account', DEPLOYER];
const WRITE_VERBS = ['create', 'update', 'patch', 'delete', 'deletecollection'];

export async function demo(context: Context): Promise<void> {
  using interrupts = new Interrupts();
  await using stack = new AsyncDisposableStack();
  const { signal } = interrupts;
  context.out.print(
    wrap(
      'Starting a real Kubernetes control plane with a simulated node (no container runs), Redis and Slipway…',
      context.out.width,
    ),
  );
  try {
    const story = new Story(context, await startStage(stack, signal), signal);
    await story.tell();
    if (!context.canAsk(context.out)) return;
    story.invite();
    if (!signal.aborted) await once(signal, 'abort');
  } catch (error) {
    if (!signal.aborted) throw error;
    context.exitCode = EXIT.interrupted;
  }
  context.out.print(['', dim('Stopping, and removing everything.')]);
}

class Story {
  readonly #context: Context;
  readonly #stage: Stage;
  readonly #signal: AbortSignal;

  constructor(context: Context, stage: Stage, signal: AbortSignal) {
    this.#context = context;
    this.#stage = stage;
    this.#signal = signal;
  }

  async tell(): Promise<void> {
    const stage = this.#stage;
    await stage.grant(await readExample('rbac/deployer.yaml'), [
      { verb: 'create', group: 'apps', resource: 'deployments' },
    ]);

    this.#heading('1. Deploy a shop, as a ServiceAccount that may not write Secrets or Jobs');
    const mark = await stage.audit.mark();
    const rejected = await this.#deploy('rejected');

    this.#heading("2. See in the API server's audit log that the cluster is untouched");
    this.#say(describeRequests(await stage.audit.since(mark)));

    this.#heading('3. Apply the grant as a cluster admin, and deploy again');
    await stage.grant(rejected.grantManifest ?? '', rejected.missingPermissions);
    const { id } = await this.#deploy('succeeded');

    this.#heading('4. Ask where the time went');
    await this.#run('trace', id);
    await stage.grant(await readExample('rbac/whole-namespace.yaml'), [{ verb: '*', group: '*', resource: '*' }]);
  }

  invite(): void {
    const { url, token, kubeconfig } = this.#stage;
    const command = (text: string): ReturnType<typeof styled> => styled('cyan', `  ${text}`);
    this.#heading('5. Your turn');
    this.#context.out.print([
      ['Console  ', bold(url)],
      ['Token    ', token],
      '',
      `In another terminal, deploy as the tenant, who may now manage anything in the namespace ${NAMESPACE}:`,
      '',
      command(`export SLIPWAY_URL=${url} SLIPWAY_TOKEN=${token}`),
      command(`${this.#program()} deploy -a mine ${TARGET.join(' ')} -f YOUR_FOLDER`),
      '',
      "Or without a server, as the cluster's admin:",
      '',
      command(`unset SLIPWAY_URL; export KUBECONFIG=${quoted(kubeconfig)}`),
      command(`${this.#program()} deploy -a mine -f YOUR_FOLDER`),
      '',
      dim('Ctrl-C stops the demo and removes everything.'),
    ]);
  }

  /** A checkout's launcher is not on the PATH. */
  #program(): string {
    return process.argv[1]?.endsWith('.ts') ? quoted(examplePath('../bin/slipway')) : 'slipway';
  }

  async #deploy(expected: Status): Promise<Deploy> {
    await this.#run('deploy', '-a', 'shop', ...TARGET, '-f', nearest(examplePath('shop')));
    const [deploy] = (await this.#stage.client.listDeploys({ limit: 1 })).items;
    if (deploy?.status !== expected)
      throw new SetupError(`The demo's deploy is ${deploy?.status ?? 'missing'}, not ${expected}`);
    return deploy;
  }

  async #run(...args: string[]): Promise<void> {
    this.#context.out.print([dim(`$ slipway ${args.map(quoted).join(' ')}`)]);
    const env = { ...this.#context.env, SLIPWAY_URL: this.#stage.url, SLIPWAY_TOKEN: this.#stage.token };
    await runCommand(args, { env, unattended: true });
    this.#signal.throwIfAborted();
  }

  #heading(text: string): void {
    this.#signal.throwIfAborted();
    this.#context.out.print(['', ...wrap(text, this.#context.out.width).map(bold), '']);
  }

  #say(text: string): void {
    this.#context.out.print(wrap(text, this.#context.out.width));
  }
}

function describeRequests(events: AuditEvent[]): string {
  const own = events.filter(({ user }) => user === DEPLOYER_USER);
  const kinds = Object.groupBy(own, ({ verb, resource, dryRun }) => {
    if (resource.endsWith('reviews')) return 'reviews';
    return WRITE_VERBS.includes(verb) ? (dryRun ? 'dryRuns' : 'writes') : 'reads';
  });
  const { reads = [], dryRuns = [], reviews = [], writes = [] } = kinds;
  return `The deployer made ${reads.length} reads, ${dryRuns.length} dry runs, ${reviews.length} access reviews and ${writes.length} writes.`;
}

function nearest(path: string): string {
  const near = relative('.', path);
  return near.startsWith('..') || near === '' ? path : near;
}

function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
