import { useState, type ReactNode } from 'react';

interface FirstFewProps<Item> {
  items: Item[];
  count?: number;
  children: (item: Item) => ReactNode;
}

const MORE = 100;

/** A list that starts short, so that a thousand entries neither bury the page nor slow it. */
export function FirstFew<Item>({ items, count = 10, children }: FirstFewProps<Item>): ReactNode {
  const [shown, setShown] = useState(count);
  const rest = items.length - shown;
  return (
    <ul className="divided">
      {items.slice(0, shown).map((item, at) => (
        <li key={at}>{children(item)}</li>
      ))}
      {rest > 0 && (
        <li>
          <button className="plain" onClick={() => setShown(shown + MORE)}>
            Show more ({rest} left)
          </button>
        </li>
      )}
    </ul>
  );
}
