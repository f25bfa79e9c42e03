import { formatDuration } from '@slipway/client';
import type { Deploy, DeployEvent, ObjectState, Status } from '@slipway/contract';
import { describeRef, objectKey } from '@slipway/contract/identity';
import { isAtRest } from '@slipway/contract/status';
import type { Screen } from './terminal/screen.ts';
import { dim, styled, truncate, type Line, type Style } from './terminal/text.ts';
import { ACTION_LOOKS } from './views/plan.ts';

type ObjectEvent = Extract<DeployEvent, { type: 'object' }>;

const STATE_STYLES: Partial<Record<ObjectState, Style>> = {
  ready: 'green',
  failed: 'red',
  unverified: 'yellow',
  waiting: 'dim',
  deleting: 'dim',
  'not-attempted': 'dim',
};
const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const MAX_WAITING_SHOWN = 8;

/** A line for each thing that happens. In a terminal, what is still under way stays below those, redrawn in place. */
export class Progress {
  readonly #screen: Screen;
  readonly #deploy: Deploy;
  readonly #waiting = new Map<string, ObjectEvent>();
  #status: Status;
  #timer: NodeJS.Timeout | undefined;
  #startedAt = 0;

  constructor(screen: Screen, deploy: Deploy) {
    this.#screen = screen;
    this.#deploy = deploy;
    this.#status = deploy.status;
  }

  get status(): Status {
    return this.#status;
  }

  start(): void {
    this.#startedAt ||= Date.now();
    if (this.#screen.isLive) this.#timer ??= setInterval(() => this.#draw(), FRAME_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#screen.print([]);
  }

  onStatus(status: Status, at: string): void {
    this.#status = status;
    if (!this.#screen.isLive && !isAtRest(status)) this.#screen.print([[this.#clock(at), status]]);
  }

  onObject(event: ObjectEvent): void {
    const { object, action, state, message, at } = event;
    const isUnderWay = state === 'waiting' || state === 'deleting';
    if (isUnderWay) this.#waiting.set(objectKey(object), event);
    else this.#waiting.delete(objectKey(object));
    if (isUnderWay && this.#screen.isLive) return;
    const { done, style } = ACTION_LOOKS[action];
    const word = styled(STATE_STYLES[state] ?? style, `${(state === 'applied' ? done : state).padEnd(9)} `);
    const name = describeRef(object, this.#deploy.namespace);
    const room = this.#screen.width - name.length - 21;
    this.#screen.print([[this.#clock(at), word, name, dim(message && room > 0 ? `: ${truncate(message, room)}` : '')]]);
  }

  #clock(at: string): ReturnType<typeof dim> {
    const seconds = Math.max(Date.parse(at) - Date.parse(this.#deploy.createdAt), 0) / 1000;
    return dim(`${seconds.toFixed(1).padStart(5)}s  `);
  }

  #draw(): void {
    const elapsed = Date.now() - this.#startedAt;
    const spinner = SPINNER.charAt(Math.floor(elapsed / FRAME_MS) % SPINNER.length);
    const shown = this.#waiting.values().take(MAX_WAITING_SHOWN).toArray();
    const more = this.#waiting.size - shown.length;
    const lines = shown.map(({ object, state, message }): Line => {
      const text = `  ${describeRef(object, this.#deploy.namespace)}: ${message ?? state}`;
      return truncate(text, this.#screen.width - 1);
    });
    this.#screen.footer([
      [styled('cyan', `${spinner} ${this.#status}`), dim(elapsed < 1000 ? '' : ` ${formatDuration(elapsed)}`)],
      ...lines,
      ...(more > 0 ? [dim(`  and ${more} more`)] : []),
    ]);
  }
}
