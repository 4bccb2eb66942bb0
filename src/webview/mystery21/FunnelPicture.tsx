import type { JSX } from 'preact';
import type { Funnel } from '../../games/mystery21/funnel';

interface Props {
  funnel: Funnel;
  traced?: readonly (readonly number[])[];
}

/** Indices run from left to right, and each round is a step down. */
export function FunnelPicture({ funnel, traced = [] }: Props): JSX.Element {
  const { paths, levels, summary } = funnel;
  const x = (index = 0): string => `${(100 * (index + 0.5)) / paths.length}%`;
  const y = (level: number): string => `${(100 * level) / Math.max(levels.length - 1, 1)}%`;
  const trace = (style: string, path: readonly number[]): JSX.Element[] =>
    path
      .slice(1)
      .map((index, at) => (
        <line class={style} x1={x(path[at])} y1={y(at)} x2={x(index)} y2={y(at + 1)} />
      ));

  return (
    <div
      class="funnel"
      role="img"
      aria-label={`The number of indexes that the card can have goes ${levels.map(({ length }) => length).join(', ')}. ${summary}`}
    >
      <svg>
        {paths.map((path) => trace('thread', path))}
        {traced.map((path) => trace('traced', path))}
        {levels.map((indices, level) => {
          const [low, high] = [indices[0], indices.at(-1)];
          const baseline = { y: y(level), dy: level === 0 ? -7 : 8 };
          return (
            <g key={level}>
              {indices.map((index) => (
                <circle key={index} cx={x(index)} cy={y(level)} r={paths.length > 30 ? 1.6 : 2.6} />
              ))}
              <text x="0" {...baseline}>
                {level === 0 ? 'Start' : `Round ${level}`}
              </text>
              <text x="100%" {...baseline} text-anchor="end">
                {low === high
                  ? `index ${low ?? ''}`
                  : `${level === 0 ? 'index ' : ''}${low ?? ''}–${high ?? ''}`}
              </text>
            </g>
          );
        })}
      </svg>
    </div>
  );
}
