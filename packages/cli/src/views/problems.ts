import type { Deploy, MissingPermission, ObjectRef, Problem } from '@slipway/contract';
import { describeRef } from '@slipway/contract/identity';
import { abridge } from '@slipway/contract/wording';
import { bold, dim, linesOf, styled, table, wrap, type Line } from '../terminal/text.ts';

export function problemLines({ severity, code, message, source, objects, diagnosis }: Problem, width: number): Line[] {
  const unnamed = objects.filter(({ name }) => !message.includes(name));
  const place = [source && `${source.path}:${source.line}`, unnamed.length > 0 && someOf(unnamed, undefined, 3)];
  return [
    [
      styled(severity === 'error' ? 'red' : 'yellow', severity),
      dim(` [${code}] `),
      code === 'missing-permissions' ? '' : place.filter(Boolean).join(' '),
    ],
    ...wrap(message, width, '  '),
    ...(diagnosis ? diagnosisLines(diagnosis, width) : []),
  ];
}

function diagnosisLines(
  { conditions, containers, events, logs = [] }: NonNullable<Problem['diagnosis']>,
  width: number,
): Line[] {
  const section = (title: string, items: string[]): Line[] =>
    items.length > 0 ? [bold(`  ${title}`), ...items.flatMap((item) => bullet(item, width))] : [];
  return [
    ...section('Conditions', conditions),
    ...section('Containers', containers),
    ...section('Events', events),
    ...logs.flatMap(({ pod, container, tail }) => [
      bold(`  Log of ${pod}, container ${container}`),
      ...linesOf(tail).map((line) => [dim('    │ '), line]),
    ]),
  ];
}

function bullet(text: string, width: number): string[] {
  return wrap(text, width, '      ').map((line, at) => (at === 0 ? `    - ${line.trimStart()}` : line));
}

export function someOf(objects: ObjectRef[], namespace: string | undefined, most: number): string {
  const named = objects.map((ref) => describeRef(ref, namespace));
  return abridge(named, most);
}

export function permissionLines({ missingPermissions, namespace }: Deploy, width: number): Line[] {
  if (missingPermissions.length === 0) return [];
  const sorted = missingPermissions.toSorted(
    (a, b) => Number(resourceOf(a) > resourceOf(b)) - Number(resourceOf(a) < resourceOf(b)),
  );
  const rows = sorted.map((each) => [
    each.verb,
    resourceOf(each),
    each.namespace ?? '(cluster)',
    someOf(each.objects, namespace, 2),
  ]);
  return [bold('Missing permissions'), ...table(['VERB', 'RESOURCE', 'NAMESPACE', 'NEEDED FOR'], rows, width, '  ')];
}

function resourceOf({ url, resource, group, subresource }: MissingPermission): string {
  return url ?? `${resource}${group && `.${group}`}${subresource ? `/${subresource}` : ''}`;
}

/** Not indented, so that it can be copied as it is. */
export function grantLines({ grantManifest }: Deploy): Line[] {
  if (!grantManifest) return [];
  const lines = linesOf(grantManifest).map((line) => styled('cyan', line));
  return [bold('A cluster admin can grant exactly these by applying:'), ...lines];
}
