import { formatDuration } from '@slipway/client';
import { useEffect, useState, type ReactNode } from 'react';

const DATE = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
  second: '2-digit',
});

export function Time({ at }: { at: string }): ReactNode {
  return (
    <time dateTime={at} title={at}>
      {DATE.format(new Date(at))}
    </time>
  );
}

/** Counts on while there is no end. `before` is time already spent, in milliseconds. */
export function Elapsed({
  from,
  to,
  before = 0,
}: {
  from: string;
  to: string | undefined;
  before?: number;
}): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = to ? undefined : setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(timer);
  }, [to]);
  return formatDuration(before + Math.max(0, (to ? Date.parse(to) : now) - Date.parse(from)));
}
