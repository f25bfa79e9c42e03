import { CRD_KIND, recordsAt, valueAt } from '@slipway/contract';
import { embeddedYaml } from '../text/yaml.ts';
import { changeGroup, changeRule, GROUP_FORM, NO_DEFAULT_ORDER, RULE_FORM } from './kapp-groups.ts';
import { goDuration, integer, percentage } from './quantities.ts';
import { WrittenRef } from './reference.ts';
import type { Subject } from './subject.ts';

const PREFIX = 'kapp.k14s.io/';

export function translateKapp(subject: Subject): void {
  translateOrder(subject);
  translateStrategies(subject);
  translateVersions(subject);
  translateWaiting(subject);
  subject.choose(`${PREFIX}nonce`, { '': { nonces: [`${PREFIX}nonce`] } });
  const renewSeconds = subject.read(`${PREFIX}renew-duration`, goDuration, 'a duration such as "24h"');
  if (renewSeconds) subject.set({ renewSeconds });
  if (subject.has(`${PREFIX}exists`)) subject.set({ presence: 'exists' });
  if (subject.has(`${PREFIX}noop`)) subject.set({ presence: 'noop' });
  warnOfOwnedForDeletion(subject);
}

function translateOrder(subject: Subject): void {
  const readAll = <T>(name: string, parse: (text: string) => T | undefined, form: string): T[] =>
    subject.family(PREFIX + name).flatMap((key) => {
      if (hasEmptyPlaceholder(subject, subject.get(key)!))
        subject.invalid(key, 'has a placeholder that is empty for this kind');
      return subject.read(key, parse, form) ?? [];
    });
  subject.append('orderGroups', readAll('change-group', changeGroup, GROUP_FORM));
  subject.append('orderConstraints', readAll('change-rule', changeRule, RULE_FORM));
  if (subject.has(NO_DEFAULT_ORDER)) subject.set({ noDefaultOrder: true });
}

function hasEmptyPlaceholder({ kindKey }: Subject, text: string): boolean {
  return (text.includes('{crd-') && kindKey !== CRD_KIND) || (text.includes('{api-group}') && kindKey.startsWith('/'));
}

function translateStrategies(subject: Subject): void {
  subject.choose(`${PREFIX}update-strategy`, {
    '': {},
    'fallback-on-replace': { replace: 'if-immutable' },
    'always-replace': { replace: 'if-changed' },
    skip: { createOnly: true },
  });
  subject.choose(`${PREFIX}create-strategy`, { '': {}, 'fallback-on-update': {}, 'fallback-on-update-or-noop': {} });
  if (!subject.choose(`${PREFIX}delete-strategy`, { '': {}, orphan: { keep: true } })) subject.set({ keep: true });
}

function translateVersions(subject: Subject): void {
  const keep = subject.read(`${PREFIX}num-versions`, positive, 'an integer above zero') ?? 5;
  if (subject.has(`${PREFIX}versioned`)) {
    subject.set({ versioned: { keep, keepOriginal: subject.has(`${PREFIX}versioned-keep-original`) } });
  }
  const references = subject.family(`${PREFIX}versioned-explicit-ref`).flatMap((annotation) => {
    const form = 'YAML with apiVersion, kind and name';
    const target = subject.read(annotation, (text) => WrittenRef.safeParse(embeddedYaml(text)).data, form);
    return target ? [{ annotation, target }] : [];
  });
  subject.append('versionedRefs', references);
}

function translateWaiting(subject: Subject): void {
  if (subject.has(`${PREFIX}disable-wait`)) subject.set({ noWait: true });
  const minAvailable = subject.read(
    `${PREFIX}apps-v1-deployment-wait-minimum-replicas-available`,
    (text) => percentage(text) ?? (integer(text) === 0 ? 1 : positive(text)),
    'a number or a percentage',
  );
  if (minAvailable) subject.set({ minAvailable });
}

function warnOfOwnedForDeletion(subject: Subject): void {
  const key = `${PREFIX}owned-for-deletion`;
  const holders = [subject.object, ...recordsAt(subject.object, 'spec', 'volumeClaimTemplates')];
  if (holders.every((holder) => valueAt(holder, ['metadata', 'annotations', key]) === undefined)) return;
  subject.unsupported(key, 'has no effect: Slipway deletes only the objects that it applied', 'warning');
}

function positive(text: string): number | undefined {
  const value = integer(text);
  return value !== undefined && value > 0 ? value : undefined;
}
