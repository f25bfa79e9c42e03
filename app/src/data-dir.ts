import { randomBytes } from 'node:crypto';
import { linkSync, mkdirSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from './settings.ts';

/** A random value that is made on first use and then kept, readable by its owner alone. Safe when two processes race. */
export function keptValue(directory: string, name: string, bytes: number): { value: string; path: string } {
  const path = join(directory, name);
  try {
    if (!existsSync(path)) create(directory, path, randomBytes(bytes).toString('hex'));
    return { value: readFileSync(path, 'utf8').trim(), path };
  } catch (error) {
    throw new SetupError(
      `SLIPWAY_DATA_DIR (--data-dir): cannot keep ${path}: ${(error as NodeJS.ErrnoException).code}`,
    );
  }
}

function create(directory: string, path: string, value: string): void {
  const draft = `${path}.${process.pid}`;
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  writeFileSync(draft, `${value}\n`, { mode: 0o600, flush: true });
  try {
    // Unlike a rename, a link fails if another process got there first.
    linkSync(draft, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  } finally {
    rmSync(draft);
  }
}
