import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact';
import type { MotCardView, MotView } from '../../games/mot/presenter';
import { Burst } from '../Burst';
import { CardFace, nameOf, type Look } from '../CardFace';
import { Icon } from '../controls';
import { watchForDrag } from './drag';

interface ShownCard extends Pick<MotCardView, 'id'> {
  readonly face: Look;
  readonly playable?: boolean;
}

interface Props {
  /** A student's own program has no more than its cells. */
  view: Partial<Omit<MotView, 'cells'>> & {
    readonly cells: readonly (ShownCard | null | undefined)[];
  };
  /** No move can be made, though the game has no outcome. */
  isIdle?: boolean;
  /** The positions that a student's program got wrong. */
  wrong?: readonly number[];
  /** Focus rests on the cards only while nothing else is being asked. */
  holdsFocus: boolean;
  refused: string | undefined;
  onPlay: (card: ShownCard, position: number) => void;
  onDraw: () => void;
  /** The status line, which takes its place among the cards. */
  children: ComponentChildren;
}

/** The assignment's 1×9 grid, and the draw pile. `mot.css` lays them out to fit. */
export function MotCards({
  view,
  isIdle = false,
  wrong = [],
  holdsFocus,
  refused,
  onPlay,
  onDraw,
  children,
}: Props): JSX.Element {
  const [discard, ...hand] = view.cells;
  const over = view.outcome !== undefined || isIdle;
  const { best = [], labels } = view.coach ?? {};
  const home = best[0] ?? hand.findIndex((card) => card?.playable) + 1;

  const choice = (input: number, playable = false): ButtonHTMLAttributes => ({
    disabled: over,
    'aria-keyshortcuts': String(input),
    'aria-description':
      [
        wrong.includes(input) && input > 0 && 'wrong',
        playable && 'playable',
        labels?.[input] && `${labels[input]} to win`,
        best.includes(input) && 'best move',
      ]
        .filter(Boolean)
        .join(', ') || undefined,
    ...{
      'data-position': input,
      'data-stop': !over || undefined,
      'data-home': (holdsFocus && input === home) || undefined,
    },
  });
  const cross = (
    <span class="badge wrong">
      <Icon name="close" />
    </span>
  );
  const badge = (input: number): JSX.Element | undefined => {
    if (refused === String(input) || (input > 0 && wrong.includes(input))) return cross;
    const style = best.includes(input) ? 'badge best' : 'badge';
    return labels?.[input] ? <span class={style}>{labels[input]}</span> : undefined;
  };
  const key = (input: number, name?: string): JSX.Element => (
    <>
      <kbd>{input}</kbd>
      {name}
      {best.includes(input) && <BestMark />}
    </>
  );

  return (
    <div class={`mot-cards ${view.outcome ?? ''}`} role="group" aria-label="Cards">
      {discard && (
        <div class="cell discard">
          <div class="slot" role="img" aria-label={`Discard pile: ${nameOf(discard.face)}`}>
            {view.underDiscard?.toReversed().map((face) => (
              <CardFace face={face} />
            ))}
            <CardFace key="top" face={discard.face} id={discard.id} />
            {view.outcome === 'won' && <Burst />}
          </div>
          <Label>{wrong.includes(0) && cross}Discard</Label>
        </div>
      )}
      {hand.map((card, index) => (
        <div class={card?.playable ? 'cell playable' : 'cell'} key={index}>
          {card ? (
            <button
              class="slot"
              aria-label={`Position ${index + 1}: ${nameOf(card.face)}`}
              {...choice(index + 1, card.playable)}
              onPointerDown={(press) =>
                over || watchForDrag(press, press.currentTarget, () => onPlay(card, index + 1))
              }
              onClick={() => onPlay(card, index + 1)}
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
        <button class="slot stack" aria-label="Draw a card" {...choice(0)} onClick={onDraw}>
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

export function BestMark(): JSX.Element {
  return (
    <span class="best-mark">
      <Icon name="thumbsup" />
    </span>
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
