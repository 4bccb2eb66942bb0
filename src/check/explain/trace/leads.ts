// Finds the conditions that sent the program to a line.

import type { Frame } from '../../read/crash';
import type { SourceLine } from '../../report/report';
import { isSameLine, type Line, type LineStep } from './steps';
import { differsBetween, type CellHistory } from './theirArray';

const MAX_LEADS = 3;
const STRING_OR_COMMENT = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(?:\/\/|#).*/g;
const BRANCH = /\b(if|elif|while|for|switch|case|match)\b(?!\.)|\s\?\s/;
const TEST = /[=!<>]=|\s[<>]\s|&&|\|\||\b(and|or|not|any|all|equals\w*|anyMatch|noneMatch)\b/;
const ENDLESS = /\bwhile\s*\(?\s*true\b/i;
const TESTS_FLAG = /\b(?:if|elif|while)[\s(!]+(?:not\s+)?(\w+)\s*[):]/;

/** Nearest first. `blamed` is listed already, so it is left out. */
export function leadsTo(
  goal: LineStep,
  steps: readonly LineStep[],
  array: CellHistory,
  blamed: Frame = goal.at,
): SourceLine[] {
  const earlier = steps.filter(({ from }) => from < goal.from);
  // What was tested before the cards last moved led to that move.
  const moved = earlier.findLastIndex(({ from, to }) => differsBetween(array, from, to));
  const ranBefore = earlier.slice(0, moved + 1);
  const isLoop = ({ at }: LineStep): boolean =>
    ranBefore.filter((step) => !step.isResumed && isSameLine(step.at, at)).length > 1;
  // A call that has only listed the cards decides nothing.
  const callOf = (step: LineStep): Line | undefined => callBetween(steps[0] ?? goal, goal, step);
  const listings = earlier.flatMap((step) => (step.printed ? (callOf(step) ?? step.at) : []));
  const isInListing = (step: LineStep): boolean =>
    step.hides === 'loop' || listings.some((call) => isSameLine(call, callOf(step)));

  const leads: Line[] = [];
  const isNew = ({ at }: LineStep): boolean =>
    ![blamed, ...leads].some((line) => isSameLine(at, line));
  let rest = earlier.slice(moved + 1);
  while (leads.length < MAX_LEADS) {
    const index = rest.findLastIndex(
      (step) => isNew(step) && isCondition(step.at) && !isLoop(step) && !isInListing(step),
    );
    const lead = rest[index]?.at;
    if (!lead) break;
    leads.push(lead);
    rest = upToFlag(rest.slice(0, index), lead);
  }
  return leads.map((at) => ({ ...at, message: 'This condition was tested on the way' }));
}

/** The outermost call that a step ran in, and that began after `first` and ended before `goal`. */
function callBetween(first: LineStep, goal: LineStep, { callers }: LineStep): Line | undefined {
  return callers.find(
    (line, depth) => ![first, goal].some((end) => isSameLine(line, end.callers[depth])),
  );
}

/** A test such as `if (lost)` was decided where the flag was set, whatever ran in between. */
function upToFlag(steps: LineStep[], test: Line): LineStep[] {
  const flag = TESTS_FLAG.exec(bare(test))?.[1];
  const setsFlag = new RegExp(`\\b${flag ?? ''}\\s*=(?!=)`);
  const index = flag ? steps.findLastIndex(({ at }) => setsFlag.test(bare(at))) : -1;
  return index < 0 ? steps : steps.slice(0, index + 1);
}

function isCondition(line: Line): boolean {
  const code = bare(line);
  return (BRANCH.test(code) || TEST.test(code)) && !ENDLESS.test(code);
}

function bare({ code }: Line): string {
  return code.replace(STRING_OR_COMMENT, '');
}
