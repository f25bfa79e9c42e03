import { destination, pino, type Logger } from 'pino';
import { currentSpan } from './span.ts';

export type { Logger };

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

/** JSON lines on standard error, each with the trace it belongs to. */
export function createLogger(level: (typeof LOG_LEVELS)[number]): Logger {
  return pino(
    {
      level,
      mixin: () => ({ traceId: currentSpan()?.traceId }),
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    destination(2),
  );
}

/** Only these fields: a Redis error carries its command's arguments, the password among them. */
function describeError(error: unknown): object {
  return error instanceof Error ? { type: error.name, message: error.message, stack: error.stack } : {};
}
