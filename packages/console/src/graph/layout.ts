import { Graph, layout as dagre } from '@dagrejs/dagre';
import type { Box, Condensed, Link } from './condense.ts';

interface Point {
  x: number;
  y: number;
}

export interface Layout {
  width: number;
  height: number;
  /** By their top left corner, in reading order. */
  boxes: (Box & Point)[];
  links: (Link & { path: string; label: Point & { lines: string[] } })[];
}

export const BOX = { width: 184, height: 48 };
const GAP = 16;
const MARGIN = 24;
const MIN_PER_ROW = 5;
/** With more links than this, written reasons would bury the picture. */
const MAX_LABELS = 16;
const LABEL_LETTERS = 22;
const LETTER_WIDTH = 5.6;

export function shorten(text: string, letters: number): string {
  return text.length > letters ? `${text.slice(0, letters - 1)}…` : text;
}

/** One line for above the arrow and, if it takes more, one for below. */
function wrap(text: string): string[] {
  const cut = text.length > LABEL_LETTERS ? text.lastIndexOf(' ', LABEL_LETTERS - 1) : -1;
  return (cut > 0 ? [text.slice(0, cut), text.slice(cut + 1)] : [text]).map((line) => shorten(line, LABEL_LETTERS));
}

/** Linked boxes flow from left to right. The others stand in rows below, and not in one tall column. */
export function layOut({ boxes, links }: Condensed): Layout {
  const ends = new Set(links.flatMap(({ from, to }) => [from, to]));
  const flow = layOutFlow({ boxes: boxes.filter(({ id }) => ends.has(id)), links });
  const perRow = Math.max(MIN_PER_ROW, Math.floor((flow.width - MARGIN) / (BOX.width + GAP)));
  const loose = boxes
    .filter(({ id }) => !ends.has(id))
    .map((box, at) => ({
      ...box,
      x: MARGIN + (at % perRow) * (BOX.width + GAP),
      y: (flow.height || MARGIN) + Math.floor(at / perRow) * (BOX.height + GAP),
    }));
  return {
    width: Math.max(flow.width, ...loose.map(({ x }) => x + BOX.width + MARGIN)),
    height: Math.max(flow.height, ...loose.map(({ y }) => y + BOX.height + MARGIN)),
    boxes: [...flow.boxes, ...loose],
    links: flow.links,
  };
}

function layOutFlow({ boxes, links }: Condensed): Layout {
  if (boxes.length === 0) return { width: 0, height: 0, boxes: [], links: [] };
  const graph = new Graph();
  graph.setGraph({
    rankdir: 'LR',
    nodesep: GAP,
    edgesep: 10,
    ranksep: links.length > MAX_LABELS ? 80 : 60,
    marginx: MARGIN,
    marginy: MARGIN,
  });
  const linesOf = ({ edges }: Link): string[] => (links.length > MAX_LABELS ? [] : wrap(edges[0]!.reason));
  for (const { id } of boxes) graph.setNode(id, { ...BOX });
  for (const link of links) {
    const letters = Math.max(0, ...linesOf(link).map(({ length }) => length));
    graph.setEdge(link.from, link.to, { width: letters * LETTER_WIDTH, height: letters && 28, labelpos: 'c' });
  }
  dagre(graph);
  const corner = ({ x, y }: Point): Point => ({ x: x - BOX.width / 2, y: y - BOX.height / 2 });
  return {
    width: graph.graph().width,
    height: graph.graph().height,
    boxes: boxes.map((box) => ({ ...box, ...corner(graph.node(box.id)) })).sort((a, b) => a.x - b.x || a.y - b.y),
    links: links.map((link) => {
      const { points, x, y, width } = graph.edge(link.from, link.to) as Point & { points: Point[]; width: number };
      const [from, to] = [graph.node(link.from), graph.node(link.to)] as [Point, Point];
      // Level under its label, so that the reason sits on its own line and no other.
      const bends = points.slice(1, -1).flatMap((point) =>
        point.x === x
          ? [
              { x: x - width / 2, y },
              { x: x + width / 2, y },
            ]
          : point,
      );
      const path = curveThrough([
        { x: from.x + BOX.width / 2, y: from.y },
        ...bends,
        { x: to.x - BOX.width / 2, y: to.y },
      ]);
      return { ...link, path, label: { x, y, lines: linesOf(link) } };
    }),
  };
}

function curveThrough(points: Point[]): string {
  return points
    .map(({ x, y }, at) => {
      const last = points[at - 1];
      return last ? `C${(last.x + x) / 2},${last.y} ${(last.x + x) / 2},${y} ${x},${y}` : `M${x},${y}`;
    })
    .join('');
}
