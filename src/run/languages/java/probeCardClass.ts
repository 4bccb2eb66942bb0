import type { CallResult } from '../../../check/assignment';
import { Scorecard } from '../../../check/judge/scorecard';
import type { CheckRun } from '../../play/playGame';
import { launchEnv } from '../../play/runningProgram';
import type { HelperEvent } from '../../process/helperEvents';

const STATUSES = ['returned', 'threw', 'missing', 'other-type'] as const;

/** The scorecard is empty where no Card class is asked for. */
export async function probeCardClass(checkRun: CheckRun): Promise<Scorecard> {
  const { assignment, program, processes, seed, timeLimit } = checkRun;
  const scorecard = new Scorecard(assignment);
  const [{ card }, { cardClass }] = [program, assignment];
  if (card === 'absent') cardClass?.judge(undefined, [], scorecard);
  if (!cardClass || !card || card === 'absent') return scorecard;
  const { words, cwd, env } = card.probe;
  const command = {
    words: [...words, ...cardClass.calls],
    cwd,
    env: { ...env, ...launchEnv(seed, { game: 0 }) },
  };
  // It starts beside the first games, so a short time limit would only measure the machine.
  const { child } = await processes.runToEnd(command, Math.max(timeLimit, 15));
  const answers = child.events('card').map((event) => ({
    call: resultOf(event, 'call'),
    getColor: resultOf(event, 'getColor'),
    getNumber: resultOf(event, 'getNumber'),
    toString: resultOf(event, 'toString'),
  }));
  cardClass.judge(card.source, answers, scorecard);
  return scorecard;
}

function resultOf(event: HelperEvent, label: string): CallResult {
  const [status, value = ''] = event.getAll(label);
  return { status: STATUSES.find((known) => known === status) ?? 'missing', value };
}
