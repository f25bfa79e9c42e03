import {
  describeRef,
  errorAbout,
  isError,
  warningAbout,
  type CheckNotMade,
  type KubeObject,
  type Located,
  type MaskRule,
  type ObjectRef,
  type Problem,
  type ProblemCode,
} from '@slipway/contract';
import { isSecret, maskedValuesOf, Scrubber, secretValuesOf } from '@slipway/plan';

/** The one collector of everything that planning finds, from every source. */
export class Findings {
  readonly problems: Problem[] = [];
  /** In base64. */
  readonly secrets: string[] = [];
  readonly maskRules: MaskRule[] = [];
  /** Text from the server, which is scrubbed once all secrets are known. */
  readonly #quoted = new Map<Problem, string>();
  readonly #notMade = new Map<string, CheckNotMade>();

  add(...problems: (Problem | undefined)[]): void {
    this.addAll(problems);
  }

  addAll(problems: (Problem | undefined)[]): void {
    for (const problem of problems) if (problem) this.problems.push(problem);
  }

  /** Remembers an object's secret values, to hide them wherever else they turn up. */
  noteSecrets(subject: { ref: ObjectRef; object: KubeObject }, rules: readonly MaskRule[]): void {
    if (isSecret(subject.ref)) for (const value of secretValuesOf(subject.object)) this.secrets.push(value);
    else if (rules.length > 0) for (const value of maskedValuesOf(subject, rules)) this.secrets.push(value);
  }

  quoteServer(severity: Problem['severity'], code: ProblemCode, text: string, subject: Located): void {
    const problem = (severity === 'error' ? errorAbout : warningAbout)(code, `${describeRef(subject.ref)}: `, subject);
    this.#quoted.set(problem, text);
    this.problems.push(problem);
  }

  notMade(check: string, reason: string, ...objects: ObjectRef[]): void {
    const id = `${check}\n${reason}`;
    const known = this.#notMade.get(id) ?? { check, reason, objects: [] };
    for (const object of objects) known.objects.push(object);
    this.#notMade.set(id, known);
  }

  get checksNotMade(): CheckNotMade[] {
    return [...this.#notMade.values()];
  }

  /** Errors first, each group in the order of the input. */
  report(): Problem[] {
    const scrubber = new Scrubber(this.secrets);
    return this.problems
      .map((problem) =>
        this.#quoted.has(problem)
          ? { ...problem, message: problem.message + scrubber.scrub(this.#quoted.get(problem) ?? '') }
          : problem,
      )
      .sort(
        (a, b) =>
          Number(isError(b)) - Number(isError(a)) ||
          (a.source?.path ?? '').localeCompare(b.source?.path ?? '') ||
          (a.source?.line ?? 0) - (b.source?.line ?? 0),
      );
  }
}
