import { CRD_KIND, type Hook } from '@slipway/contract';
import type { Subject } from './subject.ts';

/** With no event that Slipway runs, the object is never applied. */
export function setHook(subject: Subject, { events, serial, deleteOn }: Hook): void {
  if (subject.kindKey === CRD_KIND) {
    // A hook is deleted before each run, and deleting a CRD would delete all of its objects.
    subject.set(events.some((event) => /install|upgrade/.test(event)) ? { keep: true } : { presence: 'ignore' });
  } else if (events.length === 0) subject.set({ presence: 'ignore' });
  else subject.set({ hook: { events: [...new Set(events)], serial, deleteOn: [...new Set(deleteOn)] } });
}
