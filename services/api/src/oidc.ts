import { stringAt, type OidcTrust, type Tenant } from '@slipway/contract';
import { createRemoteJWKSet, decodeJwt, errors, jwtVerify, type JWTPayload, type JWTVerifyGetKey } from 'jose';
import { LRUCache } from 'lru-cache';
import { HttpError } from './errors.ts';

export interface OidcMatch {
  tenant: Tenant;
  trust: OidcTrust;
  subject: string;
}

const DISCOVERY_MS = 5000;

/** Verifies tokens of the issuers that tenants trust. It contacts no issuer that an admin has not named. */
export class Oidc {
  readonly #keys = new LRUCache<string, JWTVerifyGetKey>({ max: 200, ttl: 3_600_000, fetchMethod: discoverKeys });

  /** One match for each tenant that accepts the token: the first of its trusts that fits. */
  async verify(token: string, tenants: Tenant[]): Promise<OidcMatch[]> {
    try {
      const claimed = decodeJwt(token);
      const matches = tenants.flatMap((tenant) => {
        const trust = tenant.oidc.find((each) => fits(each, claimed));
        return trust ? [{ tenant, trust, subject: `oidc:${(claimed.sub ?? 'unknown').slice(0, 256)}` }] : [];
      });
      const issuer = matches[0]?.trust.issuer;
      if (issuer === undefined) return [];
      await jwtVerify(token, await this.#keys.forceFetch(issuer), {
        issuer,
        requiredClaims: ['exp'],
        clockTolerance: 30,
      });
      return matches;
    } catch (error) {
      if (
        error instanceof errors.JOSEError &&
        error.code !== errors.JOSEError.code &&
        !(error instanceof errors.JWKSTimeout)
      )
        return [];
      throw new HttpError(503, "The token's issuer could not be asked for its keys", {
        headers: { 'retry-after': '5' },
      });
    }
  }
}

function fits({ issuer, audience, claims }: OidcTrust, payload: JWTPayload): boolean {
  const has = (claim: string, wanted: string): boolean =>
    [payload[claim]]
      .flat()
      .some((value) => ['string', 'number', 'boolean'].includes(typeof value) && String(value) === wanted);
  return (
    payload.iss === issuer &&
    has('aud', audience) &&
    Object.entries(claims).every(([claim, wanted]) => has(claim, wanted))
  );
}

async function discoverKeys(issuer: string): Promise<JWTVerifyGetKey> {
  const response = await fetch(`${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`, {
    signal: AbortSignal.timeout(DISCOVERY_MS),
    redirect: 'error',
  });
  const configuration: unknown = await response.json();
  const keys = new URL(stringAt(configuration, 'jwks_uri') ?? '');
  const secure = keys.protocol === 'https:' || keys.origin === new URL(issuer).origin;
  if (stringAt(configuration, 'issuer') !== issuer || !secure)
    throw new Error('The discovery document is for another issuer');
  return createRemoteJWKSet(keys);
}
