import assert from 'node:assert/strict';
import { range } from '../../src/core/lists';
import { MAX_GAMES_KEPT, newEntry, Timeline } from '../../src/core/timeline';
import { mot } from '../../src/games/mot/game';
import { MOT_SAMPLE } from '../samples';
import { dealt, played } from './helpers';

const entry = (moves, retry) => newEntry(played(mot, MOT_SAMPLE, [...moves]), { retry });
const sameDeal = ({ history }, moves, retry) =>
  newEntry(dealt(mot, history.deal, [...moves]), { retry });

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
    assert.deepEqual([timeline.previous, timeline.next], [undefined, undefined]);
  });

  it('puts a new game just after the current one, and keeps those that follow', () => {
    const [games, added] = [[entry('3'), entry('2'), entry('0')], entry('')];
    const timeline = new Timeline(games);
    timeline.begin(added);
    assert.deepEqual(timeline.entries, games.toSpliced(1, 0, added));
    assert.equal(timeline.index, 1);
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

  it('finds the first try behind another second try', () => {
    const [first, retry] = [entry('3'), { after: 0, firstChoice: '3' }];
    const games = [first, sameDeal(first, '0', retry), sameDeal(first, '', retry)];
    assert.equal(new Timeline(games, 2).firstTry, first);
  });

  it('leaves a second try only when there is a first to go back to', () => {
    const retry = { after: 0, firstChoice: '3' };
    for (const games of [
      [entry('', retry)],
      [entry('3'), entry('')],
      [entry('3'), entry('', retry)],
    ]) {
      assert.equal(new Timeline(games, games.length - 1).firstTry, undefined);
    }
  });
});
