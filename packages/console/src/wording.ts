export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** A list that stays short, such as "a, b, c and 997 more". */
export function abridge(items: string[], most = 6): string {
  const rest = items.length - most;
  return items.slice(0, most).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

export function spaced(word: string): string {
  return word.replaceAll('-', ' ');
}
