import type { Redis } from 'ioredis';
import { LIFECYCLE_SCRIPT } from './lifecycle-script.ts';
import type { Queues, Ticket } from './queues.ts';

export type Command = [name: string, ...args: (string | number | Buffer)[]];
export type Hash = Partial<Record<string, Buffer>>;

interface WithScript {
  lifecycleBuffer(...args: (string | number | Buffer)[]): Promise<[answer: Buffer, fields?: Buffer[]]>;
}

/** Calls the lifecycle script, and enqueues the deploys that it let into a stage. */
export class Lifecycle {
  readonly #redis: WithScript;
  readonly #queues: Queues;

  constructor(redis: Redis, queues: Queues) {
    redis.defineCommand('lifecycle', { lua: LIFECYCLE_SCRIPT, numberOfKeys: 0 });
    this.#redis = redis as unknown as WithScript;
    this.#queues = queues;
  }

  async call<Answer extends object>(
    op: string,
    call: object,
    commands: Command[] = [],
  ): Promise<Answer & { hash: Hash }> {
    const args = commands.flatMap((command) => [command.length, ...command]);
    const [text, fields = []] = await this.#redis.lifecycleBuffer(JSON.stringify({ op, ...call }), ...args);
    const answer = JSON.parse(text.toString()) as Answer & { tickets?: Ticket[] };
    for (const ticket of answer.tickets ?? []) this.#queues.enqueue(ticket);
    const hash: Hash = {};
    for (let at = 0; at < fields.length; at += 2) hash[String(fields[at])] = fields[at + 1];
    return { ...answer, hash };
  }
}
