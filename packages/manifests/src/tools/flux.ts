import type { Subject } from './subject.ts';

const PREFIX = 'kustomize.toolkit.fluxcd.io/';

export function translateFlux(subject: Subject): void {
  const says = (name: string, word: string): boolean =>
    subject.word(PREFIX + name) === word || subject.label(PREFIX + name)?.toLowerCase() === word;
  subject.choose(`${PREFIX}ssa`, { Override: {}, Merge: {}, IfNotPresent: {}, Ignore: {} });
  if (says('prune', 'disabled')) subject.set({ keep: true });
  if (says('force', 'enabled')) subject.set({ replace: 'if-immutable' });
  if (says('ssa', 'ifnotpresent')) subject.set({ createOnly: true });
  // Flux neither applies nor collects these, even once they have left the manifests.
  if (says('ssa', 'ignore') || says('reconcile', 'disabled')) subject.set({ presence: 'noop', keep: true });
}
