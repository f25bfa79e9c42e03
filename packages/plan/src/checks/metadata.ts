import { isRecord, recordAt, stringAt, valueAt } from '@slipway/contract';

const DNS_LABEL = /^[a-z0-9]([-a-z0-9]*[a-z0-9])?$/;
const LABEL_PART = /^[A-Za-z0-9]([-\w.]{0,61}[A-Za-z0-9])?$/;

/** The rules that every custom resource's name, labels and annotations follow. */
export function metadataErrors(metadata: unknown): string[] {
  const name = stringAt(metadata, 'name');
  const nameRule =
    'must be at most 253 lower-case letters, digits, "-" and ".", with a letter or digit at the ends of each part';
  return [
    ...(name === undefined || isSubdomain(name) ? [] : [`metadata.name ${nameRule}`]),
    ...mapErrors(metadata, 'labels'),
    ...mapErrors(metadata, 'annotations'),
  ];
}

function mapErrors(metadata: unknown, field: 'labels' | 'annotations'): string[] {
  if (!isRecord(valueAt(metadata, [field]) ?? {})) return [`metadata.${field} must be an object`];
  return Object.entries(recordAt(metadata, field)).flatMap(([key, value]) => {
    const at = `metadata.${field}.${key}`;
    if (!isQualifiedName(field === 'labels' ? key : key.toLowerCase())) return `${at} is not a valid key`;
    if (typeof value !== 'string') return value === null ? [] : `${at} must be a string`;
    if (field === 'annotations' || value === '' || LABEL_PART.test(value)) return [];
    return `${at} must be at most 63 letters, digits, "-", "_" and ".", with a letter or digit at each end`;
  });
}

function isSubdomain(text: string): boolean {
  return text.length <= 253 && text.split('.').every((label) => DNS_LABEL.test(label));
}

function isQualifiedName(key: string): boolean {
  const slash = key.indexOf('/');
  return LABEL_PART.test(key.slice(slash + 1)) && (slash < 0 || isSubdomain(key.slice(0, slash)));
}
