/** A list that stays short, such as "a, b, c and 997 more". */
export function abridge(items: readonly string[], most = 6): string {
  const rest = items.length - most;
  return items.slice(0, most).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
