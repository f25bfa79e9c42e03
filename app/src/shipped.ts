import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** The package has its files beside its bundle, and a checkout has them where they are made. */
function shipped(inPackage: string, inCheckout: string): string {
  const packaged = join(import.meta.dirname, inPackage);
  return existsSync(packaged) ? packaged : join(import.meta.dirname, '../..', inCheckout);
}

export function examplePath(name: string): string {
  return join(shipped('examples', 'examples'), name);
}

export function consolePath(): string {
  return shipped('console', 'packages/console/dist');
}
