import type { CallResult } from '../../../check/assignment';
import { Scorecard } from '../../../check/judge/scorecard';
import type { Frame } from '../../../check/read/crash';
import type { CheckRun } from '../../play/playGame';
import { launchEnv } from '../../play/runningProgram';
import { loopIn, ownFrames } from '../../play/trouble';
import { framesOf, type HelperEvent } from '../../process/helperEvents';

const STATUSES = ['returned', 'threw', 'missing', 'other-type', 'hung', 'asked', 'exited'] as const;
/** The probe itself gives up on a method that hangs, so this is only a backstop. */
const LEAST_SECONDS = 120;

export async function probeCardClass(checkRun: CheckRun): Promise<Scorecard> {
  const { assignment, program, processes, seed, patience } = checkRun;
  if (typeof program.card !== 'object') return judgeCardAnswers([], checkRun);
  const { words, cwd, env } = program.card.probe;
  const command = {
    words: [...words, ...(assignment.cardClass?.calls ?? [])],
    cwd,
    env: { ...env, ...launchEnv(seed, { game: 0 }) },
  };
  const { child } = await processes.runToEnd(command, Math.max(patience.timeLimit, LEAST_SECONDS));
  return judgeCardAnswers(child.events('card'), checkRun);
}

/** The scorecard is empty where no Card class is asked for. */
export function judgeCardAnswers(events: readonly HelperEvent[], checkRun: CheckRun): Scorecard {
  const { assignment, program } = checkRun;
  function resultOf(event: HelperEvent, label: string): CallResult {
    const [status, value = ''] = event.getAll(label);
    const stacks =
      status === 'returned'
        ? []
        : stacksOf(event, `${label}At`).map((stack) => ownFrames(stack, checkRun));
    const place = status === 'hung' ? loopIn(stacks) : stacks[0]?.[0];
    return { status: STATUSES.find((known) => known === status) ?? 'missing', value, place };
  }
  const answers = events.map((event) => ({
    call: resultOf(event, 'call'),
    getColor: resultOf(event, 'getColor'),
    getNumber: resultOf(event, 'getNumber'),
    toString: resultOf(event, 'toString'),
    fields: resultOf(event, 'fields'),
  }));
  const scorecard = new Scorecard(assignment);
  const source = program.card === 'absent' ? undefined : program.card?.source;
  if (program.card) assignment.cardClass?.judge(source, answers, scorecard);
  return scorecard;
}

/** An empty place ends each stack but the last. */
function stacksOf(event: HelperEvent, field: string): Frame[][] {
  const stacks: Frame[][] = [[]];
  for (const frame of framesOf(event, field)) {
    if (frame.file) stacks.at(-1)?.push(frame);
    else stacks.push([]);
  }
  return stacks;
}
