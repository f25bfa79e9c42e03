import {
  isError,
  mergeRules,
  warningAbout,
  type Bundle,
  type InventoryEntry,
  type KubeObject,
  type MaskRule,
  type Problem,
  type ProblemCode,
} from '@slipway/contract';
import { MANIFEST_COPIES } from '@slipway/manifests';
import {
  baseKeyOf,
  buildGraph,
  driftOf,
  emptyPlan,
  invalidKeys,
  nodePortClashes,
  type AppEvent,
  type Graph,
  type Step,
  type Subject,
  type WorkPlan,
} from '@slipway/plan';
import { inSpan } from '@slipway/telemetry';
import { checkCrdUpgrades } from '../checks/crd-upgrade.ts';
import { Quotas } from '../checks/quota.ts';
import { checkConfigKeys, checkReferences, checkStaleConfig } from '../checks/references.ts';
import { checkTemplates } from '../checks/templates.ts';
import { eventOf, selectHooks } from '../hooks.ts';
import { Judge } from '../judge.ts';
import { inMutationOrder } from '../mutations.ts';
import { planPruning } from '../pruning.ts';
import { readCluster, type Reading } from '../reading.ts';
import { planRetirements } from '../retirement.ts';
import { keepEarlierMasks, noteEarlierSecrets } from '../secrets.ts';
import { skipInvalid } from '../skipping.ts';
import type { Survey, Task } from '../survey.ts';

/** These are not about one object, so leaving an object out would not mend them. */
const NEVER_SKIPPED = new Set<ProblemCode>([
  'limit-exceeded',
  'empty-input',
  'invalid-config',
  'delete-unconfirmed',
  'mass-prune',
  'secret-change-unconfirmed',
]);

/** An unsupported rule belongs to no object, and going on without its Config would also drop that Config's masks. */
function isSkippable({ code, objects }: Problem): boolean {
  return !NEVER_SKIPPED.has(code) && (code !== 'unsupported-annotation' || objects.length > 0);
}

const HIDE_ALL: MaskRule = { reason: 'The bundle may have masks that could not be read.', match: {}, paths: [['*']] };

/** Whether the deploy is rejected for a document that may be a Config or a Secret, which would have hidden values. */
function losesMasks({ problems }: Bundle, skips: boolean): boolean {
  return problems.some(
    (problem) => isError(problem) && (!isSkippable(problem) || (!skips && problem.code === 'syntax')),
  );
}

/** Plans a deploy, a rollback, a drift check or a deletion: all of them go through the same validation. */
export async function planBundle(task: Task, bundle: Bundle): Promise<WorkPlan> {
  const { findings, job } = task;
  const { spec } = job;
  findings.addAll(bundle.problems);
  if (bundle.manifests.length === 0 && spec.operation !== 'delete') return { ...emptyPlan(), rejected: true };
  const reading = await readCluster(task, bundle);
  const { survey, subjects, dependencies } = reading;
  const event = eventOf(task, survey);
  const order = {
    desired: [...survey.desired.values()],
    dependencies,
    rules: survey.situation.rules.orderRules,
    event,
  };
  const applyGraph = buildGraph({ ...order, leaving: [] });
  findings.addAll(applyGraph.problems);

  const quotas = new Quotas(survey);
  for (const { desired, entry } of subjects)
    if (!entry?.seen?.digest.startsWith(desired.digest)) quotas.prepare(desired.ref);
  const skips = (): Set<string> =>
    spec.validationPolicy === 'SkipInvalid' ? skipInvalid(reading, applyGraph.edges) : new Set();
  const skipped = await inSpan('validate', {}, async () => {
    await decideSteps(task, reading, event);
    for (const { key, source } of reading.refused)
      if (!survey.steps.has(key)) survey.steps.set(key, { key, source, action: 'skipped' });
    checkNodePorts(survey);
    // What is skipped already takes up no quota.
    skips();
    await Promise.all([quotas.check(), checkCrdUpgrades(survey), noteEarlierSecrets(survey)]);
    await checkTemplates(survey, quotas.liveRanges);
    return skips();
  });

  const [leaving, retirement] = await Promise.all([
    planPruning(survey, prunable(task, reading, bundle, skipped), skipped),
    planRetirements(survey),
  ]);
  for (const item of leaving) findings.noteSecrets(item, bundle.rules.maskRules);
  const graph = leaving.length > 0 ? buildGraph({ ...order, leaving }) : applyGraph;
  const known = new Set(applyGraph.problems.map(({ message }) => message));
  findings.addAll(graph.problems.filter(({ message }) => !known.has(message)));
  await checkReferences(survey);
  checkConfigKeys(survey);
  checkStaleConfig(survey);
  keepEarlierMasks(survey);
  if (losesMasks(bundle, spec.validationPolicy === 'SkipInvalid')) findings.maskRules.push(HIDE_ALL);
  return finish(task, survey, {
    edges: graph.edges.concat(retirement.edges),
    gates: graph.gates.concat(retirement.gates),
  });
}

/** In rounds, as some objects are judged by the steps of others. */
async function decideSteps(task: Task, reading: Reading, event: AppEvent): Promise<void> {
  const { survey, subjects, directory, dependencies } = reading;
  const judge = new Judge(survey, directory);
  const roundOf = ({ desired: { crd, directives } }: Pick<Subject, 'desired'>): number =>
    directives.hook ? 3 : directives.mutations ? 2 : crd ? 1 : 0;
  const rounds = Map.groupBy(subjects, roundOf);
  for (const round of [rounds.get(0), rounds.get(1), ...inMutationOrder(rounds.get(2) ?? [], dependencies)])
    await judge.decideAll(round ?? []);
  await judge.decideAll(selectHooks(task, survey, rounds.get(3) ?? [], event));
}

/** A port that is taken on the cluster has been reported by the dry run. */
function checkNodePorts({ desired, steps, findings }: Survey): void {
  const invalid = invalidKeys(findings.problems);
  findings.addAll(
    nodePortClashes([...desired.values()].filter(({ key }) => steps.get(key)?.write && !invalid.has(key))),
  );
}

function prunable({ findings }: Task, reading: Reading, bundle: Bundle, skipped: Set<string>): InventoryEntry[] {
  // Every version of a skipped object is that object.
  const bases = new Set(skipped.values().map(baseKeyOf).filter(Boolean));
  const undeclared = reading.undeclared.filter(({ key }) => !bases.has(baseKeyOf(key)));
  if (undeclared.length === 0 || !(reading.uncertain || bundle.problems.some(isError))) return undeclared;
  findings.add(
    warningAbout(
      'prune-held',
      `Nothing is pruned, because a document could not be identified: it may be one of the ${undeclared.length} object(s) that seem to have left`,
    ),
  );
  return [];
}

function finish({ job, findings, state }: Task, survey: Survey, { edges, gates }: Graph): WorkPlan {
  const { spec, turn } = job;
  const errors = findings.problems.filter(isError);
  const skips = spec.validationPolicy === 'SkipInvalid' && spec.operation !== 'delete';
  const refusedDeletes = skips ? invalidKeys(errors.filter(isSkippable)) : new Set();
  const inOrder = [...new Set([...survey.desired.keys(), ...survey.steps.keys()])].flatMap(
    (key) => survey.steps.get(key) ?? [],
  );
  let steps = inOrder.map((step): Step =>
    step.action === 'delete' && refusedDeletes.has(step.key) ? { key: step.key, action: 'skipped' } : step,
  );
  if (spec.operation === 'drift') {
    turn.outcome.drift = driftOf(steps, liveObjectsOf(survey, steps));
    if (spec.mode !== 'plan' && state.unfinished) {
      findings.add(
        warningAbout(
          'plan-changed',
          "Nothing is repaired: the app's last deploy did not succeed, so a repair would undo part of it. Deploy or roll back first",
        ),
      );
      steps = [];
    }
  }
  const copies = {
    reason: 'They hold a whole manifest.',
    match: {},
    paths: MANIFEST_COPIES.map((key) => ['metadata', 'annotations', key]),
  };
  return {
    steps,
    ...(steps.length > 0 ? { edges, gates } : { edges: [], gates: [] }),
    checksNotMade: findings.checksNotMade,
    maskRules: mergeRules(survey.situation.rules, { maskRules: [copies, ...findings.maskRules] }).maskRules,
    secrets: [...new Set(findings.secrets)],
    rejected: errors.some((error) => !skips || !isSkippable(error)),
  };
}

function liveObjectsOf({ live }: Survey, steps: Step[]): Map<string, KubeObject> {
  return new Map(
    steps.flatMap(({ key }) => {
      const object = live.object(key);
      return object ? [[key, object]] : [];
    }),
  );
}
