import type { JSX } from 'preact';
import type { ReviewedMove } from '../../games/mot/coach/review';

const LINES = { best: 'Best choice', costly: 'Costly choice', luck: 'Luck of the draw' };

interface Props {
  moves: readonly ReviewedMove[];
  summary: string;
}

/** The chance of winning over the game. A draw is two lines: the choice, and then its luck. */
export function ReviewChart({ moves, summary }: Props): JSX.Element {
  const x = (move: number): string => `${(100 * move) / moves.length}%`;
  const y = (chance: number): string => `${100 * (1 - chance)}%`;
  return (
    <>
      <div class="chart" role="img" aria-label={`Chart of the chance of winning. ${summary}`}>
        <div class="scale caption">
          <span>100%</span>
          <span>50%</span>
          <span>0%</span>
        </div>
        <svg>
          {[0, 0.5, 1].map((level) => (
            <line key={level} class="rule" x1="0" x2="100%" y1={y(level)} y2={y(level)} />
          ))}
          {moves.map(({ before, chosen, after, drew, best, words }, index) => {
            const middle = x(index + (drew ? 0.4 : 1));
            return (
              <g key={index}>
                <title>{`${index + 1}. ${words.move}: ${words.chance}`}</title>
                <line
                  class={best ? 'best' : 'costly'}
                  x1={x(index)}
                  y1={y(before)}
                  x2={middle}
                  y2={y(chosen)}
                />
                {drew && (
                  <line class="luck" x1={middle} y1={y(chosen)} x2={x(index + 1)} y2={y(after)} />
                )}
              </g>
            );
          })}
        </svg>
        <div class="span caption">
          <span>The deal</span>
          <span>Move {moves.length}</span>
        </div>
      </div>
      <p class="legend caption" aria-hidden="true">
        {Object.entries(LINES).map(([kind, label]) => (
          <span key={kind}>
            <svg>
              <line class={kind} x1="3" x2="23" y1="50%" y2="50%" />
            </svg>
            {label}
          </span>
        ))}
      </p>
    </>
  );
}
