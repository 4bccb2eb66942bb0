import assert from 'node:assert/strict';
import { range } from '../../src/core/lists';
import { MAX_GAMES_KEPT, newEntry, Timeline } from '../../src/core/timeline';
import { mot } from '../../src/games/mot/game';
import { MOT_SAMPLE } from '../samples';
import { played } from './helpers';

const entry = (moves, retry) => newEntry(played(mot, MOT_SAMPLE, [...moves]), retry);

describe('history', () => {
  it('goes neither before its start nor past its end', () => {
    const { history } = entry('3');
    history.redo();
    assert.equal(history.played, 1);
    history.undo();
    history.undo();
    assert.equal(history.played, 0);
  });

  it('gives each card a name that follows it, so that the table can animate it', () => {
    assert.deepEqual(entry('30').history.state.ids, [
      'dealt3',
      'dealt1',
      'dealt2',
      'dealt4',
      'drawn0',
    ]);
    assert.deepEqual(entry('3').history.state.ids, ['dealt3', 'dealt1', 'dealt2', 'dealt4']);
  });
});

describe('the timeline', () => {
  it('goes neither before its first game nor past its last', () => {
    const timeline = new Timeline([entry('')]);
    assert.equal(timeline.canUndo, false);
    timeline.undo();
    assert.equal(timeline.index, 0);
    timeline.redo();
    assert.equal(timeline.index, 0);
  });

  it('drops the games that were undone when another begins', () => {
    const timeline = new Timeline([entry('3'), entry('2'), entry('0')]);
    timeline.begin(entry(''));
    assert.equal(timeline.entries.length, 2);
  });

  it('makes room with the oldest game rather than the one just left', () => {
    const games = [...range(MAX_GAMES_KEPT - 1).map(() => entry('3')), entry('')];
    const timeline = new Timeline(games, games.length - 1);
    timeline.begin(entry(''));
    assert.deepEqual(
      timeline.entries.slice(0, -1).map(({ id }) => id),
      games.slice(1).map(({ id }) => id),
    );
  });

  it('leaves a second try only when there is a first to go back to', () => {
    const retry = { after: 0, firstChoice: '3' };
    for (const games of [[entry('', retry)], [entry('3'), entry('')]]) {
      const timeline = new Timeline(games, games.length - 1);
      timeline.leaveRetry();
      assert.deepEqual([timeline.isRetrying, timeline.entries.length], [false, games.length]);
    }
  });
});
