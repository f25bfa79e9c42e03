import { kindKey, POD_SPEC_PATHS, type Edge } from '@slipway/contract';
import type { Desired } from '../desired.ts';
import { phaseOf, type AppEvent, type Phase } from '../hooks.ts';
import type { GraphBuilder } from './builder.ts';

interface Level {
  phase: Phase;
  wave: number;
}

const RANK: Record<Phase, number> = { pre: 0, main: 1, post: 2 };

function compare(a: Level, b: Level): number {
  return RANK[a.phase] - RANK[b.phase] || a.wave - b.wave;
}

function labelOf({ phase, wave }: Level): string {
  return phase === 'main' ? `wave ${wave}` : `${phase} hooks of weight ${wave}`;
}

/** Makes each hook phase and wave wait until the one before it is ready, and workloads wait for tasks. */
export function addWaveEdges(graph: GraphBuilder, desired: Desired[], needs: Edge[], event: AppEvent): void {
  if (!desired.some(({ directives }) => directives.wave || directives.hook || directives.task)) return;
  const levels = levelsOf(desired, needs, event);
  const ordered = desired.flatMap((item) => {
    const level = levels.get(item.key);
    return level ? [{ item, level }] : [];
  });
  const tiers = [
    ...Map.groupBy(
      ordered.sort((a, b) => compare(a.level, b.level)),
      ({ level }) => labelOf(level),
    ),
  ];
  for (const [index, [label, members]] of tiers.entries()) {
    const items = members.map(({ item }) => item);
    const later = tiers[index + 1]?.[1].map(({ item }) => item.key) ?? [];
    graph.addAll(
      items.map(({ key }) => key),
      later,
      label,
      { reason: `${label} goes first`, waitFor: 'ready' },
    );
    addSerialEdges(graph, items);
    addTaskEdges(graph, items);
  }
}

/** What an early object needs moves up with it, unless its author placed it: a hook must not wait for its own config. */
function levelsOf(desired: Desired[], edges: Edge[], event: AppEvent): Map<string, Level> {
  const byKey = new Map(desired.map((item) => [item.key, item]));
  const levels = new Map<string, Level>();
  for (const { key, directives } of desired) {
    const phase = phaseOf(directives, event);
    if (phase) levels.set(key, { phase, wave: directives.wave ?? 0 });
  }
  const needs = Map.groupBy(
    edges.filter(({ grace }) => !grace),
    ({ to }) => to,
  );
  for (const [start, level] of [...levels].sort(([, a], [, b]) => compare(a, b))) {
    const queue = levels.get(start) === level ? [start] : [];
    for (const key of queue) {
      const movable = (needs.get(key) ?? []).filter(({ from, inferred }) => {
        const [current, item] = [levels.get(from), byKey.get(from)];
        if (!current || !item || compare(current, level) <= 0 || (inferred && runsPods(item))) return false;
        return item.directives.wave === undefined || level.phase === 'pre';
      });
      for (const { from } of movable) levels.set(from, level);
      queue.push(...movable.map(({ from }) => from));
    }
  }
  return levels;
}

function runsPods({ ref }: Desired): boolean {
  return POD_SPEC_PATHS.has(kindKey(ref));
}

function addSerialEdges(graph: GraphBuilder, items: Desired[]): void {
  const serial = items
    .filter((item) => item.directives.hook?.serial && runsPods(item))
    .sort((a, b) => (a.ref.name < b.ref.name ? -1 : 1));
  for (const [index, { key }] of serial.entries()) {
    const previous = serial[index - 1];
    if (previous)
      graph.add(previous.key, key, { reason: 'hooks run one at a time, by name', waitFor: 'ready', inferred: true });
  }
}

function addTaskEdges(graph: GraphBuilder, items: Desired[]): void {
  const tasks = items.filter(({ directives }) => directives.task).map(({ key }) => key);
  const workloads = items.filter((item) => runsPods(item) && !item.directives.task).map(({ key }) => key);
  graph.addAll(tasks, workloads, 'tasks', {
    reason: 'tasks succeed before workloads start',
    waitFor: 'ready',
    inferred: true,
  });
}
