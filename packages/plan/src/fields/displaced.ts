import {
  isRecord,
  kindKey,
  POD_SPEC_PATHS,
  refOf,
  stringAt,
  valueAt,
  type FieldPath,
  type JsonRecord,
  type KubeObject,
} from '@slipway/contract';
import { keysOf, positionsIn } from '../paths.ts';
import { isOurs, ownersOf } from './managed.ts';

const OTHER_KINDS = new Set(['/Service', 'policy/PodDisruptionBudget']);
const HANDLERS = ['exec', 'httpGet', 'tcpSocket', 'grpc', 'sleep'];

/**
 * What somebody else set and cannot stand beside the manifest, such as a port that was renumbered by hand. An apply
 * would keep both, and the server would refuse the result.
 */
export function displacedFields(live: KubeObject, body: KubeObject): FieldPath[] {
  const kind = kindKey(refOf(live));
  if (!POD_SPEC_PATHS.has(kind) && !OTHER_KINDS.has(kind)) return [];
  return rivalsIn(live['spec'], body['spec'], ['spec']).filter((path) =>
    ownersOf(live, path).some(({ entry, asPartOfWhole }) => !isOurs(entry) && !asPartOfWhole),
  );
}

function rivalsIn(held: unknown, wanted: unknown, path: FieldPath): FieldPath[] {
  if (Array.isArray(held) && Array.isArray(wanted)) {
    const positionOf = positionsIn(wanted);
    return held.flatMap((item, at) => {
      const position = positionOf(item, at);
      if (position >= 0) return rivalsIn(item, wanted[position], [...path, at]);
      return path.at(-1) === 'ports' && takesItsName(wanted, item, path) ? [[...path, at]] : [];
    });
  }
  if (!isRecord(held) || !isRecord(wanted)) return [];
  const choices = alternativesAt(path, { ...held, ...wanted });
  const isChosen = (key: string | number): boolean => (valueAt(wanted, [key]) ?? undefined) !== undefined;
  return Object.keys(held).flatMap((key) =>
    choices.includes(key) && !isChosen(key) && choices.some(isChosen)
      ? [[...path, key]]
      : rivalsIn(held[key], valueAt(wanted, [key]), [...path, key]),
  );
}

/** A Service's port may go without a name only if it is the only one. */
function takesItsName(ports: unknown[], port: unknown, path: FieldPath): boolean {
  const name = stringAt(port, 'name');
  const isService = path.length === 2;
  if (!name) return isService;
  return ports.some((each) => stringAt(each, 'name') === name || (isService && !stringAt(each, 'name')));
}

/** The keys of this map of which only one may be set. */
function alternativesAt(path: FieldPath, map: JsonRecord): FieldPath {
  const [list, field] = [path.at(-2), String(path.at(-1))];
  if (path.length === 1) return ['minAvailable', 'maxUnavailable'];
  if (list === 'env') return ['value', 'valueFrom'];
  if (list === 'volumes' || field === 'valueFrom') return keysOf(map).filter((key) => key !== 'name');
  return /Probe$|^(postStart|preStop)$/.test(field) ? HANDLERS : [];
}
