import { describeRef, errorAbout, type LooseRef, type ObjectRef, type Problem } from '@slipway/contract';
import type { Desired } from '../desired.ts';

export interface Declared {
  key: string;
  ref: ObjectRef;
}

/** Finds the object of the bundle that an annotation means. */
export class Directory {
  readonly #byName: Map<string, Declared[]>;

  /** A versioned object is listed under the name that it has in the manifest. */
  constructor(declared: Iterable<Declared>) {
    this.#byName = Map.groupBy(declared, ({ ref }) => `${ref.kind}/${ref.name}`);
  }

  find(target: LooseRef, referrer: ObjectRef, home: string): string[] {
    const namespace = target.namespace ?? referrer.namespace ?? home;
    const fits = ({ ref }: Declared): boolean =>
      (target.group === undefined || target.group === ref.group) &&
      (ref.namespace === namespace || (!ref.namespace && !target.namespace));
    return [...new Set((this.#byName.get(`${target.kind}/${target.name}`) ?? []).filter(fits).map(({ key }) => key))];
  }
}

export interface Dependencies {
  /** For each object that names any, the keys of those it must wait for. */
  of: Map<string, string[]>;
  problems: Problem[];
}

export function resolveDependencies(desired: Desired[], directory: Directory, home: string): Dependencies {
  const dependencies: Dependencies = { of: new Map(), problems: [] };
  for (const item of desired) {
    const { dependsOn = [], mutations = [] } = item.directives;
    const keys = [...dependsOn, ...mutations.map(({ source }) => source)].flatMap((target) => {
      const found = directory.find(target, item.ref, home);
      if (found.length === 1) return found;
      const cause = found.length === 0 ? 'which is not in the bundle' : 'which several groups define: name the group';
      const message = `${describeRef(item.ref)} depends on ${describeRef({ group: '', ...target }, item.ref.namespace ?? home)}, ${cause}`;
      dependencies.problems.push(errorAbout('dependency-missing', message, item));
      return [];
    });
    if (keys.length > 0) dependencies.of.set(item.key, [...new Set(keys)]);
  }
  return dependencies;
}
