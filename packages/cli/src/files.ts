import { createReadStream, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, join, matchesGlob, normalize, relative } from 'node:path';
import type { ManifestFile } from '@slipway/contract';
import { LIMITS } from '@slipway/contract/limits';
import { UsageError } from './exit.ts';

const MANIFEST_NAME = /\.(ya?ml|json)$/i;
const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission denied',
  ELOOP: 'it is a loop of symbolic links',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8. Save it as UTF-8',
};

/** The text of each file that `-f` names: files as given, folders recursively and sorted, `-` as standard input. */
export async function readManifests(paths: string[], excludes: string[]): Promise<ManifestFile[]> {
  const seen = new Set<string>();
  const files: ManifestFile[] = [];
  let room = LIMITS.bundleBytes;
  for (const path of [...new Set(paths)].flatMap((each) => expand(each, excludes, seen))) {
    const content = await readText(path, room);
    room -= Buffer.byteLength(content);
    files.push({ path: path === '-' ? 'stdin' : path, content });
  }
  return files;
}

export async function readText(path: string, room: number = LIMITS.bundleBytes): Promise<string> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await readBytes(path, room));
  } catch (error) {
    throw unreadable(path === '-' ? 'standard input' : path, error);
  }
}

async function readBytes(path: string, room: number): Promise<Buffer> {
  const stats = path === '-' ? undefined : statSync(path);
  if (stats?.isFile() && stats.size <= room) return readFileSync(path);
  const chunks: Buffer[] = [];
  for await (const chunk of (stats ? createReadStream(path) : process.stdin) as AsyncIterable<Buffer>) {
    room -= chunk.length;
    if (room < 0) throw new Error(`with it, the input is over the limit of ${LIMITS.bundleBytes / 2 ** 20} MiB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function unreadable(path: string, error: unknown): UsageError {
  if (error instanceof UsageError) return error;
  const { code = '', message, path: inner = path } = error as NodeJS.ErrnoException;
  return new UsageError(`Cannot read ${inner}: ${REASONS[code] ?? message}`);
}

function expand(path: string, excludes: string[], seen: Set<string>): string[] {
  if (path === '-') return [path];
  const patterns = excludes.map((pattern) => normalize(pattern).replace(/\/$/, ''));
  const isExcluded = (found: string): boolean =>
    patterns.some((glob) => [basename(found), relative(path, found), found].some((name) => matchesGlob(name, glob)));
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) return !isExcluded(path) && (!stats.isFile() || isNew(path, seen)) ? [path] : [];
    const found = walk(path, isExcluded, new Set(ancestorsOf(path)));
    // Deploying only the other paths would prune whatever this one used to hold.
    if (found.length === 0) throw new UsageError(`The folder ${path} holds no .yaml, .yml or .json file`);
    const files = found.filter((file) => isNew(file, seen));
    if (seen.size > LIMITS.files) throw new Error(`the input is over the limit of ${LIMITS.files} files`);
    return files;
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** A link to a folder above the one that was named is a loop too. */
function ancestorsOf(folder: string): string[] {
  const parts = realpathSync.native(folder).split('/').slice(0, -1);
  return parts.map((_, at) => parts.slice(0, at + 1).join('/') || '/');
}

function isNew(path: string, seen: Set<string>): boolean {
  const real = realpathSync.native(path);
  if (seen.has(real)) return false;
  seen.add(real);
  return true;
}

function walk(folder: string, isExcluded: (path: string) => boolean, visited: Set<string>): string[] {
  if (!isNew(folder, visited)) return [];
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name.startsWith('.') || isExcluded(path)) return [];
    const isManifest = MANIFEST_NAME.test(entry.name);
    const target = entry.isSymbolicLink() ? follow(path, isManifest) : entry;
    if (target?.isDirectory()) return walk(path, isExcluded, visited);
    return isManifest && target?.isFile() ? [path] : [];
  });
}

/** A broken link matters only if it stands for a manifest. */
function follow(link: string, isManifest: boolean): ReturnType<typeof statSync> {
  try {
    return statSync(link);
  } catch (error) {
    if (isManifest) throw error;
    return undefined;
  }
}
