import type { Hook, HookEvent } from '@slipway/contract';
import { setHook } from './hooks.ts';
import { integer } from './quantities.ts';
import type { Subject } from './subject.ts';

const PREFIX = 'argocd.argoproj.io/';

const EVENTS: Record<string, HookEvent[]> = {
  PreSync: ['pre-install', 'pre-upgrade', 'pre-rollback'],
  Sync: ['install', 'upgrade', 'rollback'],
  PostSync: ['post-install', 'post-upgrade', 'post-rollback'],
  PreDelete: ['pre-delete'],
  PostDelete: ['post-delete'],
  SyncFail: [],
  Skip: [],
};

const DELETE_POLICIES: Record<string, Hook['deleteOn']> = {
  BeforeHookCreation: [],
  HookSucceeded: ['succeeded'],
  HookFailed: ['failed'],
};

const KNOWN_OPTION =
  /^((prune|delete)=(true|false|confirm)|(prunelast|replace|force|serversideapply|clientsideapplymigration|validate|skipdryrunonmissingresource|createnamespace|applyoutofsynconly|respectignoredifferences|failonsharedresource)=(true|false)|prunepropagationpolicy=(foreground|background))$/;

export function translateArgo(subject: Subject): void {
  const wave = subject.read(`${PREFIX}sync-wave`, (text) => integer(text || '0'), 'an integer');
  if (wave !== undefined) subject.set({ wave });
  if (subject.word(`${PREFIX}ignore-healthcheck`) === 'true') subject.set({ noWait: true });
  if (subject.has(`${PREFIX}hook`)) translateHook(subject);
  translateSyncOptions(subject);
}

function translateHook(subject: Subject): void {
  const key = `${PREFIX}hook`;
  setHook(subject, {
    events: subject.readWords(key, EVENTS),
    serial: false,
    deleteOn: subject.readWords(`${key}-delete-policy`, DELETE_POLICIES),
  });
  if (subject.word(key)?.includes('syncfail')) {
    subject.unsupported(key, 'names SyncFail, but this hook will not run when a deploy fails', 'warning');
  }
}

function translateSyncOptions(subject: Subject): void {
  const key = `${PREFIX}sync-options`;
  const options = subject.list(key).map((option) => option.toLowerCase().replace(/\s/g, ''));
  const has = (option: string): boolean => options.includes(option);
  if (has('prune=false') || has('delete=false')) subject.set({ keep: true });
  if (has('prune=confirm') || has('delete=confirm')) subject.set({ confirmDelete: true });
  if (has('force=true') && has('replace=true')) subject.set({ replace: 'always' });
  const unknown = options.findIndex((option) => !KNOWN_OPTION.test(option));
  if (unknown >= 0) subject.unsupported(key, `has an option that Slipway does not implement, in place ${unknown + 1}`);
}
