/** Habits from kubectl and Helm, for which the nearest spelling would be the wrong advice. */
const HINTS: Record<string, string> = {
  apply: 'Use "slipway deploy".',
  install: 'Use "slipway deploy".',
  upgrade: 'Use "slipway deploy".',
  diff: 'Use "slipway plan".',
  uninstall: 'Use "slipway delete".',
  version: 'Use "slipway --version".',
  '--dry-run': 'Use "slipway plan", or --mode plan.',
  '--wait': 'Slipway waits unless it is given --no-wait.',
  '--prune': 'Slipway prunes unless it is given --no-prune.',
  '--recursive': 'A folder is always read recursively.',
  '-R': 'A folder is always read recursively.',
  '-k': 'Pipe the manifests in: kustomize build DIR | slipway deploy -a APP -f -',
  '--atomic': 'Use --rollback-on-failure.',
  '--create-namespace': 'Put the Namespace among the manifests, and give --scope cluster.',
};

export function withHint(usageError: string): string {
  const [line, word = ''] = /^error: unknown (?:command|option) '([^'=]+).*/.exec(usageError) ?? [];
  return Object.hasOwn(HINTS, word) ? `${line}\n${HINTS[word]}` : usageError;
}
