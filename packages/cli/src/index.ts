export type { Context } from './context.ts';
export { EXIT, UsageError } from './exit.ts';
export { repeated, withExamples } from './flags.ts';
export { nodeFetch } from './http.ts';
export { runCommand } from './program.ts';
export type { Need, RunLocally, Session } from './session.ts';
export { Interrupts } from './terminal/interrupts.ts';
export { bold, dim, styled, wrap } from './terminal/text.ts';
