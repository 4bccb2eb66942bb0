import assert from 'node:assert/strict';
import fc from 'fast-check';
import { longName } from '../../src/core/face';
import { freshDeal } from '../../src/core/game';
import { mystery21 } from '../../src/games/mystery21/game';
import { middleOrder, rowOf } from '../../src/games/mystery21/grid';
import { layoutView, LAYOUTS } from '../../src/games/mystery21/layouts';
import { mysteryPresenter } from '../../src/games/mystery21/presenter';
import { inNoRows, revealedCard } from '../../src/games/mystery21/trick';
import { MYSTERY_DECK, variantGame } from '../samples';
import { assertRefused, holds, played } from './helpers';

const layouts = LAYOUTS.map(layoutView);
const funnelFor = (size) => layouts.find((l) => `${l.rows}x${l.columns}` === size).funnel;
const explained = (history) =>
  mysteryPresenter.view({ history, aids: new Set(['explanation', 'spoiler']) }).explanation;

describe('layouts', () => {
  it('are all that one deck can fill with 3, 5 or 7 rows', () => {
    assert.deepEqual(
      [3, 5, 7].map((rows) => layouts.filter((layout) => layout.rows === rows).length),
      [17, 10, 7],
    );
  });

  it('need the known rounds and end at the known positions', () => {
    const sizes = ['3x3', '3x5', '3x7', '3x9', '3x11', '3x17', '5x5', '5x7', '7x7'].map(funnelFor);
    assert.deepEqual(
      sizes.map(({ rounds }) => rounds),
      [2, 3, 3, 3, 4, 4, 2, 3, 2],
    );
    assert.deepEqual(
      sizes.flatMap(({ levels }) => levels.at(-1).map((index) => index + 1)),
      [5, 8, 11, 14, 17, 26, 13, 18, 25],
    );
  });

  it('never settle with an even number of columns, and cannot then be played', () => {
    for (const { columns, funnel } of layouts) assert.equal(funnel.settles, columns % 2 === 1);
    assert.match(funnelFor('3x6').summary, /no centre.*index 8 or 9, counting from 0/);
    assertRefused(mystery21.start(freshDeal({ variant: '3x8' })), /has no centre/);
    assertRefused(mystery21.start(freshDeal({ variant: '4x4' })), /does not know/);
  });

  it('find every card from every start, along the path that the explanation traces', () => {
    for (const { variant } of layouts.filter(({ funnel }) => funnel.settles)) {
      const history = variantGame(variant);
      history.state.grid.flat().forEach((card, start) => {
        while (history.canUndo) history.undo();
        history.play('');
        const path = [start];
        while (!history.outcome) {
          history.play(String(rowOf(history.state.grid, card) + 1));
          path.push(history.state.pile.indexOf(card));
        }
        assert.equal(revealedCard(history.state), card);
        const { traced, rounds } = explained(history);
        assert.deepEqual([traced, rounds.at(-1).marked], [[path], [longName(card)]]);
      });
    }
  });
});

describe('How it works', () => {
  const sample = (answers) => explained(played(mystery21, MYSTERY_DECK, ['', ...answers]));

  it('narrows the sample down to 7, 2 and 1 cards, and follows red 9 to index 10', () => {
    const { rounds, steps, funnelText } = sample('231');
    assert.deepEqual(
      rounds.map(({ marked }) => marked.length),
      [7, 2, 1],
    );
    assert.match(steps[1].text, /^Rows 3, 2 and 1 .* from 7 to 13\.$/);
    assert.match(steps.at(-1).text, /Index 10 is the centre, and it holds red 9/);
    assert.match(
      funnelText,
      /thick line is red 9, which was at index 8, then 8, then 9, then 10\.$/,
    );
  });

  it('states a true division for each card dealt', () => {
    const cards = sample('231').steps.filter(({ kind }) => kind === 'card');
    assert.equal(cards.length, 63);
    for (const { text, dealt } of cards) {
      const [columns, rows] = [Math.floor((dealt - 1) / 3), (dealt - 1) % 3];
      assert.ok(text.includes(`${dealt - 1} ÷ 3 is ${columns} with a remainder of ${rows},`), text);
      assert.match(text, new RegExp(`skips ${columns} columns? and ${rows} rows?`));
    }
  });

  it('counts in indexes alone, and says once that they start at 0', () => {
    const { steps, funnelText, funnel } = sample('231');
    const words = [...steps.map(({ text }) => text), funnelText].join(' ');
    assert.doesNotMatch(words + funnel.summary, /position|\bmod\b|\bdiv\b/i);
    assert.equal(words.match(/count from 0/g).length, 1);
  });

  it('shows where the last two candidates were when no card fits', () => {
    for (const answers of ['111', '133', '211', '233', '311', '333']) {
      const { steps, rounds, traced, firstStep } = sample(answers);
      assert.equal(steps[firstStep], steps.at(-1));
      const rows = [...steps.at(-1).text.matchAll(/was in row (\d)/g)].map(([, row]) => row);
      assert.deepEqual(
        rows.sort(),
        ['1', '2', '3'].filter((row) => row !== answers[2]),
      );
      assert.deepEqual([rounds[2].marked.length, traced.length], [2, 2]);
      assert.match(rounds[1].legend, /still possible/);
      assert.doesNotMatch(rounds[2].legend + steps.at(-1).text, /possible/);
    }
  });

  it('speaks of one card as one, and of none as not possible, whatever the answers', () => {
    const variants = layouts.filter(({ funnel }) => funnel.settles).map(({ variant }) => variant);
    holds(fc.constantFrom(...variants), fc.array(fc.nat(6), { maxLength: 5 }), (variant, rows) => {
      const history = variantGame(variant);
      history.play('');
      for (const row of rows) history.play(String((row % history.state.layout.rows) + 1));
      const explanation = explained(history);
      const words = JSON.stringify([explanation, mysteryPresenter.advise({ history })]);
      assert.doesNotMatch(words, /\b1 (of 1|cards|rounds|places|positions)\b|these [01]\b/);
      const isPossible = /still possible/.test(explanation.rounds.at(-1)?.legend);
      assert.equal(isPossible, rows.length > 0 && history.state.candidates.length > 0);
    });
  });
});

describe('a trick with more rows or rounds', () => {
  it('gathers the named row in the middle, and does not speak of three rows', () => {
    assert.deepEqual(middleOrder(0, 5), [1, 2, 0, 3, 4]);
    assert.match(inNoRows({ answers: [0, 0, 0, 0] }), /in all the rows/);
  });
});
