import { cpus, totalmem } from 'node:os';
import { corpus } from './corpus.ts';
import { load } from './load.ts';
import { matrix } from './matrix.ts';
import { PEERS } from './peers.ts';
import { recovery } from './recovery.ts';
import { scale } from './scale.ts';
import { storage } from './storage.ts';
import { waiting } from './waiting.ts';

const SECTIONS = { matrix, corpus, waiting, scale, load, recovery, storage };

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = chosen.filter((name) => !Object.hasOwn(SECTIONS, name));
if (unknown.length > 0) {
  console.error(`Usage: bin/bench [${Object.keys(SECTIONS).join('] [')}]`);
  process.exit(2);
}

console.log(
  `${cpus().length} cores (${cpus()[0]?.model}), ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`,
);
console.log(`Peers: ${PEERS.map(({ name }) => name).join(', ')}. kapp joins them when it is on the PATH.`);
console.log(
  'Slipway is a running service with every check on, timed from POST to final status. The peers are commands.',
);
for (const name of chosen) await SECTIONS[name]();
