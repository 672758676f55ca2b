// Mermaid and Graphviz read `../printed`, and have to see what `../intended` says.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { readDot } from './graphviz.js';
import { readMermaid } from './mermaid.js';
import { comparable, outline } from './outline.js';

/** @type {(path: string) => string} */
const file = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');

/** Each control undoes one escape, or bends one arrow, in the hostile diagram. */
const NOTATIONS = [
  {
    extension: 'mmd',
    read: readMermaid,
    controls: [['#34;', '"'], ['#60;br#62;', '<br>'], ['#35;59#59;', '#59;'], ['s0 --> s1', 's1 --> s0']],
  },
  {
    extension: 'dot',
    read: readDot,
    controls: [['\\"', '"'], ['\\\\N', '\\N'], ['&amp;', '&'], ['s0 -> s1', 's1 -> s0']],
  },
];

for (const { extension, read, controls } of NOTATIONS) {
  /** @type {(name: string, source: string) => Promise<void>} */
  const check = async (name, source) =>
    assert.deepEqual(comparable(outline(await read(source))), comparable(file(`intended/${name}.txt`).split('\n')));

  for (const entry of readdirSync(new URL('../intended', import.meta.url))) {
    const name = entry.replace('.txt', '');
    test(`${name}.${extension} shows what is intended`, () => check(name, file(`printed/${name}.${extension}`)));
  }

  for (const [right, wrong] of controls) {
    test(`control: hostile.${extension} fails with ${wrong} for ${right}`, () =>
      assert.rejects(check('hostile', file(`printed/hostile.${extension}`).replaceAll(right, wrong))));
  }
}
