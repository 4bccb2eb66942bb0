// The student's own program on our table. It draws the cards that were printed, and a click types a move.

import type { ComponentChildren, JSX } from 'preact';
import type { CellView, Picture } from '../../check/report/cardPicture';
import type { PlayRequest, ReportPage, ShownGame } from '../../protocol';
import { Words, type Look } from '../CardFace';
import { Button, Icon } from '../controls';
import { askChecker } from '../host';
import { useKeys } from '../keys';
import { MotCards } from '../mot/MotCards';
import { CardRows } from '../mystery21/CardRows';
import { Actions } from './Actions';
import { currentPartOf, Part } from './Brief';
import { CardPicture } from './CardPicture';
import { Failure } from './Failure';
import { StepThrough } from './StepCards';

/** The discard pile and the eight positions beside it. */
const MOT_SLOTS = 9;
const ROWS = 3;
const ICONS = { right: 'check', wrong: 'error', over: 'sparkle' };

const ask = (type: Exclude<PlayRequest['type'], 'type' | 'showGameLine'>) => (): void =>
  askChecker({ type });
const type = (text: string | undefined): void => {
  if (text !== undefined) askChecker({ type: 'type', text });
};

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
          {cards && <Table game={game} cards={cards} />}
          <div class="reading" tabIndex={0} role="group" aria-label="The referee">
            <Verdict {...game} />
            {aside !== undefined && cards && (
              <p class="offer">
                <Button primary onPress={() => type(aside)}>
                  {game.game === 'mystery21' && cards.cells.length === ROWS * 7 && !game.hasMoved
                    ? 'I have a card'
                    : 'Go On'}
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

/** Cards that fit neither table, such as a whole deck, are only a picture. */
function Table({ game, cards }: { game: ShownGame; cards: Picture }): JSX.Element {
  const { choices, named } = game;
  const { cells, rowLength } = cards;
  const wrong = cells.flatMap(({ mark }, at) => (mark ? [at] : []));
  const within = (kind: string, table: ComponentChildren): JSX.Element => (
    <div class={`play ${kind}`}>{table}</div>
  );
  if (rowLength === undefined && cells.length <= MOT_SLOTS) {
    const slots = Array.from({ length: MOT_SLOTS }, (_, at) => {
      const cell = cells[at];
      const twins = cells.slice(0, at).filter(({ name }) => name === cell?.name);
      return cell && cell.face !== 'none'
        ? { id: `${cell.name} ${twins.length}`, face: lookOf(cell) }
        : null;
    });
    return within(
      'cells',
      <MotCards
        view={{ cells: slots }}
        isIdle={!choices}
        wrong={wrong}
        holdsFocus
        refused={undefined}
        onPlay={(_, position) => type(choices?.[position])}
        onDraw={() => type(choices?.[0])}
      >
        {null}
      </MotCards>,
    );
  }
  if (rowLength && cells.length === ROWS * rowLength) {
    const grid = Array.from({ length: ROWS }, (_, row) =>
      cells.slice(row * rowLength, (row + 1) * rowLength).map(lookOf),
    );
    const onRow = choices && ((row: number): void => type(choices[row - 1]));
    return within('trick', <CardRows grid={grid} wrong={wrong} spotlight={named} onRow={onRow} />);
  }
  return (
    <div class="only-picture">
      <CardPicture picture={cards} side="actual" />
    </div>
  );
}

function lookOf({ face, name }: CellView): Look {
  return typeof face === 'object' ? face : { unreadable: name };
}
