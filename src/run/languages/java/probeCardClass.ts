import type { CallResult } from '../../../check/assignment';
import { Scorecard } from '../../../check/judge/scorecard';
import type { CheckRun } from '../../play/playGame';
import { launchEnv } from '../../play/runningProgram';
import { framesOf, type HelperEvent } from '../../process/helperEvents';

const STATUSES = ['returned', 'threw', 'missing', 'other-type', 'hung', 'asked', 'exited'] as const;
/** The probe itself gives up on a method that hangs, so this is only a backstop. */
const LEAST_SECONDS = 120;

/** The scorecard is empty where no Card class is asked for. */
export async function probeCardClass(checkRun: CheckRun): Promise<Scorecard> {
  const { assignment, program, processes, scratch, seed, patience } = checkRun;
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
  const { child } = await processes.runToEnd(command, Math.max(patience.timeLimit, LEAST_SECONDS));

  function resultOf(event: HelperEvent, label: string): CallResult {
    const [status, value = ''] = event.getAll(label);
    const [frame] = framesOf(event, `${label}At`);
    const file = frame && scratch.originalOf(frame.file, program.sourceRoot);
    const place = frame && file && frame.line > 0 ? { file, line: frame.line } : undefined;
    return { status: STATUSES.find((known) => known === status) ?? 'missing', value, place };
  }
  const answers = child.events('card').map((event) => ({
    call: resultOf(event, 'call'),
    getColor: resultOf(event, 'getColor'),
    getNumber: resultOf(event, 'getNumber'),
    toString: resultOf(event, 'toString'),
    fields: resultOf(event, 'fields'),
  }));
  cardClass.judge(card.source, answers, scorecard);
  return scorecard;
}
