import {
  CRD_KIND,
  type Directives,
  type JsonRecord,
  mergeRules,
  type ObjectMeta,
  recordAt,
  type Rules,
} from '@slipway/contract';
import { translateArgo } from './argo.ts';
import { translateFlux } from './flux.ts';
import { translateHelm } from './helm.ts';
import { translateKapp } from './kapp.ts';
import { translateKpt } from './kpt.ts';
import { translateKrane } from './krane.ts';
import { translateSlipway } from './slipway.ts';
import { Subject } from './subject.ts';

/** Where two disagree the later wins, except that nothing takes back a `keep`. */
const TRANSLATORS = [
  translateFlux,
  translateKpt,
  translateKapp,
  translateHelm,
  translateArgo,
  translateKrane,
  translateSlipway,
];

export function translate(object: JsonRecord, kindKey: string): Subject {
  const subject = new Subject(object, kindKey);
  if (!isPlain(subject)) for (const translator of TRANSLATORS) translator(subject);
  return subject;
}

/** Most objects say nothing to any tool. Pods and claim templates can, without an annotation of the object's own. */
function isPlain({ object, kindKey }: Subject): boolean {
  if (kindKey === '/Pod' || kindKey === 'apps/StatefulSet') return false;
  const keys = (field: string): string[] => Object.keys(recordAt(object, 'metadata', field));
  return keys('annotations').length === 0 && !keys('labels').some((key) => key.includes('fluxcd.io/'));
}

const LIVE = ['keep', 'confirmDelete', 'replace', 'orderGroups', 'orderConstraints'] as const;
export type LiveDirectives = Pick<Directives, (typeof LIVE)[number]>;

/** What a live object asks of whoever deletes or replaces it. Malformed annotations are passed over. */
export function liveDirectives(metadata: ObjectMeta): LiveDirectives {
  const { directives } = translate({ metadata }, '');
  return Object.fromEntries(LIVE.filter((key) => key in directives).map((key) => [key, directives[key]]));
}

/** The rules that a CustomResourceDefinition's annotations set for its objects. */
export function rulesOfCrd(crd: JsonRecord): Partial<Rules> {
  return mergeRules(...translate(crd, CRD_KIND).rules);
}
