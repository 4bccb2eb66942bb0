// What a student needs first: the one thing that is wrong, or else the next thing to write.

import type { JSX } from 'preact';
import type { FailureView, LineView } from '../../check/report/reportView';
import type { ShownReport } from '../../protocol';
import { Words } from '../CardFace';
import { Icon } from '../controls';
import { askChecker } from '../host';
import { CardPicture } from './CardPicture';

export function Summary({ report }: { report: ShownReport }): JSX.Element {
  const { id, tone, headline, detail, next, example, failure, warnings, untried } = report;
  return (
    <>
      <h2>
        {tone === 'pass' && <Icon name="sparkle" />} {headline}
      </h2>
      {detail && <p>{detail}</p>}
      {failure && <Failure failure={failure} report={id} />}
      {next && !failure && (
        <p>
          <b>Next:</b> {next}
        </p>
      )}
      {example && <p class="caption">It should look like this:</p>}
      {example && <pre>{example}</pre>}
      {untried && <p class="caption">{untried}</p>}
      {!failure && <Warnings warnings={warnings} />}
    </>
  );
}

export function Warnings({ warnings }: { warnings: readonly string[] }): JSX.Element {
  return (
    <>
      {warnings.map((warning) => (
        <p key={warning} class="remark">
          <Icon name="warning" />
          <span class="unseen">Warning:</span> {warning}
        </p>
      ))}
    </>
  );
}

function Failure({ failure, report }: { failure: FailureView; report: string }): JSX.Element {
  const { before, expected, actual, rule, hint, explanation, hasPosition } = failure;
  const lines = failure.lines.map((line, index) => (
    <Line key={index} line={line} onShow={() => askChecker({ type: 'showLine', report, index })} />
  ));
  // Lines that are explained or asked about matter more than the cards, and must not need scrolling.
  const linesLead = explanation !== undefined || failure.lines[0]?.remark !== undefined;
  return (
    <>
      {explanation && (
        <p class="explanation">
          <WithCode text={explanation} />
        </p>
      )}
      {linesLead && lines}
      {before && <CardPicture picture={before} />}
      {expected && (
        <CardPicture picture={expected} side="expected">
          {hasPosition && (
            <button class="link" onClick={() => askChecker({ type: 'openPosition' })}>
              Open This Position
            </button>
          )}
        </CardPicture>
      )}
      {actual && <CardPicture picture={actual} side="actual" />}
      <Rule rule={rule} />
      {hint && (
        <p>
          <b>Hint:</b> <Words>{hint}</Words>
        </p>
      )}
      {!linesLead && lines}
    </>
  );
}

/** What stands between backticks is the student's own code. */
export function WithCode({ text }: { text: string }): JSX.Element {
  return (
    <>{text.split(/`([^`]+)`/).map((part, at) => (at % 2 === 1 ? <code>{part}</code> : part))}</>
  );
}

export function Rule({ rule }: Pick<FailureView, 'rule'>): JSX.Element | null {
  if (rule === undefined) return null;
  return (
    <p class="caption">
      <b>Rule:</b> {rule}
    </p>
  );
}

export function Line({ line, onShow }: { line: LineView; onShow: () => void }): JSX.Element {
  return (
    <div class="line">
      <span class="caption">{line.label}:</span>{' '}
      <button class="link" onClick={onShow}>
        {line.place}
      </button>
      {line.mayBeEarlier && <span class="caption"> or earlier</span>}
      {/* A long line then breaks between its names, and not within one. */}
      {line.code && <pre>{line.code.split(/(?<=[.([])/).map((part) => [part, <wbr />])}</pre>}
      {line.remark && (
        <p class="about-line">
          <WithCode text={line.remark} />
        </p>
      )}
    </div>
  );
}
