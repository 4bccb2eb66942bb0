import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact';
import type { MotCardView, MotView } from '../../games/mot/presenter';
import { Burst } from '../Burst';
import { CardFace, nameOf } from '../CardFace';
import { Icon } from '../controls';

interface Props {
  view: MotView;
  /** Focus rests on the cards only while nothing else is being asked. */
  holdsFocus: boolean;
  refused: string | undefined;
  onPlay: (card: MotCardView) => void;
  onDraw: () => void;
  /** The status line, which takes its place among the cards. */
  children: ComponentChildren;
}

/** The assignment's 1×9 grid, and the draw pile. `mot.css` lays them out to fit. */
export function MotCards({
  view,
  holdsFocus,
  refused,
  onPlay,
  onDraw,
  children,
}: Props): JSX.Element {
  const [discard, ...hand] = view.cells;
  const over = view.outcome !== undefined;
  const homeCard = holdsFocus ? hand.find((card) => card?.playable) : undefined;
  const { best = [], labels } = view.coach ?? {};

  const choice = (input: number, playable = false): ButtonHTMLAttributes => ({
    disabled: over,
    'aria-keyshortcuts': String(input),
    'aria-description':
      [
        playable && 'playable',
        labels?.[input] && `${labels[input]} to win`,
        best.includes(input) && 'best choice',
      ]
        .filter(Boolean)
        .join(', ') || undefined,
    ...{ 'data-position': input, 'data-stop': !over || undefined },
  });
  const badge = (input: number): JSX.Element | undefined => {
    if (refused === String(input)) {
      return (
        <span class="badge wrong">
          <Icon name="close" />
        </span>
      );
    }
    const style = best.includes(input) ? 'badge best' : 'badge';
    return labels?.[input] ? <span class={style}>{labels[input]}</span> : undefined;
  };
  const key = (input: number, name?: string): JSX.Element => (
    <>
      <kbd>{input}</kbd>
      {name}
      {best.includes(input) && (
        <span class="best star">
          <Icon name="star" />
        </span>
      )}
    </>
  );

  return (
    <div class={`mot-cards ${view.outcome ?? ''}`} role="group" aria-label="Cards">
      {discard && (
        <div class="cell discard">
          <div class="slot" role="img" aria-label={`Discard pile: ${nameOf(discard.face)}`}>
            {view.underDiscard.toReversed().map((face) => (
              <CardFace face={face} />
            ))}
            <CardFace key="top" face={discard.face} id={discard.id} />
            {view.outcome === 'won' && <Burst />}
          </div>
          <Label>Discard</Label>
        </div>
      )}
      {hand.map((card, index) => (
        <div class={card?.playable ? 'cell playable' : 'cell'} key={index}>
          {card ? (
            <button
              class="slot"
              aria-label={`Position ${index + 1}: ${nameOf(card.face)}`}
              {...choice(index + 1, card.playable)}
              data-home={card === homeCard || undefined}
              onClick={() => onPlay(card)}
            >
              <CardFace face={card.face} id={card.id} />
            </button>
          ) : (
            <div class={view.crowded ? 'slot empty warning' : 'slot empty'}>
              {view.crowded && <Icon name="warning" />}
            </div>
          )}
          <Label>
            {badge(index + 1)}
            {card && !over ? key(index + 1) : index + 1}
          </Label>
        </div>
      ))}
      <div class="cell draw">
        <button
          class="slot stack"
          aria-label="Draw a card"
          {...choice(0)}
          data-home={(holdsFocus && !homeCard) || undefined}
          onClick={onDraw}
        >
          <span class="card back" />
        </button>
        <Label>
          {badge(0)}
          {over ? 'Draw' : key(0, 'Draw')}
        </Label>
      </div>
      {children}
    </div>
  );
}

/** Repeats what the card's own name and description say, so screen readers skip it. */
function Label({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <span class="label" aria-hidden="true">
      {children}
    </span>
  );
}
