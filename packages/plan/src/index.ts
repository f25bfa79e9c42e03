export * from './checks/index.ts';
export * from './json-path.ts';
export * from './label-selector.ts';
