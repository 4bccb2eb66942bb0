import type { JSX } from 'preact';
import type { ReviewedMove } from '../../games/mot/coach/review';

const LINES = { best: 'Best move', costly: 'Weaker move', luck: 'Luck of the draw' };
/** As many numbers as fit along the narrowest chart. */
const MOST_LABELS = 8;

interface Props {
  moves: readonly ReviewedMove[];
  /** The moves that the review goes on to speak of. */
  numbered: readonly number[];
}

/** The chance of winning over the game. A move is two lines: the choice, and then any luck. */
export function ReviewChart({ moves, numbered }: Props): JSX.Element {
  const x = (move: number): string => `${(100 * move) / moves.length}%`;
  const y = (chance: number): string => `${100 * (1 - chance)}%`;
  const choiceEnd = (index: number): string => x(index + 0.5);
  const labelEvery = Math.ceil(moves.length / MOST_LABELS);
  return (
    <>
      <div
        class="chart"
        role="img"
        aria-label="A chart of the chance to win. Its figures are below, under Every move."
      >
        <div class="scale caption">
          <span>100%</span>
          <span>50%</span>
          <span>0%</span>
        </div>
        <svg>
          {[0, 0.5, 1].map((level) => (
            <line key={level} class="rule" x1="0" x2="100%" y1={y(level)} y2={y(level)} />
          ))}
          {moves.map(({ number, before, chosen, after, drew, words }, index) => (
            <g key={number}>
              <title>{`${number}. ${words.move}: ${words.chance}`}</title>
              <line
                class={words.better ? 'costly' : 'best'}
                {...{ x1: x(index), y1: y(before), x2: choiceEnd(index), y2: y(chosen) }}
              />
              <line
                class={drew ? 'luck' : 'best'}
                {...{ x1: choiceEnd(index), y1: y(chosen), x2: x(index + 1), y2: y(after) }}
              />
              <circle cx={choiceEnd(index)} cy={y(chosen)} r="2.5" />
              {(index + 1) % labelEvery === 0 && (
                <text class="axis" x={choiceEnd(index)} y="100%" dy="1.6em">
                  {number}
                </text>
              )}
            </g>
          ))}
          {moves.map(
            ({ number, chosen }, index) =>
              numbered.includes(number) && (
                <g key={`marker ${number}`} class="marker">
                  <circle cx={choiceEnd(index)} cy={y(chosen)} r="8" />
                  <text x={choiceEnd(index)} y={y(chosen)} dy="0.35em">
                    {number}
                  </text>
                </g>
              ),
          )}
        </svg>
      </div>
      <p class="legend caption" aria-hidden="true">
        {Object.entries(LINES).map(([kind, label]) => (
          <span key={kind}>
            <svg>
              <line class={kind} x1="3" x2="19" y1="50%" y2="50%" />
            </svg>
            {label}
          </span>
        ))}
      </p>
    </>
  );
}
