// A game against the student's own program: its table, what the referee says, and what can be done.

import type { JSX } from 'preact';
import type { PlayRequest, ReportPage, ShownGame } from '../../protocol';
import { Words } from '../CardFace';
import { Button, Icon } from '../controls';
import { askChecker } from '../host';
import { useKeys } from '../keys';
import { Actions } from './Actions';
import { currentPartOf, Part } from './Brief';
import { Failure } from './Failure';
import { LiveTable, type } from './LiveTable';
import { StepThrough } from './StepCards';

/** A whole deck lies in longer rows, and no card is chosen from that. */
const TRICK_COLUMNS = 7;
const ICONS = { right: 'check', wrong: 'error', over: 'sparkle' };

const ask = (type: Exclude<PlayRequest['type'], 'type' | 'showGameLine'>) => (): void =>
  askChecker({ type });

export function LiveGame({ page, game }: { page: ReportPage; game: ShownGame }): JSX.Element {
  const { heading, progress, failure, cards, aside, choices, isAlive, isBusy, canUndo, wholeGame } =
    game;
  const digits = Array.from(
    '0123456789',
    (digit) => [digit, () => choices && type(digit)] as const,
  );
  useKeys({ ...Object.fromEntries(digits), u: ask('undo'), n: ask('newGame') });
  // The brief says more about a stage that is still to be written than any mistake in it would.
  const part =
    page.brief?.parts.find(({ stage }) => stage !== undefined && stage === game.unwritten) ??
    (wholeGame !== undefined && !failure ? currentPartOf(page.brief) : undefined);
  const isStoppable = isAlive || isBusy;
  return (
    <>
      <div class="stage">
        <div class="felt live">
          <div class="head">
            <span class="seed" title={heading}>
              <bdi>{heading}</bdi>
            </span>
            {progress}
          </div>
          {cards && <LiveTable game={game} cards={cards} />}
          <div class="reading" tabIndex={0} role="group" aria-label="The referee">
            <Verdict {...game} />
            {aside !== undefined && cards && (
              <p class="offer">
                <Button primary onPress={() => type(aside)}>
                  {cards.rowLength === TRICK_COLUMNS && !game.hasMoved ? 'I have a card' : 'Go On'}
                </Button>
              </p>
            )}
            {part && <Part {...part} />}
            {failure && !part && (
              <Failure
                failure={{ ...failure, before: undefined }}
                onLine={(index) => askChecker({ type: 'showGameLine', index })}
              />
            )}
            {game.isLooking && !failure?.lines.length && (
              <p class="caption looking">Looking for the line…</p>
            )}
            {wholeGame !== undefined && !failure && (
              <p class="offer">
                <Button onPress={ask('playWholeGame')}>Play {wholeGame}</Button>
              </p>
            )}
            {game.hasBreakpoints && (
              <p class="caption">
                Your program stops at a breakpoint only when you step through it.
              </p>
            )}
          </div>
          {game.canStep && <StepThrough stepping={page.stepping} />}
          <Actions {...page} />
        </div>
      </div>
      <nav class="aid-bar" aria-label="This game">
        {(cards !== undefined || canUndo) && (
          <>
            <button aria-disabled={!canUndo} onClick={canUndo ? ask('undo') : undefined}>
              Undo
            </button>
            <button onClick={ask('sameCards')}>Same Cards Again</button>
          </>
        )}
        <button onClick={ask(isStoppable ? 'stop' : 'closeGame')}>
          {isStoppable ? 'Stop' : 'Close'}
        </button>
      </nav>
    </>
  );
}

/** The table's one live region. */
function Verdict({ serial, spoken, notice, tone, title, text }: ShownGame): JSX.Element {
  return (
    <p role="status" class={`verdict ${tone ?? ''}`}>
      <span key={serial}>
        <span class="unseen">{spoken} </span>
        {notice && <span class="notice">{notice} </span>}
        {title && (
          <strong>
            {tone && <Icon name={ICONS[tone]} />} <Words>{title}</Words>{' '}
          </strong>
        )}
        <Words>{text ?? ''}</Words>
      </span>
    </p>
  );
}
