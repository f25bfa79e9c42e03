export { BundleReader } from './reader.ts';
export { DOCUMENT_LIMITS } from './text/unreadable.ts';
export {
  type ForeignOwner,
  foreignOwner,
  FORMER_MANAGERS,
  KEPT_SELECTOR_LABELS,
  MANIFEST_COPIES,
  type OwnerRecord,
} from './tools/owners.ts';
export { type LiveDirectives, liveDirectives, rulesOfCrd } from './tools/translate.ts';
