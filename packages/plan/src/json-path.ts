import { valueAt, type FieldPath } from '@slipway/contract';
import { JSONPathEnvironment, JSONPathError, type JSONPathQuery, type JSONValue } from 'json-p3';

export class InvalidJsonPath extends Error {
  override name = 'InvalidJsonPath';
}

const MAX_LENGTH = 1000;
const MAX_COMMAS = 4;
const QUOTED = /'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"/g;
const QUOTED_OR_STEP = new RegExp(String.raw`${QUOTED.source}|(\.\.?)((?:\\\.|[\w/-])+|(?=\[))`, 'g');

const environment = new JSONPathEnvironment({ maxRecursionDepth: 1000 });
// `match` and `search` would run a tenant's pattern on a backtracking engine. kubectl has no functions either.
environment.functionRegister.clear();

/** The fields that a JSONPath selects, in the spelling of RFC 9535, kubectl, kpt or krane. */
export function queryJsonPath(root: unknown, expression: string): { path: FieldPath; value: unknown }[] {
  const { nodes } = compile(expression).query(root as JSONValue);
  return nodes
    .map(({ location, value }) => ({ path: location, value }))
    .filter(({ path }) => !isInsideExactInteger(root, path));
}

function isInsideExactInteger(root: unknown, path: FieldPath): boolean {
  return path.at(-1) === 'rawJSON' && !JSON.stringify(valueAt(root, path.slice(0, -1))).startsWith('{');
}

function compile(expression: string): JSONPathQuery {
  if (expression.length > MAX_LENGTH) throw new InvalidJsonPath(`A JSONPath has at most ${MAX_LENGTH} characters.`);
  const standard = toStandard(expression);
  const excess = excessIn(standard.replace(QUOTED, ''));
  if (excess) throw new InvalidJsonPath(`Unsupported JSONPath ${JSON.stringify(expression)}: ${excess}.`);
  try {
    return environment.compile(standard);
  } catch (cause) {
    const reason = cause instanceof JSONPathError ? cause.message : 'bad syntax';
    throw new InvalidJsonPath(`Invalid JSONPath ${JSON.stringify(expression)}: ${reason}`, { cause });
  }
}

function toStandard(expression: string): string {
  const bare = expression
    .trim()
    .replace(/^\{(.*)\}$/s, '$1')
    .trim();
  const rooted = bare.startsWith('$') ? bare : /^[.[]/.test(bare) ? `$${bare}` : `$.${bare}`;
  return rooted.replace(QUOTED_OR_STEP, (text, dots?: string, name: string = '') => {
    if (!dots || /^[\w-]+$/.test(name)) return text;
    return (dots === '..' ? dots : '') + (name && `['${name.replaceAll('\\', '')}']`);
  });
}

/** Each of these multiplies the work by the size of the object or of the result. */
function excessIn(unquoted: string): string | undefined {
  if (unquoted.split('..').length > 2) return 'use ".." at most once';
  if (unquoted.split(',').length > MAX_COMMAS + 1) return `use at most ${MAX_COMMAS} commas`;
  return hasSearchingFilter(unquoted) ? 'a filter may only test single fields of "@"' : undefined;
}

function hasSearchingFilter(unquoted: string): boolean {
  let depth = 0;
  let inFilter = false;
  for (const [token] of unquoted.matchAll(/\.\.|[[\]?*$:]/g)) {
    if (token === '[') depth++;
    else if (token === ']') inFilter = --depth > 0 && inFilter;
    else if (inFilter) return true;
    else inFilter = token === '?';
  }
  return false;
}
