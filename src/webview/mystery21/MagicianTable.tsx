import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Face } from '../../core/face';
import type { MagicianView } from '../../games/mystery21/magicianView';
import type { Snapshot } from '../../protocol';
import { nameOf } from '../CardFace';
import { Button, Icon, PlayAgain } from '../controls';
import { ask, outbox } from '../host';
import { digitKeys, useKeys } from '../keys';
import { announce, Status } from '../Status';
import { CardRows } from './CardRows';
import { WaysToPlay } from './WaysToPlay';

interface Picks {
  /** Rows picked up from other cards than these count for nothing. */
  readonly revision: number;
  readonly rows: readonly number[];
}

function nameCard(card: Face): void {
  ask({ kind: 'input', text: nameOf(card) });
}

interface Props {
  snapshot: Snapshot;
  view: MagicianView;
}

export function MagicianTable({ snapshot, view }: Props): JSX.Element {
  const { phase, grid, ending, task } = view;
  // A ref as well as state, because keys typed ahead are handled before the next drawing.
  const latest = useRef<Picks>({ revision: -1, rows: [] });
  const [shown, setShown] = useState(latest.current);
  const hold = (picks: Picks): void => setShown((latest.current = picks));

  const pick = (row: number): void =>
    outbox.add(({ view: now, revision }) => {
      if (now.game !== 'mystery21' || now.table.phase !== 'gathering' || !grid[row - 1]) return;
      const held = latest.current.revision === revision ? latest.current.rows : [];
      const rows = held.includes(row) ? held.filter((other) => other !== row) : [...held, row];
      hold({ revision, rows: rows.length < grid.length ? rows : [] });
      if (rows.length === grid.length) return { kind: 'input', text: rows.join(' ') };
      announce(rows.length > 0 ? `In your hand: row ${rows.join(', then row ')}.` : 'Put back.');
      return undefined;
    });
  const picked = shown.revision === snapshot.revision ? shown.rows : [];
  useKeys({
    ...digitKeys((digit) => pick(Number(digit))),
    ...(picked.length > 0 && { Escape: () => picked.forEach(pick) }),
  });

  const lostAfter = ending?.verdict.lostAfter;
  return (
    <div class="felt">
      <p class="task">{task}</p>
      <CardRows
        grid={grid}
        onRow={phase === 'gathering' ? pick : undefined}
        onCard={phase === 'naming' ? nameCard : undefined}
        picked={picked}
        namedRow={view.secretRow}
        target={view.onTarget}
        spotlight={ending?.secret}
      />
      {ending && (
        <p class={`verdict ${phase}`}>
          <Icon name={phase === 'won' ? 'sparkle' : 'circle-slash'} />
          {phase === 'won' ? 'You found it!' : 'It got away'}
        </p>
      )}
      <Status snapshot={snapshot} />
      {ending && (
        <>
          <ol class="gathers">
            {ending.verdict.steps.map((step, round) => (
              <li key={round}>{round === lostAfter ? <strong>{step}</strong> : step}</li>
            ))}
          </ol>
          <div class="actions">
            <PlayAgain />
            {lostAfter !== undefined && (
              <Button icon="discard" onPress={() => ask({ kind: 'retry', after: lostAfter })}>
                Try again from there
              </Button>
            )}
          </div>
          <WaysToPlay current={view.isChallenge ? 'magician27' : 'magician'} />
        </>
      )}
    </div>
  );
}
