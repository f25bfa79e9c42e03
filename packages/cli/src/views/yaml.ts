import { stringify } from 'yaml';
import { linesOf } from '../terminal/text.ts';

/** In a file of its own, so that only the command that needs the library loads it. */
export function yamlLines(value: unknown): string[] {
  return linesOf(stringify(value, { compat: 'yaml-1.1', lineWidth: 0 }));
}
