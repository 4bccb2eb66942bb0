// What "My program" draws of a game that a person plays against their own program.

import { longName, type Face } from '../../core/face';
import { counted, quoted } from '../../core/text';
import type { Assignment } from '../assignment';
import { inWords, type Finding } from '../judge/finding';
import type { Ending } from '../judge/referee';
import { mentionsIn } from '../read/cardMentions';
import { quotedLine } from '../read/text';
import { pictureOf, type Picture } from '../report/cardPicture';
import { leadOf, type Report } from '../report/report';
import { viewOfFailure, viewOfReport, type FailureView } from '../report/reportView';
import type { WatchedTurn } from './watcher';

/** Why a game that was played again has not come to the same cards. */
export type Divergence = 'unrepeatable' | 'edited';

/** How things stand whenever the program pauses. */
export interface Moment extends WatchedTurn {
  readonly ending: Ending;
  /** What it printed last. */
  readonly question: string;
  /** The line that gets past that, if it is a question of the program's own. */
  readonly aside: string | undefined;
  /** All that it has printed in this turn. */
  readonly text: string;
}

export interface LiveFacts {
  /** Changes with every event, but not when the line of a mistake is found. */
  readonly serial: number;
  readonly activity: 'building' | 'starting' | 'working' | 'stopped' | undefined;
  /** How the game came to this moment. Once the player plays on, it is `new`. */
  readonly start: 'new' | 'same-cards' | 'undo' | 'return';
  readonly divergence: Divergence | undefined;
  readonly moment: Moment | undefined;
  readonly moves: number;
  /** Some move of this game has been wrong. */
  readonly hasErred: boolean;
  readonly isAlive: boolean;
  /** Otherwise it is a part that tries itself out, such as the main method of Card. */
  readonly isGame: boolean;
  readonly canUndo: boolean;
  readonly canStep: boolean;
  /** On the latest turn if that was wrong, or on why the program did not start. */
  readonly report: Report | undefined;
  readonly isLooking: boolean;
}

interface Remarks {
  readonly tone?: 'right' | 'wrong' | 'over';
  readonly title?: string;
  readonly text?: string;
}

export interface LiveView extends Remarks, Pick<LiveFacts, 'serial'> {
  /** "3 moves" */
  readonly progress: string;
  /** The cards that the program printed last. */
  readonly cards: Picture | undefined;
  readonly named: Face | undefined;
  /** What a click on each choice types, while the program waits for a move. */
  readonly choices: readonly string[] | undefined;
  /** What gets past a pause such as "press enter", while it waits at one. */
  readonly aside: string | undefined;
  /** What just happened, which only a screen reader needs to be told. */
  readonly spoken: string;
  /** How the game came to this move, if it was played again. */
  readonly notice: string | undefined;
  readonly failure: FailureView | undefined;
  /** The id of the stage that the game has run into, if that is not written yet. */
  readonly unwritten: string | undefined;
  readonly isLooking: boolean;
  readonly isBusy: boolean;
  readonly isAlive: boolean;
  readonly hasMoved: boolean;
  readonly canUndo: boolean;
  readonly canStep: boolean;
}

const BUSY = {
  building: 'Your program is being built…',
  starting: 'Your program is starting…',
  working: 'Your program is still working. If it never answers, click Stop.',
};

export function viewOfLiveGame(facts: LiveFacts, assignment: Assignment): LiveView {
  const { activity, moment, moves, report, isAlive } = facts;
  const isBusy = activity !== undefined && activity !== 'stopped';
  const lead = isBusy ? undefined : report && leadOf(report);
  const marked = lead?.cardsActual && String(lead.cardsActual) === String(moment?.cards);
  const cards = moment?.cards?.length
    ? pictureOf(assignment.table, 'Your cards', moment.cards, {
        mark: 'differs',
        marked: marked ? (lead.wrongCells ?? []) : [],
      })
    : undefined;
  // While it starts afresh, the cards on the table are still those of the game before.
  const isStarting = activity === 'building' || activity === 'starting';
  const waits = isAlive && !isStarting && moment !== undefined && moment.ending !== 'exit';
  const isOver = moment?.ruling === 'over' || moment?.named !== undefined;
  const failure = lead && viewOfFailure(lead, assignment.table, true);
  return {
    serial: facts.serial,
    progress: facts.isGame && moment ? counted(moves, 'move') : '',
    cards,
    named: namedIn(moment),
    choices: waits && !isOver && moment.aside === undefined ? moment.choices : undefined,
    aside: waits && !isOver ? moment.aside : undefined,
    ...(isBusy ? { text: BUSY[activity] } : remarksOn(facts, assignment)),
    spoken: isBusy ? '' : spokenOf(moment, cards),
    notice: isBusy ? undefined : noticeOn(facts),
    // The table shows what the program made of the move.
    failure: failure && { ...failure, actual: marked ? undefined : failure.actual },
    unwritten: report?.unfinished ? lead?.stage : undefined,
    isLooking: facts.isLooking && lead !== undefined && !report?.unfinished,
    isBusy,
    isAlive,
    canUndo: facts.canUndo,
    hasMoved: moves > 0,
    canStep: facts.canStep && !isBusy,
  };
}

function remarksOn(facts: LiveFacts, assignment: Assignment): Remarks {
  const { moment, report, hasErred, isAlive, isGame } = facts;
  if (report) return remarksOnMistake(report, assignment, moment);
  if (!moment || facts.activity === 'stopped') return { title: 'You have stopped your program.' };
  const { ruling, input, cards, aside, doubt } = moment;
  const outcome = outcomeOf(moment);
  if (ruling === 'over') {
    return hasErred
      ? { title: outcome ?? '', text: 'The game is over, but an earlier move was wrong.' }
      : {
          tone: 'over',
          title: outcome ?? '',
          text: 'The game is over, and the referee found no mistake.',
        };
  }
  const isMinor =
    doubt &&
    (['unknownQuestion', 'silence'].includes(doubt.id) || (isAboutCards(doubt) && cards?.length));
  if (doubt && !isMinor) return remarksOnDoubt(doubt, moment);
  if (!isAlive || moment.ending === 'exit') {
    const hasPrinted = moment.text.trim() !== '' || input !== undefined;
    const text = hasPrinted ? 'The terminal shows what it printed.' : 'It printed nothing.';
    const title = isGame ? 'Your program has ended.' : 'The main method of this file has ended.';
    return { title, text: outcome ?? text };
  }
  if (aside !== undefined && moment.question) {
    const where = cards?.length && aside === '' ? '' : ' Answer it in the terminal.';
    return { text: `Your program asks ${quotedLine(moment.question)}${where}` };
  }
  if (!cards?.length || !isGame || (doubt?.id === 'unknownQuestion' && !moment.isFollowed)) {
    return { text: 'Your program is waiting for you to type in the terminal.' };
  }
  if (ruling === 'right') {
    const { invitation } = assignment.onlooker;
    return input === undefined || moment.before === undefined
      ? { text: `Your program has dealt these cards. ${invitation} A referee judges each move.` }
      : { tone: 'right', title: 'That was right.', text: outcome ?? invitation };
  }
  if (moment.wasNoMove) {
    const typed = input?.trim() ? quoted(input) : 'An empty line';
    return String(cards) === String(moment.before)
      ? {
          tone: 'right',
          title: `${typed} is not a move, so it is right that no card moved.`,
          text: outcome ?? '',
        }
      : { title: `${typed} is not a move, but your program has changed the cards.` };
  }
  const why = hasErred ? 'An earlier move was wrong, so the' : 'The';
  return {
    text: `${outcome ?? ''} ${why} referee cannot judge this move. You can play on, or undo.`.trim(),
  };
}

function remarksOnMistake(report: Report, assignment: Assignment, moment?: Moment): Remarks {
  const lead = leadOf(report);
  const { headline, detail, next = '' } = viewOfReport(report, assignment);
  if (!lead) return { title: headline, text: `${detail} ${next}` };
  if (!report.unfinished) return { tone: 'wrong', title: headline, text: detail };
  const stage = assignment.stages.find(({ id }) => id === lead.stage)?.title ?? '';
  return {
    title: moment?.fault ? inWords(moment.fault).says : lead.message,
    text: `The ${stage} stage does not seem to be written yet.`,
  };
}

function isAboutCards({ id }: Finding): boolean {
  return ['unreadable', 'otherNumbering', 'otherTrick'].includes(id);
}

function remarksOnDoubt(doubt: Finding, { ending }: Moment): Remarks {
  if (doubt.id === 'waitsInWindow') {
    return { text: 'Your program is waiting in a window of its own.' };
  }
  const { says, more = '', hint = '' } = inWords(doubt);
  if (!isAboutCards(doubt)) return { title: says, text: more };
  const title = `The table cannot show your cards${ending === 'exit' ? '' : ', but you can play in the terminal'}.`;
  return { title, text: `${says} ${hint || more}` };
}

function namedIn(moment: Moment | undefined): Face | undefined {
  return mentionsIn(moment?.named ?? '')[0]?.face;
}

function outcomeOf(moment: Moment): string | undefined {
  const named = namedIn(moment);
  if (named) return `Your program names ${longName(named)}.`;
  return moment.said && `Your program says ${quotedLine(moment.said)}.`;
}

function spokenOf(moment: Moment | undefined, cards: Picture | undefined): string {
  if (!moment) return '';
  const typed = moment.input === undefined ? '' : `You typed ${quoted(moment.input)}.`;
  const hasMoved = cards && !cards.rowLength && String(moment.cards) !== String(moment.before);
  const listed = hasMoved ? `The cards are ${cards.cells.map(({ name }) => name).join(', ')}.` : '';
  // The sentence on a wrong move has no room for the outcome.
  return [typed, listed, moment.fault && outcomeOf(moment)].filter(Boolean).join(' ');
}

function noticeOn({ divergence, start, moves, moment, activity }: LiveFacts): string | undefined {
  if (!moment || activity) return undefined;
  if (divergence === 'unrepeatable') {
    return 'This game cannot be repeated, because your program did something else this time. If its random numbers get a seed from the clock, remove that seed.';
  }
  if (divergence === 'edited') {
    return moves === 0
      ? 'This is a new deal. Either your edit has changed the cards, or your program cannot repeat a game.'
      : `Your new code gives other cards at move ${moves}, so the game goes on from there.`;
  }
  if (start !== 'return' || (moves === 0 && !moment.cards?.length)) return undefined;
  return `This is ${moves === 0 ? 'the same deal' : `move ${moves}`} again, with your new code.`;
}
