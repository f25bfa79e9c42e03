import { useVirtualizer } from '@tanstack/react-virtual';
import { useId, useRef, type KeyboardEvent, type ReactNode } from 'react';

interface ListProps<Item> {
  label: string;
  items: Item[];
  selected: string | undefined;
  onSelect: (id: string) => void;
  onKeyDown?: (event: KeyboardEvent) => void;
  rowHeight?: number;
  className?: string;
  children: (item: Item) => ReactNode;
}

const STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 15,
  PageUp: -15,
  End: Infinity,
  Home: -Infinity,
};

/** A list box of any length: only the rows in view are drawn. It is one tab stop, and the arrow keys move in it. */
export function List<Item extends { id: string }>(props: ListProps<Item>): ReactNode {
  const { label, items, selected, onSelect, rowHeight = 34, className = '', children } = props;
  const box = useRef<HTMLDivElement>(null);
  const prefix = useId();
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => box.current,
    estimateSize: () => rowHeight,
    overscan: 8,
  });
  const current = items.findIndex(({ id }) => id === selected);

  function move(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step || items.length === 0) return props.onKeyDown?.(event);
    event.preventDefault();
    const next = Math.max(0, Math.min(items.length - 1, current + step));
    onSelect(items[next]!.id);
    rows.scrollToIndex(next);
  }

  return (
    <div
      ref={box}
      role="listbox"
      aria-label={label}
      aria-activedescendant={current < 0 ? undefined : `${prefix}${current}`}
      tabIndex={0}
      className={`list ${className}`}
      onKeyDown={move}
    >
      {items.length === 0 && <p className="empty">Nothing to show.</p>}
      <div style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => (
          <div
            key={items[index]!.id}
            id={`${prefix}${index}`}
            role="option"
            aria-selected={index === current}
            aria-posinset={index + 1}
            aria-setsize={items.length}
            style={{ top: start, height: rowHeight }}
            onClick={() => onSelect(items[index]!.id)}
          >
            {children(items[index]!)}
          </div>
        ))}
      </div>
    </div>
  );
}
