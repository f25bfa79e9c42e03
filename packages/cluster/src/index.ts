export * from './client.ts';
export * from './clusters.ts';
export * from './errors.ts';
export * from './inline-kubeconfig.ts';
export * from './resources.ts';
export * from './reviews.ts';
export * from './watch.ts';
