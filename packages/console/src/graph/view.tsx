import { abridge } from '@slipway/contract/wording';
import { useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { ChangeList, type PlanViewProps } from '../deploy/changes.tsx';
import { ChangeDetail, Order } from '../deploy/detail.tsx';
import type { Item } from '../deploy/items.ts';
import type { Tone } from '../tones.ts';
import { Card } from '../ui/parts.tsx';
import { plural } from '../wording.ts';
import { condense, type Box } from './condense.ts';
import { BOX, layOut, shorten, type Layout } from './layout.ts';

/** A box of several objects takes the first of these that any of them has. */
const URGENCY: Tone[] = ['bad', 'busy', 'warn', 'good', 'quiet'];

/** A wide graph shrinks to fit, down to this, and then scrolls. */
const MIN_SCALE = 0.75;

export function GraphView({ plan, items, selected, onSelect }: PlanViewProps): ReactNode {
  const layout = useMemo(() => layOut(condense(plan)), [plan]);
  const [opened, open] = useState<string>();
  const box = layout.boxes.find(({ id, members }) => (selected ? members.includes(selected) : id === opened));
  const item = selected ? items.get(selected) : undefined;
  const membersOf = ({ members }: Box): Item[] => members.flatMap((id) => items.get(id) ?? []);
  const gateOf = ({ members }: Box): string => plan.gates.find(({ id }) => id === members[0])?.label ?? '';

  function choose(chosen: Box | undefined): void {
    open(chosen?.id);
    onSelect(chosen?.members.length === 1 && items.has(chosen.members[0]!) ? chosen.members[0] : undefined);
  }

  const grouped = layout.boxes.some(({ members }) => members.length > 1);
  const hint = `${grouped ? 'Like objects are grouped. ' : ''}Select a box to see what it waits for, and why.`;
  return (
    <Card
      title="Change graph"
      tools={
        box ? <button onClick={() => choose(undefined)}>Close details</button> : <span className="muted">{hint}</span>
      }
    >
      <div className="split wide" onKeyDown={({ key }) => key === 'Escape' && choose(undefined)}>
        <div className="graph">
          <svg
            viewBox={`0 0 ${layout.width} ${layout.height}`}
            style={{ maxWidth: layout.width, minWidth: layout.width * MIN_SCALE }}
          >
            <marker
              id="arrow"
              viewBox="0 0 8 8"
              refX="8"
              refY="4"
              markerWidth="7"
              markerHeight="7"
              markerUnits="userSpaceOnUse"
            >
              <path d="M0,0 8,4 0,8" />
            </marker>
            {layout.links.map((link, at) => (
              <Arrow key={at} link={link} chosen={link.from === box?.id || link.to === box?.id} />
            ))}
            {layout.boxes.map((each) => (
              <Node
                key={each.id}
                box={each}
                members={membersOf(each)}
                gate={gateOf(each)}
                chosen={each === box}
                onChoose={() => choose(each === box ? undefined : each)}
              />
            ))}
          </svg>
        </div>
        {box && (
          <div className="detail side">
            {membersOf(box).length > 1 && (
              <ChangeList key={box.id} items={membersOf(box)} selected={selected} onSelect={onSelect} />
            )}
            {item && <ChangeDetail key={item.id} item={item} plan={plan} items={items} />}
            {membersOf(box).length === 0 && (
              <aside className="detail stack padded">
                <h2>{gateOf(box)}</h2>
                <Order id={box.members[0]!} plan={plan} items={items} />
              </aside>
            )}
          </div>
        )}
      </div>
    </Card>
  );
}

function Arrow({
  link: { path, label, edges },
  chosen,
}: {
  link: Layout['links'][number];
  chosen: boolean;
}): ReactNode {
  return (
    <g className={`edge ${edges.every(({ inferred }) => inferred) ? 'inferred' : ''} ${chosen ? 'chosen' : ''}`}>
      <title>{abridge([...new Set(edges.map(({ reason }) => reason))], 3)}</title>
      <path d={path} markerEnd="url(#arrow)" />
      <path d={path} className="reach" />
      {label.lines.map((line, at) => (
        <text key={at} x={label.x} y={label.y - 5 + at * 18}>
          {line}
        </text>
      ))}
    </g>
  );
}

interface NodeProps {
  box: Layout['boxes'][number];
  members: Item[];
  gate: string;
  chosen: boolean;
  onChoose: () => void;
}

function Node({ box, members, gate, chosen, onChoose }: NodeProps): ReactNode {
  const { kind, name, state, tone, label } = captionOf(box, members, gate);
  function press(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    onChoose();
  }
  return (
    <g
      className={members.length > 0 ? 'node' : 'node gate'}
      data-tone={tone}
      transform={`translate(${box.x} ${box.y})`}
      role="button"
      tabIndex={0}
      aria-pressed={chosen}
      onClick={onChoose}
      onKeyDown={press}
    >
      <title>{label}</title>
      {members.length > 1 && <rect {...BOX} x={4} y={4} rx={7} />}
      <rect {...BOX} rx={7} />
      <text className="kind" x={11} y={18}>
        {shorten(kind, 26 - state.length)}
      </text>
      <text className="state" x={BOX.width - 11} y={18}>
        {state}
      </text>
      <text x={11} y={36}>
        {shorten(name, 21)}
      </text>
    </g>
  );
}

function captionOf(
  box: Box,
  members: Item[],
  gate: string,
): Record<'kind' | 'name' | 'state' | 'label', string> & { tone: Tone } {
  const [lead] = members.toSorted((a, b) => URGENCY.indexOf(a.tone) - URGENCY.indexOf(b.tone));
  if (!lead) return { kind: 'Gate', name: gate, state: '', tone: 'quiet', label: gate };
  const wordOf = ({ state, action }: Item): string => state ?? action;
  const { tone } = lead;
  if (members.length === 1)
    return {
      kind: lead.object.kind,
      name: lead.object.name,
      state: wordOf(lead),
      tone,
      label: `${lead.label}: ${wordOf(lead)}`,
    };
  const [kind, name] = [box.kind ?? 'Several kinds', plural(members.length, 'object')];
  const state = `${members.filter((member) => wordOf(member) === wordOf(lead)).length} ${wordOf(lead)}`;
  return { kind, name, state, tone, label: `${kind}, ${name}: ${state}` };
}
