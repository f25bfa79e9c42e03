import { ApiError, type SlipwayClient } from '@slipway/client';
import type { Deploy } from '@slipway/contract';
import { isFinal } from '@slipway/contract/status';
import type { Context, OutputFlags } from './context.ts';
import { explainDelays } from './delays.ts';
import { EXIT, exitCodeOf } from './exit.ts';
import { Progress } from './progress.ts';
import { Report, type ReportFlags } from './report.ts';
import type { Session } from './session.ts';
import { Interrupts } from './terminal/interrupts.ts';
import { confirm } from './terminal/prompt.ts';
import type { Screen } from './terminal/screen.ts';
import { dim, wrap } from './terminal/text.ts';
import { headingLine } from './views/outcome.ts';
import { changesAnything, summaryText } from './views/plan.ts';

export interface FollowOptions extends OutputFlags, ReportFlags {
  /** What to do when the deploy awaits approval. By default, say so and end. */
  onApproval?: 'ask' | 'wait' | undefined;
}

/** About two minutes: a deploy outlasts a restart of the server, and so should the command. */
const RETRIES = 28;

/** Follows a deploy to its end, tells what became of it and sets the exit code. */
export async function follow(
  context: Context,
  session: Session,
  deploy: Deploy,
  options: FollowOptions,
): Promise<Deploy> {
  using interrupts = new Interrupts();
  const first = new Follower(context, session, deploy, options, interrupts);
  const ended = await first.run();
  let rollback: Follower | undefined;
  if (ended.rolledBackBy) {
    context.screenFor(options).print(['']);
    const undoing = await session.client.getDeploy(ended.rolledBackBy);
    rollback = new Follower(context, session, undoing, { output: options.output }, interrupts);
    await rollback.run();
  }
  if (options.output === 'json') context.json(await first.report.toJson(ended));
  context.exitCode = first.left || rollback?.left ? EXIT.interrupted : exitCodeOf(ended);
  return ended;
}

class Follower {
  readonly report: Report;
  /** The user stopped following, and the deploy goes on. */
  left = false;
  readonly #context: Context;
  readonly #session: Session;
  readonly #client: SlipwayClient;
  readonly #deploy: Deploy;
  readonly #screen: Screen;
  readonly #progress: Progress;
  readonly #interrupts: Interrupts;
  #onApproval: FollowOptions['onApproval'];
  #lastEventId: string | undefined;
  #foundInvalid = false;
  #cancelling = false;

  constructor(context: Context, session: Session, deploy: Deploy, options: FollowOptions, interrupts: Interrupts) {
    this.#context = context;
    this.#session = session;
    this.#client = session.client;
    this.#deploy = deploy;
    this.#interrupts = interrupts;
    this.#onApproval = options.onApproval;
    this.#screen = context.screenFor(options);
    this.#progress = new Progress(this.#screen, deploy);
    this.report = new Report(session.client, this.#screen, options);
  }

  async run(): Promise<Deploy> {
    this.#session.local?.remember(this.#deploy.id);
    this.#screen.print([headingLine(this.#deploy)]);
    for (;;) {
      const deploy = await this.#untilAtRest();
      if (!deploy) await this.#onInterrupt();
      else if (isFinal(deploy.status) || !(await this.#onParked(deploy))) {
        if (!this.#screen.isMute) await this.report.conclude(deploy);
        return deploy;
      }
      if (this.left) return this.#leave();
    }
  }

  /** Undefined if it was interrupted first. */
  async #untilAtRest(): Promise<Deploy | undefined> {
    const { signal } = this.#interrupts;
    const { id } = this.#deploy;
    const call = { signal, retries: RETRIES };
    this.#progress.start();
    using _ = this.#explainDelays();
    try {
      for await (const event of this.#client.events(id, { ...call, lastEventId: this.#lastEventId })) {
        this.#lastEventId = event.id;
        this.#foundInvalid ||= event.type === 'validation';
        if (event.type === 'object') this.#progress.onObject(event);
        if (event.type !== 'status') continue;
        if (event.status === 'applying') await this.#tellWhatIsSkipped();
        this.#progress.onStatus(event.status, event.at);
        // The event may be an old one, of a deploy that has since been approved.
        const deploy = event.status === 'awaiting-approval' ? await this.#client.getDeploy(id, call) : undefined;
        if (deploy?.status === 'awaiting-approval') return deploy;
      }
      return await this.#client.getDeploy(id, call);
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      this.#progress.stop();
    }
  }

  #explainDelays(): Disposable {
    const screen = this.#screen;
    const done = new AbortController();
    const tell = (reason: string): void => screen.print(wrap(reason, screen.width, '  ').map(dim));
    const watched = { deploy: this.#deploy, status: () => this.#progress.status, tell };
    if (!screen.isMute) void explainDelays(this.#client, watched, done.signal);
    return { [Symbol.dispose]: () => done.abort() };
  }

  async #tellWhatIsSkipped(): Promise<void> {
    if (!this.#foundInvalid || this.#screen.isMute || this.#deploy.mode === 'approve') return;
    await this.report.findings(await this.#client.getDeploy(this.#deploy.id));
    this.#screen.print(['']);
  }

  /** True to go on following. */
  async #onParked(deploy: Deploy): Promise<boolean> {
    if (this.#onApproval === 'wait') await this.report.conclude(deploy);
    if (this.#onApproval !== 'ask' || (await this.#client.me()).requireApproval) return this.#onApproval === 'wait';
    await this.report.preview(deploy);
    const agreed =
      !changesAnything(deploy.summary) || (await this.#ask(`${summaryText(deploy.summary, 'planned')}. Go ahead?`));
    this.#onApproval = undefined;
    await (agreed ? this.#client.approve(deploy.id).catch(unlessTooLate) : this.#cancel());
    return true;
  }

  async #onInterrupt(): Promise<void> {
    const byKeyboard = this.#interrupts.take() === 'SIGINT' && this.#context.canAsk(this.#screen);
    const { local } = this.#session;
    if (this.#cancelling) this.left = true;
    // Nobody else would ever answer its question or read its plan.
    else if (this.#onApproval === 'ask' || this.#deploy.mode === 'plan') await this.#cancel();
    else {
      const how = local ? '' : ' (Ctrl-C again leaves it running)';
      const answer = byKeyboard ? await this.#ask(`Cancel the deploy${how}?`) : undefined;
      if (answer ?? local) await this.#cancel();
      else this.left = answer === undefined;
    }
  }

  async #ask(question: string): Promise<boolean | undefined> {
    this.#screen.print(['']);
    const answer = await confirm(this.#screen, question, this.#interrupts.signal);
    this.#interrupts.take();
    return answer;
  }

  async #cancel(): Promise<void> {
    this.#cancelling = true;
    await this.#client.cancel(this.#deploy.id).catch(unlessTooLate);
  }

  #leave(): Promise<Deploy> {
    const { id } = this.#deploy;
    if (!this.#cancelling) this.#context.note(`The deploy goes on. Follow it: slipway status ${id} --watch`);
    return this.#client.getDeploy(id, { retries: 0 }).catch(() => this.#deploy);
  }
}

/** Somebody else got there first, and the events will tell. */
function unlessTooLate(error: unknown): void {
  if (!(error instanceof ApiError && error.status === 409)) throw error;
}
