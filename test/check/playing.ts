// Plays and steps through a program as the editor does, with no editor.

import { resolve } from 'node:path';
import { until } from '../../scripts/lib/until';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { viewOfLiveGame } from '../../src/check/live/liveView';
import { Walk } from '../../src/check/stepping/walk';
import { unwrap } from '../../src/core/result';
import { TIME_LIMIT } from '../../src/run/checkProgram';
import { PlaySession } from '../../src/run/live/playSession';
import { recordMove } from '../../src/run/live/recordMove';
import { compiler } from './helpers';

const requestFor = (game, path, more) => ({
  ...{ assignment: ASSIGNMENTS[game], target: { path }, timeLimit: TIME_LIMIT.usual },
  ...{ resources: resolve('dist'), javaHomes: [], compiler, ...more },
});

/** Gives `act` a game that has come to its first pause, and closes it afterwards. */
export async function playing(game, path, act, { seed = 'play', ...more } = {}) {
  const request = requestFor(game, path, more);
  let [terminal, deals] = ['', 0];
  const console = {
    started: () => (terminal = ''),
    printed: (text) => (terminal += text),
    sent: (line) => (terminal += `${line}\n`),
    changed: () => undefined,
  };
  const session = new PlaySession(request.assignment, console, () => `${seed} ${deals++}`);
  const player = {
    session,
    get terminal() {
      return terminal;
    },
    get view() {
      return viewOfLiveGame(session.facts, request.assignment);
    },
    /** All that the live region shows. */
    get says() {
      const { notice, title, text } = player.view;
      return [notice, title, text].filter(Boolean).join(' ');
    },
    get cards() {
      return player.view.cards?.cells.map(({ name }) => name);
    },
    /** In Mot, the first position whose card matches, or else 0. */
    get match() {
      const [top, ...hand] = player.cards.map((name) => name.split(' '));
      return String(hand.findIndex((card) => card.some((part) => top.includes(part))) + 1);
    },
    async type(...lines) {
      for (const line of lines) await session.type(line, false);
    },
    /** Draws until a card can be played, and plays it. */
    async playCard() {
      while (player.match === '0') await player.type('0');
      await player.type(player.match);
    },
    afterEdit: () => session.start('return', request),
    foundLine: () => until('the line', () => !player.view.isLooking && player.view.failure),
    walk: () => walkOf(game, path, session.lastMove, more),
  };
  try {
    await session.start('new', request);
    return await act(player);
  } finally {
    await session.close();
  }
}

export async function walkOf(game, path, move, more) {
  const recorded = await recordMove(
    requestFor(game, path, more),
    move,
    new AbortController().signal,
  );
  return new Walk(unwrap(recorded), ASSIGNMENTS[game].table);
}
