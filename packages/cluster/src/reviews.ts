import { recordAt, recordsAt, stringAt, stringsAt, type JsonRecord, type Permission } from '@slipway/contract';
import type { KubeClient } from './client.ts';
import { ClusterUnreachable } from './errors.ts';

export interface AccessAnswer {
  allowed: boolean;
  /** An authorizer refused outright, so no RBAC grant would help. */
  denied: boolean;
  /** The yes came from RBAC, so a change to RBAC can take it away. */
  byRbac: boolean;
}

export interface UserInfo {
  username: string;
  groups: string[];
}

const AUTHORIZATION = 'authorization.k8s.io';
const REVIEW_MS = 10_000;
const ATTEMPTS = 3;

export class ReviewFailed extends Error {
  override readonly name = 'ReviewFailed';
}

async function review(client: KubeClient, group: string, kind: string, spec?: JsonRecord): Promise<JsonRecord> {
  const path = `/apis/${group}/v1/${kind.toLowerCase()}s`;
  const body = JSON.stringify({ apiVersion: `${group}/v1`, kind, spec });
  const headers = { 'content-type': 'application/json' };
  const { text } = await client.channel.send({
    method: 'POST',
    path: `${path}?timeout=${REVIEW_MS}ms`,
    template: path,
    headers,
    body,
  });
  return recordAt(JSON.parse(text), 'status');
}

/** Self reviews need no rights, and see the identity exactly as the server does, with its groups and extras. */
export async function reviewAccess(client: KubeClient, permission: Permission): Promise<AccessAnswer> {
  const { verb, url, ...target } = permission;
  const spec =
    url === undefined ? { resourceAttributes: { verb, ...target } } : { nonResourceAttributes: { verb, path: url } };
  for (let attempt = 1; ; attempt++) {
    const status = await review(client, AUTHORIZATION, 'SelfSubjectAccessReview', spec);
    const allowed = status['allowed'] === true;
    const failure = stringAt(status, 'evaluationError');
    // An authorizer that is down makes the server say no, with an error. That no says nothing about the identity.
    if (allowed || !failure || isDanglingBinding(failure)) {
      return {
        allowed,
        denied: status['denied'] === true,
        byRbac: stringAt(status, 'reason')?.startsWith('RBAC') ?? false,
      };
    }
    if (attempt === ATTEMPTS) throw new ReviewFailed(`the authorizer failed: ${failure}`);
  }
}

function isDanglingBinding(evaluationError: string): boolean {
  return /^\[?((cluster)?role\.rbac\.authorization\.k8s\.io "[^"]*" not found(, )?)+\]?$/.test(evaluationError);
}

/** The identity's rules in a namespace, once for each binding that grants them. */
export async function reviewRules(
  client: KubeClient,
  namespace: string,
): Promise<{ rules: JsonRecord[]; incomplete: boolean }> {
  const status = await review(client, AUTHORIZATION, 'SelfSubjectRulesReview', { namespace });
  return {
    rules: [...recordsAt(status, 'resourceRules'), ...recordsAt(status, 'nonResourceRules')],
    incomplete: status['incomplete'] === true,
  };
}

export async function reviewUser(client: KubeClient): Promise<UserInfo> {
  const status = await review(client, 'authentication.k8s.io', 'SelfSubjectReview');
  const username = stringAt(status, 'userInfo', 'username');
  if (username === undefined) throw new ClusterUnreachable('The server did not say whose the credentials are');
  return { username, groups: stringsAt(status, 'userInfo', 'groups') };
}
