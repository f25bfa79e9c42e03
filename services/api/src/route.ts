import type { Caller, Tenant } from '@slipway/contract';
import type { Runtime } from '@slipway/pipeline';
import type { Request, Response } from 'express';
import type { z } from 'zod';
import type { Principal } from './auth.ts';
import type { Follow } from './follow.ts';

export interface Call<Input> extends Runtime {
  request: Request;
  response: Response;
  /** The body or the query, validated. */
  input: Input;
  /** A path parameter. */
  param: (name: string) => string;
  /** Present unless the route is public. */
  caller: Principal;
  /** Present on routes for a tenant's roles. */
  tenant: Tenant;
  follow: Follow;
}

/** One operation. The server, its access rules and the OpenAPI document are all made from these. */
export interface Route<Schema extends z.ZodType = z.ZodType> {
  method: 'get' | 'post' | 'put' | 'delete';
  path: string;
  summary: string;
  roles: 'public' | readonly Caller['role'][];
  body?: Schema;
  query?: Schema;
  /** The body may also be YAML, and may be large. */
  takesManifests?: boolean;
  status?: number;
  /** A schema, or the media type of an answer that has none. */
  answer?: z.ZodType | string;
  /** Gives the JSON answer, unless it writes the response itself. */
  handle(call: Call<z.output<Schema>>): unknown;
}

export function route<Schema extends z.ZodType>(definition: Route<Schema>): Route {
  return definition;
}

export const READERS = ['read', 'deploy', 'approve'] as const;
export const DEPLOYERS = ['deploy'] as const;
export const ADMIN = ['admin'] as const;
