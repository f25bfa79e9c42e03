import type { Deploy } from '@slipway/contract';

/** Logs can hold anything that an app prints, so only those who may deploy it or approve that see them. */
export function withoutLogs(deploy: Deploy): Deploy {
  return {
    ...deploy,
    problems: deploy.problems.map((problem) =>
      problem.diagnosis ? { ...problem, diagnosis: { ...problem.diagnosis, logs: undefined } } : problem,
    ),
  };
}
