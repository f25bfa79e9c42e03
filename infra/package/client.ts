// What `import … from 'slipway'` gives.
export * from '../../packages/client/src/index.ts';
export type * from '../../packages/contract/src/index.ts';
