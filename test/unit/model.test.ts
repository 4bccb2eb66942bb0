// Drives the controller at random, beside a model that is only lists of moves.

import assert from 'node:assert/strict';
import { TableLink } from '../../src/controller/tableLink';
import { range } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { readSave } from '../../src/core/storage/save';
import { MAX_GAMES_KEPT } from '../../src/core/timeline';
import { mysteryPresenter } from '../../src/games/mystery21/presenter';
import { controllerFor, dealt, MemoryStorage, motPresenter, settled } from './helpers';

const STEPS = Number(process.env.MOT_STEPS ?? 3000);

class Model {
  games = [];
  index = -1;
  /** The same games, in the order in which they were last dealt or played. */
  byAge = [];
  leftLast = {};

  constructor(readonly game) {}

  get current() {
    return this.games[this.index];
  }

  replay({ deal, moves, played } = this.current) {
    return dealt(this.game, deal, moves.slice(0, played));
  }

  begin(deal, moves = []) {
    const left = this.current;
    if (this.games.length === MAX_GAMES_KEPT) {
      const others = this.byAge.filter((game) => game !== left);
      const spare =
        others.find((game) => game.moves.length === 0) ??
        others.find((game) => !this.#isAwaited(game));
      this.games.splice(this.games.indexOf(spare), 1);
    }
    this.#leave(left);
    this.index = this.games.indexOf(left) + 1;
    this.games.splice(this.index, 0, { deal, moves, played: moves.length });
    this.#touch();
    this.reversedBy = left && moves.length === 0 ? 'undo' : undefined;
  }

  input(text) {
    const turn = this.replay().play(text);
    if (!turn.ok) return;
    this.current.moves.length = this.current.played;
    this.current.played = this.current.moves.push(turn.value.move);
    this.#touch();
    this.reversedBy = undefined;
  }

  undo() {
    if (this.reversedBy === 'undo') this.#toGame(-1, 'redo');
    else this.#toMove(-1);
  }

  redo() {
    if (this.reversedBy === 'redo') this.#toGame(1, 'undo');
    else this.#toMove(1);
  }

  previousGame() {
    this.#toGame(-1);
  }

  nextGame() {
    this.#toGame(1);
  }

  goTo(game) {
    this.#toGame(this.games.indexOf(game) - this.index);
  }

  #touch() {
    const others = this.byAge.filter((game) => game !== this.current && this.games.includes(game));
    this.byAge = [...others, this.current];
  }

  #leave(game) {
    if (game) this.leftLast[game.deal.variant] = game;
  }

  /** The list of ways to play leads back to it, and it is not over. */
  #isAwaited(game) {
    const kin = this.byAge.filter(({ deal }) => deal.variant === game.deal.variant);
    const shown = [this.current, this.leftLast[game.deal.variant]].find((it) => kin.includes(it));
    return game === (shown ?? kin.at(-1)) && !this.replay(game).outcome;
  }

  #toMove(step) {
    const played = this.current.played + step;
    if (played < 0 || played > this.current.moves.length) return;
    [this.current.played, this.reversedBy] = [played, undefined];
  }

  #toGame(step, reversedBy) {
    if (!this.games[this.index + step]) return;
    this.#leave(this.current);
    [this.index, this.reversedBy] = [this.index + step, reversedBy];
  }
}

async function stress(presenter, deals, inputs) {
  const { game } = presenter;
  const random = seededRandom('model', game.id);
  const pick = (items) => items[random(items.length)];
  const storage = new MemoryStorage();
  const saveKey = `${game.id}.save`;
  const model = new Model(game);
  const recorded = new Set();
  let controller, seen, tables, saved, revision, stored;

  const start = () => {
    ({ controller, seen } = controllerFor(presenter, storage));
    [tables, revision] = [[], controller.revision];
  };
  const openTable = () => {
    const table = {};
    table.link = new TableLink(controller, (message) => Object.assign(table, message));
    table.link.receive({ type: 'ready' });
    tables.push(table);
  };
  /** Acts through a table if one is open, and otherwise as the terminal or a command does. */
  const act = (request) => {
    const table = /(previous|next)Game/.test(request.kind)
      ? undefined
      : pick([...tables, undefined]);
    if (table) table.link.receive({ type: 'request', revision: table.snapshot.revision, request });
    else controller[request.kind](request.text ?? request.after ?? request.key);
  };
  const begin = () => {
    const history = dealt(game, { seed: String(random(1e9)), ...pick(deals) });
    controller.begin(history);
    model.begin(history.deal);
  };
  const input = () => {
    const text = pick(inputs(model.replay().state));
    act({ kind: 'input', text });
    model.input(text);
  };
  const travel = (kind) => () => {
    act({ kind });
    model[kind]();
  };

  const pickGame = () => {
    const { keptGames } = controller.snapshot();
    if (keptGames.length === 0) return;
    const age = random(keptGames.length);
    const game = model.byAge.at(-1 - age);
    if (game === model.current) return;
    act({ kind: 'goToGame', key: keptGames[age].key });
    model.goTo(game);
  };

  const actions = [
    ...range(14).map(() => input),
    ...['undo', 'undo', 'undo', 'redo', 'redo', 'redo', 'previousGame', 'nextGame'].map(travel),
    begin,
    () => controller.setAid('record', true).then(pickGame),
    function restartOrRetry() {
      const { deal, moves, played } = model.current;
      const after = pick([undefined, random(played + 1)]);
      if (after === undefined) controller.restart();
      else act({ kind: 'retry', after });
      if ((after ?? 0) < played) model.begin(deal, moves.slice(0, after ?? 0));
    },
    () => (tables.length < 2 ? openTable() : tables.shift().link.dispose()),
    () =>
      controller.setAid(pick(['hint', 'odds', 'array', 'explanation', 'spoiler']), random(3) === 0),
    () => {
      const stale = {
        type: 'request',
        revision: controller.revision + pick([-1, 1]),
        request: { kind: 'undo' },
      };
      tables[0]?.link.receive(pick([stale, null, { type: 'request' }, 'undo']));
    },
    () => (storage.failing = random(4) === 0),
    function restartHost() {
      if (random(4) > 0) return;
      start();
      Object.assign(model, structuredClone(saved), { reversedBy: undefined, leftLast: {} });
    },
  ];

  start();
  begin();
  for (let step = 0; step < STEPS; step++) {
    await settled();
    // Every change of cards must be saved, and any write must hold the whole present state.
    const isDue =
      storage.values.get(saveKey) !== stored ||
      (controller.revision !== revision && !storage.failing);
    if (isDue)
      saved = structuredClone({ games: model.games, index: model.index, byAge: model.byAge });
    const expected = model.replay();
    const where = `at step ${step}`;

    assert.deepEqual(
      [controller.history.deal, controller.history.line],
      [expected.deal, expected.line],
      where,
    );
    const { entries, index } = readSave(game, storage.get(saveKey)).value;
    const games = entries.map(({ history }) => ({
      deal: history.deal,
      moves: history.allMoves,
      played: history.played,
    }));
    assert.deepEqual([games, index], [saved.games, saved.index], where);
    const { show, prompt, refusal } = game.console;
    const endings = [show, refusal].map((text) => text(expected.state) + prompt(expected.state));
    assert.ok(seen.log === '' || endings.some((text) => seen.log.endsWith(text)), where);
    assert.equal(
      seen.log === '' || seen.log.endsWith(endings[1]),
      controller.revision === revision,
      where,
    );
    for (const { snapshot } of tables) assert.deepEqual(snapshot, controller.snapshot(), where);
    for (const { id } of seen.games.splice(0)) recorded.add(id);

    [seen.log, revision, stored] = ['', controller.revision, storage.values.get(saveKey)];
    await pick(actions)();
  }
  assert.ok(recorded.size > STEPS / 500, `Only ${recorded.size} games ended.`);
}

describe(`state, transcript and save agree over ${STEPS} random steps`, function () {
  this.timeout(0);
  it('in Mot', () =>
    stress(motPresenter(), [{}, {}, { cards: 'r1r2r3' }], () => [
      ...'0001234567',
      '8',
      '9',
      'x',
      ' 1 ',
    ]));

  it('in Mystery 21', () =>
    stress(
      mysteryPresenter,
      ['', '5x5', 'magician', 'magician27'].map((variant) => ({ variant })),
      ({ grid }) => [
        ...['', '1', '2', '3', '5', '213', '3 2 1', '132'],
        `${grid[1][2].color} ${grid[1][2].number}`,
      ],
    ));
});
