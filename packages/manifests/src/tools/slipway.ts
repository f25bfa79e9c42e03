import { APP_LABEL, DEPLOY_ANNOTATION, type LooseRef, OWNER_ANNOTATION } from '@slipway/contract';
import { closest } from 'fastest-levenshtein';
import { kptReference } from './kpt.ts';
import { goDuration } from './quantities.ts';
import type { Subject } from './subject.ts';

const KNOWN = ['depends-on', 'change-group', 'keep', 'replace', 'versioned', 'timeout'].map(
  (name) => `slipway/${name}`,
);
const MARKS = [OWNER_ANNOTATION, DEPLOY_ANNOTATION, APP_LABEL];

export function translateSlipway(subject: Subject): void {
  const references = 'Kind/name, Kind.group/name or namespace/Kind/name';
  subject.append('dependsOn', subject.readList('slipway/depends-on', reference, references));
  subject.append('changeGroups', subject.list('slipway/change-group'));
  if (!subject.choose('slipway/keep', { true: { keep: true }, '': { keep: true }, false: {} }))
    subject.set({ keep: true });
  translateReplace(subject);
  translateVersioned(subject);
  const timeoutSeconds = subject.read('slipway/timeout', timeout, 'seconds above zero, or a duration such as "5m"');
  if (timeoutSeconds) subject.set({ timeoutSeconds });
  for (const key of subject.keysUnder('slipway/')) {
    if (KNOWN.includes(key) || MARKS.includes(key)) continue;
    subject.invalid(key, `is not a Slipway annotation. The nearest is ${closest(key.slice(0, 64), KNOWN)}`);
  }
}

function translateReplace(subject: Subject): void {
  if (subject.has('slipway/replace')) delete subject.directives.replace;
  subject.choose('slipway/replace', {
    true: { replace: 'if-immutable' },
    orphan: { replace: 'if-immutable', orphanOnReplace: true },
    always: { replace: 'always' },
    false: {},
  });
}

function translateVersioned(subject: Subject): void {
  const key = 'slipway/versioned';
  if (subject.word(key) === 'false') delete subject.directives.versioned;
  if (!subject.has(key) || subject.word(key) === 'false') return;
  if (!['/ConfigMap', '/Secret'].includes(subject.kindKey))
    return subject.invalid(key, 'is for ConfigMaps and Secrets only');
  const on = { versioned: subject.directives.versioned ?? { keep: 5, keepOriginal: false } };
  subject.choose(key, { true: on, '': on, false: {} });
}

function timeout(text: string): number | undefined {
  return goDuration(/^[\d.]+$/.test(text.trim()) ? `${text.trim()}s` : text);
}

/** Where kpt's `group/Kind/name` starts with something that could also be a namespace. */
const GROUP_FIRST =
  /^(apps\/(Deployment|StatefulSet|DaemonSet|ReplicaSet)\/|batch\/(Cron)?Job\/|autoscaling\/HorizontalPodAutoscaler\/|policy\/PodDisruptionBudget\/)/;
const OWN_FORM =
  /^(?:(?<namespace>[-a-z0-9]+)\/)?(?<kind>[A-Z][A-Za-z0-9]*)(?:\.(?<group>[-a-z0-9.]+))?\/(?<name>[^/\s]+)$/;

function reference(text: string): LooseRef | undefined {
  const { namespace, kind, group, name } = OWN_FORM.exec(text)?.groups ?? {};
  if (!kind || !name || GROUP_FIRST.test(text)) return kptReference(text);
  return { ...(group && { group }), kind, ...(namespace && { namespace }), name };
}
