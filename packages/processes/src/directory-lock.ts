import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';

const SQLITE_BUSY = 5;

export class DirectoryInUse extends Error {
  override readonly name = 'DirectoryInUse';
}

/**
 * Claims a directory until the returned function is called or this process ends, however it ends.
 * SQLite is Node's only way to a kernel file lock, which unlike a pid file cannot go stale.
 */
export function lockDirectory(dir: string): () => void {
  const lock = new DatabaseSync(join(dir, 'lock'));
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (cause) {
    lock.close();
    if ((cause as { errcode?: number }).errcode !== SQLITE_BUSY) throw cause;
    throw new DirectoryInUse(`${dir} is in use by another running Slipway. Stop that one, or use another directory.`, {
      cause,
    });
  }
  return () => lock.close();
}
