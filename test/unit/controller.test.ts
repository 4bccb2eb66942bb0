import assert from 'node:assert/strict';
import fc from 'fast-check';
import { TableLink } from '../../src/controller/tableLink';
import { cleanTranscript } from '../../src/core/printout';
import { mot } from '../../src/games/mot/game';
import { Outbox } from '../../src/webview/outbox';
import { fixture, MOT_EASY_WIN, MOT_FULL, MOT_SAMPLE } from '../samples';
import {
  controllerFor,
  holds,
  motPresenter,
  played,
  playing,
  settled,
  WINNING,
  LOSING,
} from './helpers';

describe('the controller', () => {
  it('logs the sample as it is played, refused input included', () => {
    assert.ok(playing(MOT_SAMPLE, '3110').seen.log.startsWith(fixture('mot-sample.txt')));
  });

  it('marks an undo and lists the cards again, but keeps the clean transcript clean', () => {
    const { controller, seen } = playing(MOT_SAMPLE, '43');
    controller.undo();
    assert.match(seen.log, /new card: \n--- Undo ---\nYour current cards:\n0: red 4\n/);
    assert.equal(cleanTranscript(controller.history), cleanTranscript(played(mot, MOT_SAMPLE)));
  });

  it('draws the same card again after an undo, even by another route', () => {
    const { controller } = playing('r1 r2 b3', '0');
    const drawn = String(controller.history.state.position.cells[3]);
    controller.undo();
    controller.input('1');
    controller.input('0');
    assert.equal(String(controller.history.state.position.cells[2]), drawn);
  });

  it('keeps redo through a refused input, and drops it on a move', () => {
    const { controller } = playing(MOT_SAMPLE, '3');
    controller.undo();
    controller.input('4');
    assert.ok(controller.can.redo);
    controller.input('2');
    assert.ok(!controller.can.redo);
  });

  it('drops the mark of a refused input when a hint replaces its message', async () => {
    const { controller } = playing(MOT_SAMPLE, '7');
    assert.equal(controller.snapshot().refused, '7');
    await controller.setAid('hint', true);
    assert.equal(controller.snapshot().refused, undefined);
  });

  it('finds luck only in a move that drew a card: not in a play, nor in the draw that loses', async () => {
    const drewIn = async (deal, inputs) => {
      const { controller } = playing(deal, inputs);
      await controller.setAid('review', true);
      return controller.snapshot().view.coach.review.moves.map(({ drew }) => drew);
    };
    assert.deepEqual(await drewIn(MOT_SAMPLE, '30'), [false, true]);
    assert.deepEqual(await drewIn(MOT_FULL, '0'), [false]);
  });

  it('takes back New Game and Restart Deal with Undo', () => {
    for (const action of ['newGame', 'restart']) {
      const { controller } = playing(MOT_SAMPLE, '31');
      const { deal } = controller.history;
      controller[action]();
      assert.equal(controller.history.played, 0);
      assert.equal(controller.history.deal === deal, action === 'restart');
      assert.match(controller.snapshot().status.notice, /Undo brings your last game back/);
      controller.undo();
      assert.deepEqual(controller.history.line, ['3', '1']);
      controller.redo();
      assert.equal(controller.history.played, 0);
    }
  });

  it('keeps a half-played game through a long run of New Game', () => {
    const { controller } = playing(MOT_SAMPLE, '3');
    for (let n = 0; n < 30; n++) controller.newGame();
    for (let n = 0; n < 9; n++) controller.previousGame();
    assert.deepEqual(controller.history.line, ['3']);
  });

  it('resumes from storage with undo and redo', async () => {
    const { controller, storage } = playing(MOT_SAMPLE, '310');
    controller.undo();
    await settled();
    const resumed = controllerFor(motPresenter(), storage).controller;
    assert.deepEqual(resumed.snapshot().view, controller.snapshot().view);
    resumed.redo();
    assert.deepEqual(resumed.history.line, ['3', '1', '0']);
  });

  it('records a game once, as helped if undo came before its end', async () => {
    const { controller, seen } = playing(LOSING.seed, LOSING.moves);
    controller.undo();
    controller.redo();
    controller.begin(played(mot, WINNING.seed));
    controller.input('0');
    controller.undo();
    for (const input of WINNING.moves) controller.input(input);
    controller.begin(played(mot, MOT_EASY_WIN, ['1', '1']));
    await settled();
    assert.deepEqual(
      seen.games.map(({ outcome, helped }) => [outcome, helped]),
      [
        ['lost', false],
        ['won', true],
      ],
    );
  });

  it('puts neither the seed nor a card to come in a snapshot', () => {
    const { controller } = playing('r1 r2 b3 then g7');
    const text = JSON.stringify(controller.snapshot());
    assert.ok(!text.includes('green') && !text.includes(controller.history.deal.seed));
  });

  it('shows a seed that the player chose, also after Restart Deal and a reload', async () => {
    const { controller, storage } = controllerFor(motPresenter());
    controller.begin(played(mot, 'lab 3', ['0']), { seedChosen: true });
    controller.restart();
    await settled();
    assert.equal(controllerFor(motPresenter(), storage).controller.snapshot().seed, 'lab 3');
    controller.newGame();
    assert.equal(controller.snapshot().seed, undefined);
  });

  it('keeps one page open at a time, and starts it afresh only when it is opened', async () => {
    const { controller } = playing(MOT_SAMPLE, '3');
    await Promise.all(['odds', 'review', 'array'].map((aid) => controller.setAid(aid, true)));
    const { aids, page } = controller.snapshot();
    assert.deepEqual([aids.toSorted(), page.name], [['array', 'odds'], 'array']);
    await controller.setAid('array', true);
    assert.deepEqual(controller.snapshot().page, page);
    await controller.setAid('help', true);
    await controller.setAid('array', true);
    assert.notEqual(controller.snapshot().page.opening, page.opening);
  });
});

describe('the link to a table', () => {
  function linked() {
    const { controller, seen } = playing(MOT_SAMPLE);
    const sent = [];
    return { controller, seen, sent, link: new TableLink(controller, (m) => sent.push(m)) };
  }
  const move = (revision, text) => ({
    type: 'request',
    revision,
    request: { kind: 'input', text },
  });

  it('answers a stale input with the current cards and no move', () => {
    const { controller, link, sent } = linked();
    const { revision } = controller;
    link.receive(move(revision, '3'));
    link.receive(move(revision, '1'));
    assert.deepEqual(
      sent.map(({ answer }) => answer),
      ['done', 'rejected'],
    );
    assert.deepEqual(sent[1].snapshot, sent[0].snapshot);
    assert.deepEqual(controller.history.line, ['3']);
  });

  it('changes nothing on a malformed message', () => {
    const { controller, link, sent, seen } = linked();
    const before = [controller.snapshot(), seen.log];
    const { revision } = controller;
    const nearMisses = fc.constantFrom(
      move(revision, 3),
      move(String(revision), '3'),
      move(revision, '3'.padEnd(99)),
      { ...move(revision, '3'), extra: 1 },
      { type: 'request', revision, request: { kind: 'constructor' } },
      { type: 'request', revision, request: { kind: 'aid', aid: '__proto__', open: true } },
    );
    holds(fc.oneof(nearMisses, fc.anything()), (message) => {
      link.receive(message);
      assert.equal(sent.at(-1).answer, 'rejected');
      assert.deepEqual([controller.snapshot(), seen.log], before);
    });
  });

  it('carries input typed ahead, one request per answer', () => {
    const { controller, link, sent } = linked();
    const posted = [];
    const outbox = new Outbox((message) => posted.push(message));
    link.receive({ type: 'ready' });
    for (const text of '3110') outbox.add(() => ({ kind: 'input', text }));
    while (sent.length > 0) {
      outbox.receive(sent.shift());
      assert.ok(posted.length <= 1);
      if (posted.length > 0) link.receive(posted.pop());
    }
    assert.deepEqual(controller.history.line, ['3', '1', '0']);
  });
});
