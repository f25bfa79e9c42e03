import { join } from 'node:path';
import { freePort, startProgram, withFreePorts, type Program } from '@slipway/processes';
import { afterAll, beforeAll } from 'vitest';
import { startBackends, type PlatformOptions } from './platform.ts';
import { Rest } from './rest.ts';

export const MAIN = join(import.meta.dirname, '../../app/src/main.ts');
export const SERVICES = ['api', 'planner', 'preflight', 'applier'];

/** One `slipway serve` process, which comes back at the same address. */
class Member {
  readonly service: string;
  readonly #env: Record<string, string>;
  program!: Program;
  url = '';

  /** `service` may be `all`, or several with commas between. */
  constructor(service: string, env: Record<string, string>) {
    this.service = service;
    this.#env = env;
  }

  async start(): Promise<this> {
    this.program = await withFreePorts(async () => {
      const port = this.url ? new URL(this.url).port : String(await freePort());
      const program = await startProgram({
        command: process.execPath,
        args: [MAIN, 'serve', '--port', port, ...(this.service === 'all' ? [] : ['--only', this.service])],
        install: 'Node',
        env: this.#env,
        ready: (output) => output.includes('is listening on'),
      });
      this.url = `http://127.0.0.1:${port}`;
      return program;
    });
    return this;
  }
}

export interface FleetOptions extends PlatformOptions {
  /** A process for each. By default, one of each service. */
  services?: string[];
}

/** Like a platform, but with each service in a process of its own. */
export async function startFleet(stack: AsyncDisposableStack, { services = SERVICES, ...options }: FleetOptions = {}) {
  const backends = await startBackends(stack, options);
  const members: Member[] = [];
  stack.defer(async () => {
    await Promise.all(members.map(({ program }) => program?.kill()));
  });
  const add = (service: string, env: Record<string, string> = {}) => {
    const member = new Member(service, { ...backends.env, ...env });
    members.push(member);
    return member.start();
  };
  await Promise.all(services.map((service) => add(service)));
  const front = members.find(({ service }) => service.includes('api') || service === 'all');
  return { ...backends, members, add, api: new Rest(front?.url ?? '', backends.env.SLIPWAY_ADMIN_TOKEN) };
}

export type Fleet = Awaited<ReturnType<typeof startFleet>>;

/** A fleet for the tests of one file. Its fields are there once they run. */
export function useFleet(options?: FleetOptions): Fleet {
  const fleet = {} as Fleet;
  const stack = new AsyncDisposableStack();
  beforeAll(async () => {
    Object.assign(fleet, await startFleet(stack, options));
  });
  afterAll(() => stack.disposeAsync());
  return fleet;
}
