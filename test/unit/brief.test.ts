import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { isBriefOf, readBrief, viewOfBrief } from '../../src/check/report/brief';

const textOf = (game) => readFileSync(`media/starter/${game}/BRIEF.md`, 'utf8');

describe('a brief', () => {
  for (const [game, assignment] of Object.entries(ASSIGNMENTS)) {
    it(`of ${game} has a part for each stage, and loses no word`, () => {
      const text = textOf(game);
      const parts = readBrief(text, assignment);
      assert.deepEqual(
        parts.flatMap(({ stage }) => stage ?? []),
        [...assignment.stages, ...assignment.byHand].map(({ id }) => id),
      );
      const words = (all) => all.match(/[^\s-]+/g);
      const shown = parts.flatMap(({ blocks }) => blocks.map((block) => block.text)).join(' ');
      assert.deepEqual(words(shown), words(text.replace(/^#.*/gm, '')));
      assert.deepEqual(
        readBrief(text.replaceAll('\n', ' \r\n').replaceAll(' ', '\u00a0'), assignment),
        parts,
      );
      assert.deepEqual(
        Object.values(ASSIGNMENTS).filter((it) => isBriefOf(text, it)),
        [assignment],
      );
    });
  }

  it("keeps a teacher's lists and samples", () => {
    const text =
      '# Mot\n## Deal\nFirst\nthis:\n\n1. one\n   more\n* two\n\n```\n# a\n\n b\n```\nEnd';
    assert.deepEqual(readBrief(text, ASSIGNMENTS.mot)[1], {
      title: 'Deal',
      stage: 'deal',
      blocks: [
        { kind: 'paragraph', text: 'First this:' },
        { kind: 'item', text: 'one more' },
        { kind: 'item', text: 'two' },
        { kind: 'sample', text: '# a\n\n b' },
        { kind: 'paragraph', text: 'End' },
      ],
    });
  });

  it('is at the stage that the report leads with, or else at the first that is not done', () => {
    const parts = readBrief(textOf('mystery21'), ASSIGNMENTS.mystery21);
    const stages = ASSIGNMENTS.mystery21.stages.map(({ id }) => ({ id, status: 'done' }));
    const titleFor = (report) => parts[viewOfBrief(parts, report).current].title;
    assert.equal(titleFor(undefined), 'Stage 1: Deck');
    assert.equal(
      titleFor({ stages, lead: 'a', checks: [{ id: 'a', stage: 'rounds' }] }),
      'Stage 5: Rounds',
    );
    assert.equal(titleFor({ stages, checks: [] }), 'Stage 7: Graphics');
  });
});
