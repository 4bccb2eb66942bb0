import type { JSX } from 'preact';
import type { Verdict } from '../../games/mystery21/magicianVerdict';
import type { MagicianView } from '../../games/mystery21/magicianView';
import type { Snapshot } from '../../protocol';
import { Burst } from '../Burst';
import { CardFace, nameOf } from '../CardFace';
import { ActionsAtEnd, ActionsInPlay, Button, Icon } from '../controls';
import { digitKeys } from '../digitKeys';
import { ask } from '../host';
import { useKeys } from '../keys';
import { CardRows, Flag } from './CardRows';

/** Picks a row up, or puts it back. */
function hold(row: number): void {
  ask({ kind: 'hold', text: String(row) });
}

export function MagicianCards({ view }: { view: MagicianView }): JSX.Element {
  const { phase, grid, held, ending, target } = view;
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
      {gathering && (
        <p class="task">
          <Icon name="flag" /> Bring my card to position {target}.
        </p>
      )}
      {ending && <Results verdict={ending.verdict} />}
    </>
  );
}

/** The rows in hand, fanned out over a mark for each position. */
function Pile({ view: { grid, held, target } }: { view: MagicianView }): JSX.Element {
  const cards = held.flatMap((row) => grid[row - 1] ?? []);
  const size = grid.flat().length;
  return (
    <div
      class="pile"
      role="img"
      aria-label={`Your pile: ${cards.map(nameOf).join(', ') || 'empty'}`}
      style={{ '--size': size }}
    >
      {Array.from({ length: size }, (_, index) => {
        const face = cards[index];
        return (
          <span key={index} class={index + 1 === target ? 'position target' : 'position'}>
            {face && (
              <span class="slot">
                <CardFace face={face} id={nameOf(face)} />
              </span>
            )}
            {index + 1 === target && <Flag />}
          </span>
        );
      })}
      {cards.length === 0 && <span class="caption">Your pile</span>}
    </div>
  );
}

function Results({ verdict }: { verdict: Verdict }): JSX.Element {
  return (
    <>
      <p class="caption results-key" aria-hidden="true">
        Positions count down each column. You picked up my row:
      </p>
      <ol class="results" aria-label="When you picked up my row">
        {verdict.gathers.map(({ right, text }, round) => (
          <li key={round} class={right ? 'right' : 'wrong'}>
            <b>
              <Icon name={right ? 'check' : 'close'} />
              Gather {round + 1}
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
  if (!view.ending) return <ActionsInPlay snapshot={snapshot} />;
  const after = view.ending.verdict.lostAfter;
  return (
    <ActionsAtEnd>
      {after !== undefined && (
        <Button onPress={() => ask({ kind: 'retry', after })}>Retry that step</Button>
      )}
    </ActionsAtEnd>
  );
}
