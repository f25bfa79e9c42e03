import { LIMITS } from '@slipway/contract';

export const MIB = 1024 * 1024;

/** A document is parsed in one go, so its size bounds a pause. The API server takes no object over 3 MiB. */
export const DOCUMENT_LIMITS = {
  bytes: 8 * MIB,
  expandedBytes: 16 * MIB,
  mergedKeys: 1_000_000,
  separators: 400_000,
} as const;

/** Why a document cannot be read. The message never holds any of its text, which may be a secret. */
export class Unreadable extends Error {
  readonly code: 'syntax' | 'limit-exceeded';
  readonly line: number;

  constructor(code: Unreadable['code'], message: string, line: number) {
    super(message);
    this.code = code;
    this.line = line;
  }
}

export function tooDeep(line: number): Unreadable {
  return new Unreadable('limit-exceeded', `The nesting depth is over the limit of ${LIMITS.nestingDepth}.`, line);
}
