// Student-style solutions at any stage of work, and a check that plays them without a process.
// Each is a generator: it yields what it prints up to a question, and is given the answer.

import { readFileSync } from 'node:fs';
import { JudgedGame } from '../../src/check/judge/judgedGame';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { Scorecard } from '../../src/check/judge/scorecard';
import { COLORS } from '../../src/core/face';
import { chunks, range } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';

const readResource = (name) => readFileSync(`dist/${name}`);

const MOT_PARTS = ['deal', 'draw', 'range', 'empty', 'mismatch', 'play', 'win', 'loss'];
const TRICK_PARTS = ['deck', 'shuffle', 'first-21', 'question', 'round', 'rounds', 'reveal'];

/** Whether a part is written, in work that has got as far as `upTo`. */
const partsOf = (parts, upTo, without) => (part) =>
  parts.indexOf(part) <= parts.indexOf(upTo) && !without.includes(part);

function rightPlay(cards, cell) {
  cards[0] = cards[cell];
  cards[cell] = cards.at(-1);
  cards.pop();
}

export function motReport({ upTo = 'loss', without = [], ...habits } = {}) {
  const { play = rightPlay, winsAt = 1, refusesTenth, say = (phrase) => phrase } = habits;
  const { draw = (cards, card) => cards.push(card), deal = (newCard) => range(5).map(newCard) } =
    habits;
  const has = partsOf(MOT_PARTS, upTo, without);
  return reportOn('mot', function* (random) {
    if (!has('deal')) return '';
    const newCard = () => ({ color: COLORS[random(4)], number: 1 + random(9) });
    const cards = deal(newCard);
    const matches = ({ color, number }) => color === cards[0].color || number === cards[0].number;
    const listing = () =>
      `Your cards:\n${cards.map(({ color, number }, at) => `${at}: ${color} ${number}\n`).join('')}`;
    let printed = listing();
    while (has('draw')) {
      const cell = Number(yield `${printed}Pick a card: `);
      const refusal = (part) => (has(part) ? `${say('INVALID POSITION')}\n` : '');
      if (cell < 0 || cell > 8) printed = refusal('range');
      else if (cell >= cards.length) printed = refusal('empty');
      else if (cell > 0 && !matches(cards[cell])) printed = refusal('mismatch');
      else if (cell > 0 && !has('play')) printed = '';
      else if (cell === 0 && cards.length === 9 && refusesTenth) printed = refusal('range');
      else if (cell === 0 && cards.length === 9 && has('loss')) return say('LOSER');
      else {
        if (cell === 0) draw(cards, newCard());
        else play(cards, cell);
        printed = listing();
      }
      if (cards.length === winsAt && has('win')) return printed + say('WINNER');
    }
    return printed;
  });
}

const byColumns = (pile) => range(3).map((row) => pile.filter((_, at) => at % 3 === row));

export function trickReport({ upTo = 'reveal', without = [], ...habits } = {}) {
  const { order = (row) => [(row + 1) % 3, row, (row + 2) % 3], deal = byColumns } = habits;
  const { swaps = 300, rounds = 3, reveals = 10, keepsTable = true } = habits;
  const has = partsOf(TRICK_PARTS, upTo, without);
  const shown = (rows) => `Cards:\n${rows.map((row) => `${row.join(' ')}\n`).join('')}`;
  return reportOn('mystery21', function* (random) {
    const deck = range(52).map((at) => `${'rbgy'[Math.floor(at / 13)]}${(at % 13) + 1}`);
    let printed = has('deck') ? shown(chunks(deck, 13)) : '';
    if (has('shuffle')) {
      for (const [a, b] of range(swaps).map(() => [random(52), random(52)])) {
        [deck[a], deck[b]] = [deck[b], deck[a]];
      }
      printed += shown(chunks(deck, 13));
    }
    if (!has('first-21')) return printed;
    const first = chunks(deck.slice(0, 21), 7);
    let table = first;
    printed += shown(table);
    if (!has('question')) return printed;
    for (let round = 0; round < (has('rounds') ? rounds : 1); round++) {
      const row = Number(yield `${printed}Which row is your card in? `) - 1;
      if (!has('round')) return '';
      const rows = keepsTable ? table : first;
      table = deal(order(row).flatMap((at) => rows[at]));
      printed = shown(table);
    }
    return has('reveal') ? `${printed}Your card is: ${table.flat()[reveals]}\n` : printed;
  });
}

function reportOn(id, program) {
  const { referee, newSearch } = ASSIGNMENTS[id];
  const scorecard = new Scorecard(ASSIGNMENTS[id]);
  scorecard.pass('runs');
  const search = newSearch(readResource);
  for (let wave; (wave = search.nextWave(scorecard)).length > 0;) {
    for (const player of wave) {
      const launch = scorecard.deals.length + 1;
      const game = new JudgedGame(referee, scorecard, launch);
      const running = program(seededRandom('student', `game ${launch}`));
      for (
        let input = '';
        input !== undefined;
        input = game.state && player.nextInput(game.state)
      ) {
        const { value: text, done } = running.next(input);
        game.log(`${input}\n${text}`);
        game.accept(input, game.judge(input, { text, ending: done ? 'exit' : 'asks' }));
      }
    }
  }
  referee.finish(scorecard, true);
  return { ...scorecard.report(), seed: 'student' };
}
