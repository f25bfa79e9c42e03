/** What one bundle may hold. */
export const LIMITS = {
  bundleBytes: 64 * 1024 * 1024,
  objects: 20_000,
  files: 20_000,
  nestingDepth: 200,
  /** The bundle as JSON, once every alias is a copy. */
  expandedBytes: 128 * 1024 * 1024,
} as const;
