import { hash } from 'node:crypto';

/** Unkeyed, so a digest is only ever stored sealed and is never shown. */
export function digestOf(value: unknown): string {
  return hash('sha256', JSON.stringify(value) ?? '', 'base64url').slice(0, 27);
}
