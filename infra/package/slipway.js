#!/usr/bin/env node
// Plain JavaScript that an old Node can still read, so that it can be told what it lacks.
import module from 'node:module';

const NEEDED = 24;

if (parseInt(process.versions.node, 10) < NEEDED) {
  console.error(`Slipway needs Node ${NEEDED} or later, and this is Node ${process.versions.node}.`);
  process.exit(1);
}
module.enableCompileCache();
await import('./main.js');
