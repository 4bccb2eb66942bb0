import type { JSX } from 'preact';
import type { Verdict } from '../../games/mystery21/magicianVerdict';
import type { MagicianView } from '../../games/mystery21/magicianView';
import type { Snapshot } from '../../protocol';
import { Burst } from '../Burst';
import { CardFace, nameOf } from '../CardFace';
import { ActionsAtEnd, ActionsInPlay, Button, Icon } from '../controls';
import { digitKeys } from '../digitKeys';
import { ask, openAid } from '../host';
import { useKeys } from '../keys';
import { CardRows, Flag } from './CardRows';

/** Picks a row up, or puts it back. */
function hold(row: number): void {
  ask({ kind: 'hold', text: String(row) });
}

export function MagicianCards({ view }: { view: MagicianView }): JSX.Element {
  const { phase, grid, held, ending } = view;
  useKeys({
    ...digitKeys((text) => () => ({ kind: 'hold', text })),
    ...(held.length > 0 && { Escape: () => held.forEach(hold) }),
  });
  const gathering = phase === 'gathering';
  return (
    <>
      <CardRows
        grid={grid}
        onRow={gathering ? hold : undefined}
        onCard={
          phase === 'naming' ? (card) => ask({ kind: 'input', text: nameOf(card) }) : undefined
        }
        held={held}
        namedRow={view.secretRow}
        flagged={view.onTarget}
        spotlight={ending?.secret}
        below={gathering && <Pile view={view} />}
      >
        {phase === 'won' && <Burst />}
      </CardRows>
      {gathering && <p class="task">My card must end at the flag.</p>}
      {ending && <Results verdict={ending.verdict} />}
    </>
  );
}

/** The rows in hand, fanned out over a scale of positions. */
function Pile({ view: { grid, held, target, secretRow } }: { view: MagicianView }): JSX.Element {
  const cards = held.flatMap((row) => (grid[row - 1] ?? []).map((face) => ({ face, row })));
  const size = grid.flat().length;
  const names = cards.map(({ face }) => nameOf(face)).join(', ');
  return (
    <div
      class="pile"
      role="img"
      aria-label={`Your pile: ${names || 'empty'}. The flag is at position ${target}.`}
      style={{ '--size': size }}
    >
      {Array.from({ length: size }, (_, index) => {
        const [card, position] = [cards[index], index + 1];
        // A number at an end gives way to a flag that is near it.
        const isEnd = (position === 1 || position === size) && Math.abs(position - target) > 4;
        return (
          <span key={index} class={card && card.row === secretRow ? 'position named' : 'position'}>
            {card && (
              <span class="slot">
                <CardFace face={card.face} id={nameOf(card.face)} />
              </span>
            )}
            {position === target && <Flag>{position}</Flag>}
            {isEnd && <span class="end">{position}</span>}
          </span>
        );
      })}
      {cards.length === 0 && <span class="caption">Your pile will go here.</span>}
    </div>
  );
}

function Results({ verdict }: { verdict: Verdict }): JSX.Element {
  return (
    <>
      <p class="caption results-key" aria-hidden="true">
        When did you pick up my row?
      </p>
      <ol class="results" aria-label="When you picked up my row">
        {verdict.gathers.map(({ right, text }, round) => (
          <li key={round} class={right ? 'right' : 'wrong'}>
            <b>
              <Icon name={right ? 'check' : 'close'} />
              Round {round + 1}
            </b>
            <span class="unseen">{right ? ', right: ' : ', wrong: '}</span>
            {text}
          </li>
        ))}
      </ol>
    </>
  );
}

export function MagicianActions({
  snapshot,
  view,
}: {
  snapshot: Snapshot;
  view: MagicianView;
}): JSX.Element {
  if (!view.ending) {
    return (
      <ActionsInPlay snapshot={snapshot}>
        <Button icon="lightbulb" idle={view.phase !== 'gathering'} onPress={() => openAid('hint')}>
          Hint
        </Button>
      </ActionsInPlay>
    );
  }
  const after = view.ending.verdict.lostAfter;
  return (
    <ActionsAtEnd>
      {after !== undefined && (
        <Button onPress={() => ask({ kind: 'retry', after })}>Fix My Mistake</Button>
      )}
    </ActionsAtEnd>
  );
}
