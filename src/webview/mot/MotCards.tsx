import type { JSX } from 'preact';
import type { MotCardView, MotView } from '../../games/mot/presenter';
import { CardFace, nameOf } from '../CardFace';
import { Icon, singleClick } from '../controls';

interface Props {
  view: MotView;
  /** Focus rests on the table only while nothing else is being asked. */
  holdsFocus: boolean;
  /** The inputs to mark as the hint. */
  hinted: readonly number[];
  onPlay: (card: MotCardView) => void;
  onDraw: () => void;
}

/** The assignment's 1×9 grid, and the draw pile. */
export function MotCards({ view, holdsFocus, hinted, onPlay, onDraw }: Props): JSX.Element {
  const [discard, ...hand] = view.cells;
  const over = view.outcome !== undefined;
  const homeCard = holdsFocus ? hand.find((card) => card?.playable) : undefined;
  const { best = [], labels } = view.coach ?? {};
  const classOf = (input: number, playable = false): string =>
    `slot${playable ? ' playable' : ''}${hinted.includes(input) ? ' hinted' : ''}`;
  const describe = (input: number, playable = false): string | undefined =>
    [
      playable && 'playable',
      labels?.[input] && `${labels[input]} to win`,
      best.includes(input) && 'best choice',
    ]
      .filter(Boolean)
      .join(', ') || undefined;
  const odds = (input: number): JSX.Element | undefined =>
    labels && (
      <span class={best.includes(input) ? 'odds best' : 'odds'} aria-hidden="true">
        {best.includes(input) && <Icon name="star-full" />}
        {labels[input]}
      </span>
    );

  return (
    <div class={`mot-cards ${view.outcome ?? ''}`} role="group" aria-label="Cards">
      {discard && (
        <div class="cell discard">
          <div class="slot" role="img" aria-label={`Discard pile: ${nameOf(discard.face)}`}>
            <CardFace face={discard.face} id={discard.id} />
          </div>
          <Caption>0 · Discard</Caption>
        </div>
      )}
      {hand.map((card, index) => (
        <div class="cell" key={index}>
          {card ? (
            <button
              class={classOf(index + 1, card.playable)}
              aria-label={`Position ${index + 1}: ${nameOf(card.face)}`}
              aria-description={describe(index + 1, card.playable)}
              disabled={over}
              data-position={index + 1}
              data-stop={!over || undefined}
              data-home={card === homeCard || undefined}
              onClick={singleClick(() => onPlay(card))}
            >
              <CardFace face={card.face} id={card.id} />
            </button>
          ) : (
            <div class={view.crowded ? 'slot empty warning' : 'slot empty'}>
              {view.crowded && <Icon name="warning" />}
            </div>
          )}
          <Caption>{String(index + 1)}</Caption>
          {odds(index + 1)}
        </div>
      ))}
      <div class="cell pile">
        <button
          class={classOf(0)}
          aria-label="Draw a card"
          aria-description={describe(0)}
          disabled={over}
          data-position={0}
          data-stop={!over || undefined}
          data-home={(holdsFocus && !homeCard) || undefined}
          onClick={onDraw}
        >
          <span class="card back">
            <Icon name={view.drawLoses ? 'warning' : 'add'} />
          </span>
        </button>
        <Caption>Draw</Caption>
        {odds(0)}
      </div>
    </div>
  );
}

/** Repeats what the card's own name says, so screen readers skip it. */
function Caption({ children }: { children: string }): JSX.Element {
  return (
    <span class="caption" aria-hidden="true">
      {children}
    </span>
  );
}
