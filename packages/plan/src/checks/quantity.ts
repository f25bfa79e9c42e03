/** Quantities are counted in billionths, the finest unit that Kubernetes keeps. */
export const ONE = 10n ** 9n;

const QUANTITY = /^([+-]?)(?=\.?\d)(\d{0,40})(?:\.(\d{0,40}))?(?:([KMGTPE])i|[eE]([+-]?\d{1,2})|([numkMGTPE]))?$/;
const BINARY = 'KMGTPE';
const DECIMAL = 'num kMGTPE';

/** Rounds up, as Kubernetes does. */
export function parseQuantity(value: unknown): bigint | undefined {
  const match = QUANTITY.exec(typeof value === 'string' ? value.trim() : (JSON.stringify(value) ?? ''));
  if (!match) return undefined;
  const [, sign, whole = '', fraction = '', binary, exponent = '0', decimal = ' '] = match;
  const digits = BigInt(whole + fraction) * 1024n ** BigInt(binary ? BINARY.indexOf(binary) + 1 : 0);
  const shift = 3 * DECIMAL.indexOf(decimal) + Number(exponent) - fraction.length;
  const scale = 10n ** BigInt(Math.abs(shift));
  const size = shift >= 0 ? digits * scale : (digits + scale - 1n) / scale;
  return sign === '-' ? -size : size;
}

export function formatQuantity(amount: bigint, inBytes: boolean): string {
  const binary = Array.from(BINARY, (letter, i) => [`${letter}i`, ONE * 1024n ** BigInt(i + 1)] as const).reverse();
  const units = [...(inBytes && amount ? binary : []), ['', ONE], ['m', 10n ** 6n], ['u', 1000n]] as const;
  const [suffix, size] = units.find(([, unit]) => amount % unit === 0n) ?? ['n', 1n];
  return `${amount / size}${suffix}`;
}

export function sum(amounts: bigint[]): bigint {
  return amounts.reduce((total, amount) => total + amount, 0n);
}

/** Never less than zero. */
export function largest(amounts: bigint[]): bigint {
  return amounts.reduce((most, amount) => (amount > most ? amount : most), 0n);
}
