import assert from 'node:assert/strict';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { Scorecard } from '../../src/check/judge/scorecard';
import { outcomeOf } from '../../src/grade/summary';
import { TROUBLE, UNBUILT } from '../../src/run/findings';

describe("a class's summary", () => {
  for (const [finding, mistake] of [
    [UNBUILT.compileError("';' expected"), 'The program does not compile'],
    [UNBUILT.badMain(), 'The main method is not public and static'],
    [TROUBLE.hang(15), 'The program hangs'],
  ]) {
    it(`tells why a game never began: ${mistake}`, () => {
      const scorecard = new Scorecard(ASSIGNMENTS.mot);
      scorecard.record('runs', finding);
      assert.equal(outcomeOf(scorecard.report(), { byHand: 0 }).firstMistake, mistake);
    });
  }
});
