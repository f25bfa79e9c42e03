import { useState, type ReactNode, type RefObject } from 'react';

/** A page served over plain http has no clipboard, so the text is also selected, for the keyboard to copy. */
export function CopyButton({ label, source }: { label: string; source: RefObject<HTMLElement | null> }): ReactNode {
  const [outcome, setOutcome] = useState<string>();
  async function copy(element: HTMLElement): Promise<void> {
    try {
      await navigator.clipboard.writeText(element.textContent);
      setOutcome('Copied');
    } catch {
      getSelection()?.selectAllChildren(element);
      setOutcome('Selected: now copy it');
    }
  }
  return (
    <button aria-live="polite" onClick={() => void copy(source.current!)} onBlur={() => setOutcome(undefined)}>
      {outcome ?? label}
    </button>
  );
}
