const GO_UNITS: Record<string, number> = { h: 3600, m: 60, s: 1, ms: 1e-3, us: 1e-6, µs: 1e-6, ns: 1e-9 };
const GO_TERM = /(\d{1,12}(?:\.\d{0,12})?|\.\d{1,12})(h|ms|m|s|us|µs|ns)/gy;

/** Seconds above zero, from a duration such as `1h30m`. */
export function goDuration(text: string): number | undefined {
  const terms = [...text.trim().matchAll(GO_TERM)];
  if (terms.map(([term]) => term).join('') !== text.trim()) return undefined;
  return terms.reduce((sum, [, amount, unit]) => sum + Number(amount) * GO_UNITS[unit!]!, 0) || undefined;
}

/** Seconds above zero, from an ISO 8601 duration of days or less, or from its time part alone. */
export function isoDuration(text: string): number | undefined {
  const [, days = '0', time = ''] = /^p?(?:([\d.]+)d)?t?(.*)$/.exec(text.trim().toLowerCase()) ?? [];
  return goDuration(`${Number(days) * 24}h${time}`);
}

export function integer(text: string): number | undefined {
  return /^[-+]?\d{1,15}$/.test(text.trim()) ? Number(text) : undefined;
}

export function percentage(text: string): `${number}%` | undefined {
  return /^(100|\d\d?)%$/.test(text.trim()) ? `${Number.parseInt(text)}%` : undefined;
}
