import { promisify } from 'node:util';
import { isRecord, LIMITS, recordAt, stringAt, type JsonRecord } from '@slipway/contract';
import express, { type Request, type Response } from 'express';
import { z } from 'zod';
import { fieldError, HttpError } from './errors.ts';

const MAX_FIELD_ERRORS = 50;
const YAML_TYPES = ['application/yaml', 'application/x-yaml', 'text/yaml', 'text/x-yaml', 'text/plain'];

const readSmall = promisify(express.raw({ type: () => true, limit: 2 * 2 ** 20 }));
const readYaml = promisify(express.raw({ type: () => true, limit: LIMITS.bundleBytes }));
/** JSON spells each line break and quote of the manifests with two bytes. */
const readLargeJson = promisify(express.raw({ type: () => true, limit: LIMITS.bundleBytes * 1.5 }));

export function validate<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, {
    error: (issue) => (issue.input === undefined && issue.code === 'invalid_type' ? 'is required' : undefined),
  });
  if (result.success) return result.data;
  const errors = result.error.issues.flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({
          field: z.core.toDotPath([...issue.path, key.slice(0, 64)]),
          message: 'is not a known field; /openapi.json lists them',
        }))
      : [{ field: z.core.toDotPath(issue.path), message: issue.message }],
  );
  throw fieldError(400, errors.slice(0, MAX_FIELD_ERRORS));
}

const jsonSchemas = new WeakMap<z.ZodType, JsonRecord>();

function propertiesOf(schema: z.ZodType): JsonRecord {
  const properties = jsonSchemas.get(schema) ?? recordAt(z.toJSONSchema(schema, { io: 'input' }), 'properties');
  jsonSchemas.set(schema, properties);
  return properties;
}

/** Gives each query parameter the type that its schema asks for. What does not convert is left for validation to name. */
export function typedQuery(request: Request, schema: z.ZodType): JsonRecord {
  const properties = propertiesOf(schema);
  const typed = Object.entries(request.query).map(([name, value]) => {
    const type = stringAt(properties, name, 'type');
    if (type === 'array')
      return [name, ([value].flat() as string[]).flatMap((each) => each.split(',')).filter(Boolean)];
    if (type === 'boolean' && (value === 'true' || value === 'false')) return [name, value === 'true'];
    return [
      name,
      (type === 'integer' || type === 'number') && typeof value === 'string' && /^\d+(\.\d+)?$/.test(value)
        ? Number(value)
        : value,
    ];
  });
  return Object.fromEntries(typed) as JsonRecord;
}

function textOf({ body }: Request): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(body as Buffer | undefined);
  } catch {
    throw new HttpError(400, 'The body is not UTF-8 text. Save the file as UTF-8');
  }
}

/** A JSON body; or for a deploy, YAML manifests with the other fields in the query. */
export async function readBody(
  request: Request,
  response: Response,
  schema: z.ZodType,
  takesManifests: boolean,
): Promise<unknown> {
  if (takesManifests && request.is(YAML_TYPES)) {
    await readYaml(request, response);
    const fields = typedQuery(request, schema);
    if ('manifests' in fields)
      throw fieldError(400, [{ field: 'manifests', message: 'goes in the body, not in the query' }]);
    return { ...fields, manifests: textOf(request) };
  }
  if (takesManifests && !request.is('json')) {
    throw new HttpError(
      415,
      'Send the request as application/json, or the manifests as application/yaml with the other fields in the query',
    );
  }
  await (takesManifests ? readLargeJson : readSmall)(request, response);
  const [parameter] = Object.keys(request.query);
  if (parameter !== undefined)
    throw fieldError(400, [{ field: parameter.slice(0, 64), message: 'goes in the JSON body, not in the query' }]);
  return parseObject(textOf(request));
}

function parseObject(text: string): JsonRecord {
  let body: unknown;
  try {
    body = JSON.parse(text || '{}');
  } catch (error) {
    // The parser's own message can quote the body.
    const place = /\(line \d+ column \d+\)/.exec((error as Error).message)?.[0];
    throw new HttpError(400, `The body is not valid JSON${place ? ` ${place}` : ''}`);
  }
  if (isRecord(body)) return body;
  throw new HttpError(400, 'The body must be a JSON object');
}
