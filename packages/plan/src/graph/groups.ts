import { stringAt, type Directives, type OrderConstraint, type OrderRule } from '@slipway/contract';
import { matches, type Matchable } from '../matcher.ts';
import type { GraphBuilder, Link } from './builder.ts';

export interface Orderable extends Matchable {
  key: string;
  directives: Directives;
}

type Operation = OrderConstraint['on'];

interface Demand {
  constraint: OrderConstraint;
  link: Link;
  keys: string[];
}

/** Adds the edges that order rules and change rules ask for. */
export function addGroupEdges(
  graph: GraphBuilder,
  nodes: Record<Operation, Orderable[]>,
  rules: readonly OrderRule[],
): void {
  const members = new Map<string, string[]>();
  const demands = new Map<string, Demand>();
  for (const operation of ['apply', 'delete'] as const) {
    for (const node of nodes[operation]) {
      const applying = rulesFor(node, rules);
      const groups = new Set(applying.flatMap(({ joins }) => joins).map((group) => expand(group, node)));
      for (const group of groups) entryOf(members, `${operation} ${group}`, () => []).push(node.key);
      for (const rule of applying) addDemands(demands, node, rule, operation);
    }
  }
  for (const { constraint, link, keys } of demands.values()) {
    const others = members.get(`${constraint.their} ${constraint.group}`) ?? [];
    if (constraint.order === 'after') graph.addAll(others, keys, constraint.group, link);
    else graph.addAll(keys, others, `before ${constraint.group}`, link);
  }
}

function rulesFor(node: Orderable, rules: readonly OrderRule[]): OrderRule[] {
  const { orderGroups, orderConstraints, noDefaultOrder } = node.directives;
  const matching = rules.filter((rule) => !(noDefaultOrder && rule.givesWay) && matches(rule.match, node));
  if (!orderGroups && !orderConstraints) return matching;
  const own = {
    reason: 'a change rule says so',
    match: {},
    joins: orderGroups ?? [],
    constraints: orderConstraints ?? [],
  };
  return [{ ...own, givesWay: false, waitFor: 'ready' }, ...matching];
}

function addDemands(
  demands: Map<string, Demand>,
  node: Orderable,
  { constraints, reason, waitFor, givesWay }: OrderRule,
  operation: Operation,
): void {
  for (const each of constraints) {
    if (each.on !== operation) continue;
    const constraint = { ...each, group: expand(each.group, node) };
    const id = `${operation} ${constraint.order} ${constraint.their} ${constraint.group} ${waitFor} ${givesWay} ${reason}`;
    entryOf(demands, id, () => ({
      constraint,
      link: { reason, waitFor, inferred: givesWay || undefined },
      keys: [],
    })).keys.push(node.key);
  }
}

function entryOf<Value>(map: Map<string, Value>, key: string, create: () => NoInfer<Value>): Value {
  const value = map.get(key) ?? create();
  map.set(key, value);
  return value;
}

function expand(group: string, { ref, object }: Matchable): string {
  if (!group.includes('{')) return group;
  const values: Record<string, string | undefined> = {
    '{api-group}': ref.group,
    '{kind}': ref.kind,
    '{name}': ref.name,
    '{namespace}': ref.namespace,
    '{crd-group}': stringAt(object, 'spec', 'group'),
    '{crd-kind}': stringAt(object, 'spec', 'names', 'kind'),
  };
  return group.replace(/\{[a-z-]+\}/g, (placeholder) => values[placeholder] ?? '');
}
