import { isDeepStrictEqual } from 'node:util';
import { Admin } from '@slipway/sandbox';
import type { Platform } from '../support/platform.ts';
import type { Team } from '../support/team.ts';

const idOf = ({ kind, metadata }) => `${kind}/${metadata.name}`;

interface Change {
  object: {
    apiVersion: string;
    kind: string;
    metadata: { name: string };
    roleRef?: { kind: string; name: string };
    subjects?: { kind: string }[];
    rules?: object[];
  };
  verb: 'read' | 'apply' | 'delete';
}

/** What turns `before` into `after`, and which of those changes may take rights from the identity. */
export function changesBetween(before, after) {
  const old = new Map<string, Change['object']>(before.map((object) => [idOf(object), object]));
  const changes: Change[] = [
    ...after.map((object) => ({ object, verb: isDeepStrictEqual(object, old.get(idOf(object))) ? 'read' : 'apply' })),
    ...before
      .filter((object) => !after.some((each) => idOf(each) === idOf(object)))
      .map((object) => ({ object, verb: 'delete' })),
  ];
  const bindsSelf = (object) => object.subjects?.[0].kind === 'ServiceAccount';
  const ownRoles = ['own', ...[...before, ...after].filter(bindsSelf).map(({ roleRef }) => roleRef.name)];
  const isRisky = ({ object, verb }: Change) =>
    object.kind === 'Role'
      ? ownRoles.includes(object.metadata.name) && verb !== 'read' && old.has(idOf(object))
      : verb === 'delete' && bindsSelf(object);
  return { changes, risky: changes.filter(isRisky) };
}

export function orderings<Item>(items: Item[]): Item[][] {
  return items.length === 0
    ? [[]]
    : items.flatMap((item) => orderings(items.filter((other) => other !== item)).map((rest) => [item, ...rest]));
}

/**
 * Really performs the changes as the identity, with plain requests and no check at all: whatever goes through, again
 * and again, and the risky changes one by one in the given order whenever nothing else does. It knows nothing of RBAC.
 */
export async function performByHand(
  platform: Platform,
  team: Team,
  changes: Change[],
  risky: Change[],
): Promise<boolean> {
  const identity = new Admin({
    ...platform.sandbox,
    adminToken: await platform.kube.token(team.namespace, 'deployer'),
  });
  const [left, read] = [new Set(changes), new Set<Change>()];
  const isOrdinary = (change: Change) => !risky.includes(change);

  const attempt = async (change: Change) => {
    const { object, verb } = change;
    const collection = `/${object.apiVersion === 'v1' ? 'api' : 'apis'}/${object.apiVersion}/namespaces/${team.namespace}/${object.kind.toLowerCase()}s`;
    const path = `${collection}/${object.metadata.name}`;
    for (const url of read.has(change)
      ? []
      : [path, `${collection}?fieldSelector=metadata.name=${object.metadata.name}`]) {
      if ((await identity.request('GET', url)).status !== 403) read.add(change);
    }
    // A binding follows its role, and pruning follows the rest.
    const waitsFor = (other: Change) =>
      isOrdinary(other) &&
      other.verb === 'apply' &&
      (verb === 'delete' ||
        (other.object.kind === object.roleRef?.kind && other.object.metadata.name === object.roleRef.name));
    if (!read.has(change) || (verb !== 'read' && [...left].some(waitsFor))) return false;
    const apply = () =>
      identity.request('PATCH', `${path}?fieldManager=slipway&force=true`, object, 'application/apply-patch+yaml');
    if (verb !== 'read' && (await (verb === 'apply' ? apply() : identity.request('DELETE', path))).status >= 300)
      return false;
    if (verb !== 'read' && object.kind.startsWith('Role')) await team.authorizerCaughtUp();
    return left.delete(change);
  };

  const drain = async () => {
    for (let before = Infinity; left.size < before;) {
      before = left.size;
      for (const change of [...left].filter(isOrdinary)) await attempt(change);
    }
  };

  try {
    for (const change of risky) {
      await drain();
      if (!(await attempt(change))) return false;
    }
    await drain();
    return left.size === 0;
  } finally {
    await identity.close();
  }
}
