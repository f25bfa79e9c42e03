import {
  type Bundle,
  isError,
  type KubeObject,
  LIMITS,
  type Manifest,
  mergeRules,
  type Problem,
  refOf,
  type Rules,
  type Source,
} from '@slipway/contract';
import { examine } from './objects/examine.ts';
import type { Finding } from './objects/finding.ts';
import type { Entry, Parsed } from './text/parse.ts';
import type { Piece } from './text/split.ts';
import { MIB } from './text/unreadable.ts';
import { YamlDocument } from './text/yaml.ts';
import { builtInGroupRules } from './tools/kapp-groups.ts';
import { withKraneTasks } from './tools/krane.ts';
import { isKustomization, KUSTOMIZATION_SKIPPED } from './tools/kustomize.ts';

const FINDINGS_PER_OBJECT = 50;
const RULES_OF_A_TYPE = 1000;
const SAYS_CONFIG = /^kind: *["']?Config\b|"kind": *"Config"/m;

/** Gathers the parsed pieces of one read into a bundle. */
export class Collector {
  readonly #manifests: Manifest[] = [];
  readonly #rules: Partial<Rules>[] = [];
  readonly #problems: Problem[] = [];
  #objects = 0;
  #expandedBytes = 0;
  #located: { piece: Piece; document: YamlDocument } | undefined;

  /** Counts a piece, and names the limit that the bundle has now passed, if any. */
  count({ entries, failure, expandedBytes }: Parsed): string | undefined {
    this.#objects += failure ? 1 : entries.length;
    this.#expandedBytes += expandedBytes;
    if (this.#objects > LIMITS.objects) return `${LIMITS.objects.toLocaleString('en')} objects`;
    if (this.#expandedBytes > LIMITS.expandedBytes) return `${LIMITS.expandedBytes / MIB} MiB after alias expansion`;
    return undefined;
  }

  addFailure({ code, message, line }: NonNullable<Parsed['failure']>, path: string, piece: Piece): void {
    this.#problems.push({
      // Skipping it like any unreadable document would deploy the rest without its rules and masks.
      code: code === 'syntax' && SAYS_CONFIG.test(piece.text) ? 'invalid-config' : code,
      severity: 'error',
      message,
      objects: [],
      source: { path, line: piece.linesBefore + line },
    });
  }

  addEntry(entry: Entry, path: string, piece: Piece): void {
    const source = { path, line: piece.linesBefore + entry.line };
    const problems = (findings: Finding[], object?: KubeObject): Problem[] =>
      findings.slice(0, FINDINGS_PER_OBJECT).map(({ code, message, severity, path: field }) => ({
        code,
        severity: severity ?? 'error',
        message,
        objects: object ? [refOf(object)] : [],
        source:
          field.length > 0 && code !== 'missing-field' ? this.#locate(path, piece, [...entry.path, ...field]) : source,
      }));
    if (isKustomization(entry.value, path)) return void this.#problems.push(...problems([KUSTOMIZATION_SKIPPED]));
    const { manifest, rules = [], findings } = examine(entry.value);
    this.#rules.push(...rules);
    this.#problems.push(...problems(findings));
    if (!manifest) return;
    const { object, directives } = manifest;
    this.#manifests.push({
      object,
      source,
      directives: { ...directives },
      problems: problems(manifest.findings, object),
    });
  }

  finish(): Bundle {
    const manifests = withKraneTasks(this.#manifests);
    const rules = mergeRules(...this.#rules);
    rules.orderRules.push(...builtInGroupRules(manifests, rules));
    if (Object.values(rules).some(({ length }) => length > RULES_OF_A_TYPE)) {
      return refusal(`${RULES_OF_A_TYPE.toLocaleString('en')} rules of one type`);
    }
    const empty = manifests.every(({ directives }) => directives.presence === 'ignore');
    const explained =
      this.#problems.some(isError) || (empty && manifests.some(({ problems }) => problems.some(isError)));
    if (empty && !explained) {
      const message = 'The manifests hold no objects to deploy. To remove an app, delete it.';
      this.#problems.push({ code: 'empty-input', severity: 'error', message, objects: [] });
    }
    return { manifests, rules, problems: this.#problems };
  }

  /** The lines of fields are not kept, so a piece with a problem is parsed once more. */
  #locate(path: string, piece: Piece, field: Entry['path']): Source {
    if (this.#located?.piece !== piece)
      this.#located = { piece, document: new YamlDocument(piece.text, { locateFields: true }) };
    return { path, line: piece.linesBefore + this.#located.document.lineOf(field) };
  }
}

export function refusal(limit: string): Bundle {
  const message = `The bundle is over the limit of ${limit}. Split it into several apps.`;
  return {
    manifests: [],
    rules: mergeRules(),
    problems: [{ code: 'limit-exceeded', severity: 'error', message, objects: [] }],
  };
}
