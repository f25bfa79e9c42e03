import type { Hook, HookEvent } from '@slipway/contract';
import { setHook } from './hooks.ts';
import { integer } from './quantities.ts';
import type { Subject } from './subject.ts';

const HOOK = 'helm.sh/hook';

const EVENTS: Record<string, HookEvent[]> = {
  'pre-install': ['pre-install'],
  'post-install': ['post-install'],
  'pre-upgrade': ['pre-upgrade'],
  'post-upgrade': ['post-upgrade'],
  'pre-rollback': ['pre-rollback'],
  'post-rollback': ['post-rollback'],
  'pre-delete': ['pre-delete'],
  'post-delete': ['post-delete'],
  test: [],
  'test-success': [],
  'test-failure': [],
};

const DELETE_POLICIES: Record<string, Hook['deleteOn']> = {
  'before-hook-creation': [],
  'hook-succeeded': ['succeeded'],
  'hook-failed': ['failed'],
};

export function translateHelm(subject: Subject): void {
  if (subject.word('helm.sh/resource-policy') === 'keep') subject.set({ keep: true });
  if (subject.has('argocd.argoproj.io/hook')) return translateWeight(subject);
  if (!subject.has(HOOK)) return;
  setHook(subject, {
    events: subject.readWords(HOOK, EVENTS),
    serial: true,
    deleteOn: subject.readWords(`${HOOK}-delete-policy`, DELETE_POLICIES),
  });
  if (subject.directives.hook) translateWeight(subject);
}

function translateWeight(subject: Subject): void {
  const wave = subject.read(`${HOOK}-weight`, (text) => integer(text || '0'), 'an integer');
  if (wave !== undefined) subject.set({ wave });
}
