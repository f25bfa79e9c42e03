import { once } from 'node:events';
import { openSync } from 'node:fs';
import { ReadStream } from 'node:tty';
import type { Screen } from './screen.ts';

/** Undefined when the question was interrupted. It reads the terminal itself, as standard input may hold manifests. */
export async function confirm(screen: Screen, question: string, signal?: AbortSignal): Promise<boolean | undefined> {
  const keyboard = new ReadStream(openSync('/dev/tty', 'r'));
  screen.prompt(`${question} [y/N] `);
  try {
    const [typed] = await Promise.race(['data', 'end'].map((name) => once(keyboard, name, { signal })));
    if (typed === undefined) screen.print(['']);
    return /^y(es)?$/i.test(String(typed).trim());
  } catch (error) {
    if (!signal?.aborted) throw error;
    screen.print(['']);
    return undefined;
  } finally {
    keyboard.destroy();
  }
}
