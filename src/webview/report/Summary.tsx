// What a student needs first: the one thing that is wrong, the next thing to write, or how to hand in.

import type { JSX } from 'preact';
import type { ReportPage, ShownReport } from '../../protocol';
import { Button, Icon } from '../controls';
import { askChecker } from '../host';
import { currentPartOf, Part } from './Brief';
import { Failure } from './Failure';
import { StepThrough } from './StepCards';

export function Summary({ page, report }: { page: ReportPage; report: ShownReport }): JSX.Element {
  const { id, tone, headline, detail, failure, warnings, untried, left, canStep } = report;
  return (
    <>
      <h2>
        {tone === 'pass' && <Icon name="sparkle" />} {headline}
      </h2>
      {detail && <p>{detail}</p>}
      {failure ? (
        <Failure
          failure={failure}
          onLine={(index) => askChecker({ type: 'showLine', report: id, index })}
        >
          {failure.hasPosition && !canStep && <OpenPosition />}
        </Failure>
      ) : (
        <Next page={page} report={report} />
      )}
      {canStep && page.canRunPrograms && <StepThrough stepping={page.stepping} />}
      {untried && <p class="caption">{untried}</p>}
      {!failure && <Warnings warnings={warnings} />}
      {left.length > 0 && report.caveat === undefined && <HandIn left={left} />}
    </>
  );
}

export function OpenPosition(): JSX.Element {
  return (
    <button class="link" onClick={() => askChecker({ type: 'openPosition' })}>
      Show the Correct Move
    </button>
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

/** A project with a brief gets that stage of it, in place of our own shorter words. */
function Next({ page, report }: { page: ReportPage; report: ShownReport }): JSX.Element {
  const { tone, next, example, isNextAStage } = report;
  const part = tone === 'unfinished' ? currentPartOf(page.brief) : undefined;
  return (
    <>
      {next && !(part && isNextAStage) && (
        <p>
          <b>Next:</b> {next}
        </p>
      )}
      {part && <Part {...part} />}
      {example && !part && <p class="caption">It should look like this:</p>}
      {example && !part && <pre>{example}</pre>}
    </>
  );
}

function HandIn({ left }: Pick<ShownReport, 'left'>): JSX.Element {
  return (
    <>
      <p>You have to do the rest yourself:</p>
      {left.map((task) => (
        <p key={task} class="item">
          {task}
        </p>
      ))}
      <p class="offer">
        <Button primary icon="zip" onPress={() => askChecker({ type: 'zip' })}>
          Make a Zip to Hand In
        </Button>
      </p>
    </>
  );
}
