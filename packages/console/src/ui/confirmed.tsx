import type { Deploy } from '@slipway/contract';
import { useMutation } from '@tanstack/react-query';
import { useId, useRef, type ReactNode } from 'react';
import { go, hrefs, useRoute } from '../route.ts';
import type { Tone } from '../tones.ts';
import { Failure } from './parts.tsx';

interface ConfirmedProps {
  label: string;
  question: string;
  /** Of the button that confirms. */
  tone: Tone;
  primary?: boolean;
  act: () => Promise<Deploy>;
  children: ReactNode;
}

/** A button that asks first, and then leads to the deploy that the action answers with. */
export function Confirmed({ label, question, tone, primary, act, children }: ConfirmedProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const title = useId();
  const [, shown] = useRoute().path;
  const action = useMutation({
    mutationFn: act,
    onSuccess: ({ id }) => {
      dialog.current?.close();
      if (id !== shown) go(hrefs.deploy(id));
    },
  });
  return (
    <>
      <button data-tone={primary ? tone : undefined} onClick={() => dialog.current?.showModal()}>
        {label}
      </button>
      <dialog ref={dialog} aria-labelledby={title} onClose={action.reset}>
        <div className="stack">
          <h2 id={title}>{question}</h2>
          {children}
          <Failure error={action.error} />
          <footer>
            <button onClick={() => dialog.current?.close()}>Not now</button>
            <button data-tone={tone} disabled={action.isPending} onClick={() => action.mutate()}>
              {label}
            </button>
          </footer>
        </div>
      </dialog>
    </>
  );
}
