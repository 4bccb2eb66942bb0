// Solves Mot exactly. The build runs this, and ships only its table.

import { itemAt } from '../../../core/lists';
import { DRAW, outcomeOf, playableCells, positionOf, type Position } from '../rules';
import { positionKey } from './positionKey';
import { ALL_CARDS, successors } from './successors';

/** A position up to symmetry, with where each input leads. */
export interface Node {
  readonly position: Position;
  /** Both are empty where they cannot happen, or would only lose. */
  afterDraw: Node[];
  afterPlay: Node[];
  chance: number;
}

/** How a player picks, given the chance after drawing and after each play. */
export type Strategy = (draw: number, plays: number[]) => number;

const bestPlayer: Strategy = (draw, plays) => Math.max(draw, ...plays);

const CONVERGED = 1e-13;

/** Every position, by its key, found by playing on from a pair of cards. */
export function explore(): Map<number, Node> {
  const nodes = new Map<number, Node>();
  const nodeOf = (position: Position): Node => {
    const key = positionKey(position);
    let node = nodes.get(key);
    if (!node) nodes.set(key, (node = { position, afterDraw: [], afterPlay: [], chance: 0 }));
    return node;
  };
  const follow = (position: Position, input: number): Node[] =>
    successors(position, input)
      .filter(({ overflowed }) => !overflowed)
      .map(nodeOf);

  follow(positionOf([itemAt(ALL_CARDS, 0)]), DRAW);
  // A Map's loop also visits what is added while it runs.
  for (const node of nodes.values()) {
    if (outcomeOf(node.position)) continue;
    node.afterDraw = follow(node.position, DRAW);
    node.afterPlay = playableCells(node.position).flatMap((cell) => follow(node.position, cell));
  }
  return nodes;
}

/**
 * Sets each node's chance of winning. Play can go round in circles, so no order of working them
 * out exists: all start at 0, and rise with each sweep until nothing moves.
 */
export function solve(nodes: ReadonlyMap<number, Node>, player = bestPlayer): void {
  const open: Node[] = [];
  for (const node of nodes.values()) {
    const outcome = outcomeOf(node.position);
    node.chance = outcome === 'won' ? 1 : 0;
    if (!outcome) open.push(node);
  }

  let largestChange: number;
  do {
    largestChange = 0;
    for (const node of open) {
      let draw = 0;
      for (const next of node.afterDraw) draw += next.chance;
      const plays = node.afterPlay.map(({ chance }) => chance);
      const chance = player(draw / ALL_CARDS.length, plays);
      largestChange = Math.max(largestChange, Math.abs(chance - node.chance));
      node.chance = chance;
    }
  } while (largestChange > CONVERGED);
}
