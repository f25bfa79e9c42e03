import type { SlipwayClient } from '@slipway/client';
import type { Change, Deploy, Plan, Problem } from '@slipway/contract';
import { isAtRest } from '@slipway/contract/status';
import type { Screen } from './terminal/screen.ts';
import { paragraphs, type Line } from './terminal/text.ts';
import { approvalLines, verdictLines } from './views/outcome.ts';
import { driftLines, planLines, skippedLines } from './views/plan.ts';
import { grantLines, permissionLines, problemLines } from './views/problems.ts';

export interface ReportFlags {
  /** True for all diffs, false for none. By default, those of objects that exist and stay. */
  diff?: boolean;
}

export interface DeployJson extends Deploy {
  validationEvents: Problem[];
  skipped: Change[];
  plan?: Plan | undefined;
}

/** Tells what became of one deploy. It says nothing twice, and fetches nothing that it does not show. */
export class Report {
  readonly #client: SlipwayClient;
  readonly #screen: Screen;
  readonly #flags: ReportFlags;
  readonly #told = new Set<string>();

  constructor(client: SlipwayClient, screen: Screen, flags: ReportFlags) {
    this.#client = client;
    this.#screen = screen;
    this.#flags = flags;
  }

  /** What the deploy would change, and what was found on the way. */
  async preview(deploy: Deploy): Promise<void> {
    const { width } = this.#screen;
    if (deploy.drift) this.#tell('drift', paragraphs(driftLines(deploy.drift, deploy.namespace, width)));
    const plan = await this.#plan(deploy);
    this.#tell('plan', planLines(plan, deploy.namespace, this.#flags.diff === true, width));
    await this.findings(deploy, plan);
  }

  async findings(deploy: Deploy, plan?: Plan): Promise<void> {
    const { width } = this.#screen;
    const fresh = deploy.problems.filter((problem) => this.#isNew(JSON.stringify(problem)));
    this.#screen.print(paragraphs(...fresh.map((problem) => problemLines(problem, width))));
    if (deploy.validationPolicy === 'SkipInvalid' && deploy.summary.skipped > 0 && this.#isNew('skipped'))
      this.#screen.print(paragraphs(skippedLines(await this.#skipped(deploy, plan), deploy.namespace, width)));
  }

  async conclude(deploy: Deploy): Promise<void> {
    const { width } = this.#screen;
    await (this.#showsPlan(deploy) ? this.preview(deploy) : this.findings(deploy));
    const waits = deploy.status === 'awaiting-approval';
    this.#screen.print(
      paragraphs(
        permissionLines(deploy, width),
        grantLines(deploy),
        verdictLines(deploy, width),
        waits ? approvalLines(deploy, (await this.#client.me()).requireApproval === true) : [],
      ),
    );
  }

  async toJson(deploy: Deploy): Promise<DeployJson> {
    const plan = this.#showsPlan(deploy)
      ? await this.#client.getPlan(deploy.id, { diffs: this.#flags.diff !== false })
      : undefined;
    const skipped = deploy.summary.skipped > 0 ? await this.#skipped(deploy, plan) : [];
    return { ...deploy, validationEvents: await this.#validationEvents(deploy), skipped, plan };
  }

  /** A recovery or a repair has no progress that would tell what it found. */
  #showsPlan({ status, operation }: Deploy): boolean {
    if (status === 'planned' || status === 'awaiting-approval') return true;
    if (!isAtRest(status)) return false;
    return this.#flags.diff === true || (status === 'succeeded' && (operation === 'recover' || operation === 'drift'));
  }

  #plan({ id, summary }: Deploy): Promise<Plan> {
    return this.#client.getPlan(id, {
      diffs: this.#flags.diff ?? summary.update + summary.replace + summary.adopt > 0,
    });
  }

  async #skipped({ id }: Deploy, plan: Plan | undefined): Promise<Change[]> {
    const { changes } = plan ?? (await this.#client.getPlan(id, { diffs: false }));
    return changes.filter(({ action }) => action === 'skipped');
  }

  /** They all come before the preflight, and each stands for an error. */
  async #validationEvents({ id, problems }: Deploy): Promise<Problem[]> {
    const found: Problem[] = [];
    if (!problems.some(({ severity }) => severity === 'error')) return found;
    for await (const event of this.#client.events(id)) {
      if (event.type === 'validation') found.push(event.problem);
      if (event.type === 'status' && event.status === 'preflighting') break;
    }
    return found;
  }

  #isNew(subject: string): boolean {
    if (this.#told.has(subject)) return false;
    this.#told.add(subject);
    return true;
  }

  #tell(subject: string, lines: Line[]): void {
    if (this.#isNew(subject)) this.#screen.print(lines);
  }
}
