import { STATUS_CODES } from 'node:http';
import type { HttpProblem } from '@slipway/contract';
import { isRedisOutage } from '@slipway/store';
import type { Logger } from '@slipway/telemetry';
import type { ErrorRequestHandler } from 'express';

type FieldErrors = NonNullable<HttpProblem['errors']>;

export class HttpError extends Error {
  override readonly name = 'HttpError';
  readonly status: number;
  readonly errors: FieldErrors | undefined;
  readonly headers: Record<string, string>;

  constructor(
    status: number,
    detail: string,
    { errors, headers = {} }: { errors?: FieldErrors; headers?: Record<string, string> } = {},
  ) {
    super(detail);
    this.status = status;
    this.errors = errors;
    this.headers = headers;
  }
}

export function fieldError(status: number, errors: FieldErrors): HttpError {
  return new HttpError(
    status,
    errors.map(({ field, message }) => (field ? `${field}: ${message}` : message)).join('; '),
    { errors },
  );
}

export function notFound(what: string): HttpError {
  return new HttpError(404, `There is no such ${what}`);
}

function toHttpError(error: unknown, log: Logger): HttpError {
  if (error instanceof HttpError) return error;
  if (isRedisOutage(error))
    return new HttpError(503, 'Redis is not available. Try again shortly', { headers: { 'retry-after': '1' } });
  // Express and its body reader give their errors a status. Their messages can quote the request.
  const { status, limit } = error as { status?: number; limit?: number };
  if (status === 413) return new HttpError(413, `The body is larger than the limit of ${(limit ?? 0) / 2 ** 20} MiB`);
  if (status !== undefined && status >= 400 && status < 500)
    return new HttpError(status, 'The URL or the body could not be decoded');
  log.error({ err: error }, 'unexpected error');
  return new HttpError(500, 'Slipway met an unexpected error. Its log has the details');
}

/** The one place where an error becomes an RFC 9457 document. */
export function answerWithProblem(log: Logger): ErrorRequestHandler {
  return (error: unknown, _request, response, _next) => {
    const { status, message, errors, headers } = toHttpError(error, log);
    if (response.headersSent) return void response.end();
    const problem: HttpProblem = {
      type: 'about:blank',
      title: STATUS_CODES[status] ?? 'Error',
      status,
      detail: message,
      errors,
    };
    response.status(status).set(headers).type('application/problem+json').json(problem);
  };
}
