// What Graphviz makes of a diagram: the layout that `dot` prints as JSON.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';

/**
 * @typedef {{_ldraw_?: {text?: string}[], style?: string}} Drawn
 * @typedef {Drawn & {_gvid: number, name: string, nodes?: number[], shape?: string, peripheries?: string, fillcolor?: string}} Item
 * @typedef {{objects: Item[], edges: (Drawn & {tail: number, head: number})[]}} Layout
 */

/** @type {(drawn: Drawn) => string} */
const shownText = ({ _ldraw_ = [] }) => _ldraw_.flatMap(({ text }) => text ?? []).join(' ');

/** @type {(source: string) => Promise<import('./outline.js').Picture>} */
export const readDot = async (source) => {
  const dot = spawnSync('dot', ['-Tjson'], { input: source, encoding: 'utf8' });
  assert.ifError(dot.error);
  assert.equal(dot.stderr, '');
  assert.equal(dot.status, 0);
  /** @type {Layout} */
  const { objects, edges } = JSON.parse(dot.stdout);

  // A cluster goes by the name of the node that holds its label. The smallest comes first.
  const clusters = objects
    .flatMap(({ name, nodes }) => (nodes ? { title: name.replace('cluster_', ''), nodes } : []))
    .sort((a, b) => a.nodes.length - b.nodes.length);

  return {
    boxes: new Map(
      objects
        .filter((item) => !item.nodes)
        .map((node) => [
          node.name,
          {
            kind: node.shape === 'point' ? 'start' : 'box',
            text: shownText(node),
            parent: clusters.find(({ title, nodes }) => title !== node.name && nodes.includes(node._gvid))?.title,
            terminal: node.peripheries === '2',
            current: Boolean(node.fillcolor),
          },
        ]),
    ),
    arrows: edges
      .filter(({ style }) => style !== 'invis')
      .map((edge) => ({ from: objects[edge.tail].name, to: objects[edge.head].name, text: shownText(edge) })),
  };
};
