import { DeployEvent, HttpProblem, recordAt, stringsAt, type JsonRecord } from '@slipway/contract';
import { z } from 'zod';
import type { Route } from './route.ts';

const SUBMISSION_HEADERS = [
  { name: 'Idempotency-Key', description: 'A repeat with the same key and request gives the same deploy.' },
  { name: 'traceparent', description: 'The W3C trace that the deploy continues.' },
].map((header) => ({ ...header, in: 'header', schema: { type: 'string' } }));

/** OpenAPI 3.1, from the schemas that validate the requests. */
export function openApiDocument(routes: Route[]): JsonRecord {
  const schemas: JsonRecord = {};
  const convert = (schema: z.ZodType, io: 'input' | 'output'): JsonRecord => {
    const text = JSON.stringify(z.toJSONSchema(schema, { io, unrepresentable: 'any' })).replaceAll(
      '#/$defs/',
      '#/components/schemas/',
    );
    const { $schema: _dialect, $defs, ...converted } = JSON.parse(text) as JsonRecord;
    Object.assign(schemas, $defs);
    return converted;
  };
  const paths: Record<string, JsonRecord> = {};
  for (const route of routes) {
    const path = route.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [route.method]: operationOf(route, convert) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Slipway', version: '1' },
    paths,
    components: { schemas, securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  };
}

type Convert = (schema: z.ZodType, io: 'input' | 'output') => JsonRecord;

function operationOf(
  { path, summary, roles, body, query, takesManifests, status = 200, answer }: Route,
  convert: Convert,
): JsonRecord {
  const bodySchema = body && convert(body, 'input');
  const inQuery = query ? convert(query, 'input') : takesManifests ? bodySchema : undefined;
  const parameters = [
    ...[...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: { type: 'string' },
    })),
    ...Object.entries(recordAt(inQuery, 'properties'))
      .filter(([name]) => name !== 'manifests')
      .map(([name, schema]) => ({
        name,
        in: 'query',
        schema,
        ...(takesManifests && { description: 'With a YAML body only.' }),
      })),
    ...(status === 202 && (body ?? query) ? SUBMISSION_HEADERS : []),
  ];
  const yaml = takesManifests && { 'application/yaml': { schema: { type: 'string', description: 'The manifests.' } } };
  const unschemed = answer === 'text/event-stream' ? { schema: convert(DeployEvent, 'output') } : {};
  const content =
    answer &&
    (typeof answer === 'string'
      ? { [answer]: unschemed }
      : { 'application/json': { schema: convert(answer, 'output') } });
  return {
    summary,
    description: [bodySchema?.['description'], roles === 'public' ? 'Needs no token.' : `Roles: ${roles.join(', ')}.`]
      .filter(Boolean)
      .join(' '),
    security: roles === 'public' ? [] : [{ token: [] }],
    'x-roles': roles,
    parameters,
    requestBody: bodySchema && {
      required: stringsAt(bodySchema, 'required').length > 0,
      content: { 'application/json': { schema: bodySchema }, ...yaml },
    },
    responses: {
      [status]: { description: summary, content },
      default: {
        description: 'What is wrong, and the remedy',
        content: { 'application/problem+json': { schema: convert(HttpProblem, 'output') } },
      },
    },
  };
}
