import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/** The package's bundle is in `dist`, with its files beside it. A checkout has them where they are made. */
function shipped(inPackage: string, inCheckout: string): string {
  const here = import.meta.dirname;
  return basename(here) === 'dist' ? join(here, inPackage) : join(here, '../..', inCheckout);
}

export function examplePath(name: string): string {
  return join(shipped('examples', 'examples'), name);
}

export function consolePath(): string {
  return shipped('console', 'packages/console/dist');
}

export function version(): string {
  return (JSON.parse(readFileSync(shipped('../package.json', 'package.json'), 'utf8')) as { version: string }).version;
}
