import { describeRef, errorAbout, kindKey, numberAt, recordsAt, type Problem } from '@slipway/contract';
import type { Desired } from '../desired.ts';

/** A dry run reserves no port, so each of two Services that ask for the same one passes it. */
export function nodePortClashes(written: Desired[]): Problem[] {
  const holders = new Map<number, Desired>();
  const problems: Problem[] = [];
  for (const item of written.filter(({ ref }) => kindKey(ref) === '/Service')) {
    const asked = recordsAt(item.object, 'spec', 'ports').map((port) => numberAt(port, 'nodePort'));
    for (const port of new Set([...asked, numberAt(item.object, 'spec', 'healthCheckNodePort')])) {
      if (!port) continue;
      const holder = holders.get(port);
      if (!holder) {
        holders.set(port, item);
        continue;
      }
      const message = `${describeRef(item.ref)} asks for the node port ${port}, as does ${describeRef(holder.ref, item.ref.namespace)}`;
      problems.push(errorAbout('invalid-object', message, item));
    }
  }
  return problems;
}
