import { recordsAt, stringAt } from '@slipway/contract';

export interface StatusCause {
  reason: string;
  field: string;
  message: string;
}

/** An answer of the API server. Its text may quote the request, so scrub it before showing it. */
export class KubeError extends Error {
  override readonly name = 'KubeError';
  readonly status: number;
  readonly reason: string;
  readonly causes: StatusCause[];
  /** For a 404, the plural of what was not found: the object itself, its namespace or its role. */
  readonly missing: string | undefined;

  constructor(status: number, body: unknown) {
    super(stringAt(body, 'message') ?? `the API server answered ${status}`);
    this.status = status;
    this.reason = stringAt(body, 'reason') ?? '';
    this.missing = status === 404 ? stringAt(body, 'details', 'kind') : undefined;
    this.causes = recordsAt(body, 'details', 'causes').map((cause) => ({
      reason: stringAt(cause, 'reason') ?? '',
      field: stringAt(cause, 'field') ?? '',
      message: stringAt(cause, 'message') ?? '',
    }));
  }

  /** The webhook that the server could not reach, if that is what happened. */
  get failedWebhook(): string | undefined {
    return /failed calling webhook "([^"]+)"/.exec(this.message)?.[1];
  }

  /** Whether the identity lacks a right, as opposed to admission refusing the object, which is a 403 too. */
  get isDenial(): boolean {
    if (this.status === 422) return this.causes.some(({ message }) => /must have "\w+" permission on/.test(message));
    if (this.status === 404)
      return /^(cluster)?roles$/.test(this.missing ?? '') || /role[^ ]* ".*" not found/.test(this.message);
    return this.status === 403 && DENIAL.test(this.message);
  }

  /** A manifest that does not fit its schema gets a 500, which no retry will cure. */
  get isTransient(): boolean {
    if (this.status === 429) return true;
    return this.status >= 500 && this.status !== 501 && !MALFORMED.test(this.message);
  }
}

const DENIAL =
  /User ".*" cannot \S+ (resource|path)|attempting to grant RBAC permissions|must have cluster-admin privileges/;
const MALFORMED =
  /failed to create typed (patch|live) object|failed to convert new object|request is too large|larger than max/;

/** The cluster gave no usable answer, or no longer accepts the credentials. */
export class ClusterUnreachable extends Error {
  override readonly name = 'ClusterUnreachable';
}

export class ServiceAccountMissing extends Error {
  override readonly name = 'ServiceAccountMissing';
}

export function hasStatus(error: unknown, ...statuses: number[]): error is KubeError {
  return error instanceof KubeError && statuses.includes(error.status);
}

/** Returns the server's refusal instead of throwing it. Anything else, such as an outage, still throws. */
export async function orRefusal<T>(call: Promise<T>): Promise<T | KubeError> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof KubeError) return error;
    throw error;
  }
}
