import type { Plan } from '@slipway/contract';
import { useState, type ReactNode } from 'react';
import { ACTION_TONES } from '../tones.ts';
import { List } from '../ui/list.tsx';
import { Badge, Card, matches, Search } from '../ui/parts.tsx';
import { ChangeDetail } from './detail.tsx';
import type { Item } from './items.ts';

export interface PlanViewProps {
  plan: Plan;
  items: Map<string, Item>;
  selected: string | undefined;
  onSelect: (id: string | undefined) => void;
}

export function ChangesView({ plan, items, selected, onSelect }: PlanViewProps): ReactNode {
  const [search, setSearch] = useState('');
  const shown = [...items.values()]
    .filter(({ label, action, state = '' }) => matches(search, `${action} ${label} ${state}`))
    .sort((a, b) => Number(a.action === 'unchanged') - Number(b.action === 'unchanged'));
  const item = shown.find(({ id }) => id === selected) ?? shown[0];
  return (
    <Card title="Changes" tools={<Search label="Filter changes" value={search} onChange={setSearch} />}>
      <div className="split">
        <ChangeList items={shown} selected={item?.id} onSelect={onSelect} />
        {item && <ChangeDetail key={item.id} item={item} plan={plan} items={items} />}
      </div>
    </Card>
  );
}

export function ChangeList(props: {
  items: Item[];
  selected: string | undefined;
  onSelect: (id: string) => void;
}): ReactNode {
  return (
    <List label="Objects" {...props}>
      {({ action, label, state, tone, partlyChecked }) => (
        <>
          <span className="action" data-tone={ACTION_TONES[action]}>
            {action}
          </span>
          <span className="clip">{label}</span>
          <span className="end" />
          {partlyChecked && <span className="tag">partly checked</span>}
          {state && <Badge tone={tone}>{state}</Badge>}
        </>
      )}
    </List>
  );
}
