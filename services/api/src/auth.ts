import { hash, timingSafeEqual } from 'node:crypto';
import type { Caller, Tenant } from '@slipway/contract';
import type { Store } from '@slipway/store';
import type { Request } from 'express';
import { HttpError } from './errors.ts';
import { Oidc } from './oidc.ts';

export interface Principal extends Pick<Caller, 'subject' | 'role'> {
  /** Absent for the admin. */
  tenant?: Tenant;
}

const TENANT_HEADER = 'slipway-tenant';

function unauthorized(detail: string): HttpError {
  return new HttpError(401, detail, { headers: { 'www-authenticate': 'Bearer' } });
}

export class Authenticator {
  readonly #store: Store;
  readonly #adminHash: Buffer;
  readonly #oidc = new Oidc();

  constructor(store: Store, adminToken: string) {
    this.#store = store;
    this.#adminHash = hash('sha256', adminToken, 'buffer');
  }

  async identify(request: Request): Promise<Principal> {
    const token = /^Bearer +(\S+)$/i.exec(request.get('authorization') ?? '')?.[1];
    if (!token) throw unauthorized('Send a token as "Authorization: Bearer TOKEN"');
    if (timingSafeEqual(hash('sha256', token, 'buffer'), this.#adminHash)) return { subject: 'admin', role: 'admin' };
    const principal = token.includes('.')
      ? await this.#fromIssuer(token, request.get(TENANT_HEADER))
      : await this.#fromStore(token);
    if (!principal) throw unauthorized('The token is unknown, has expired or has been revoked');
    return principal;
  }

  async #fromStore(token: string): Promise<Principal | undefined> {
    const found = await this.#store.tenants.findToken(token);
    const tenant = found && (await this.#store.tenants.get(found.tenant));
    return tenant && { subject: `token:${found.id}`, role: found.role, tenant };
  }

  async #fromIssuer(token: string, named: string | undefined): Promise<Principal | undefined> {
    const tenants = (await this.#store.tenants.list()).filter(({ name }) => named === undefined || name === named);
    const [match, another] = await this.#oidc.verify(token, tenants);
    if (another) throw new HttpError(400, 'Several tenants trust this token: name one in the Slipway-Tenant header');
    return match && { subject: match.subject, role: match.trust.role, tenant: match.tenant };
  }
}
