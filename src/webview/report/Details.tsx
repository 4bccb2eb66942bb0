// The rest of a report, on one page.

import type { JSX } from 'preact';
import type { CheckView } from '../../check/report/reportView';
import type { ShownReport } from '../../protocol';
import { askChecker } from '../host';
import { Reading, type PageContent } from '../Page';
import { StatusMark } from './StageBar';
import { OpenPosition, Warnings } from './Summary';
import { WithCode } from './WithCode';

export function detailsPage(report: ShownReport | undefined): PageContent<string>[] {
  return report ? [{ name: 'details', title: 'Details', content: <Details {...report} /> }] : [];
}

function Details({ id, stages, output, warnings, notes, failure }: ShownReport): JSX.Element {
  return (
    <Reading>
      {failure?.rule !== undefined && (
        <p>
          <b>Rule:</b> {failure.rule} {failure.hasPosition && <OpenPosition />}
        </p>
      )}
      {output !== undefined && (
        <details>
          <summary>What your program printed</summary>
          <pre>{output}</pre>
        </details>
      )}
      <Warnings warnings={warnings} />
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {stages.map((stage) => (
        <>
          <h3>{stage.title}</h3>
          <Checks checks={stage.checks} />
        </>
      ))}
      <p>
        <button class="link" onClick={() => askChecker({ type: 'removeReport', report: id })}>
          Remove this report
        </button>
      </p>
    </Reading>
  );
}

function Checks({ checks }: { checks: readonly CheckView[] }): JSX.Element {
  return (
    <ul class="check-list">
      {checks.map(({ title, status, remarks, consequences }) => (
        <li key={title}>
          <StatusMark status={status} />
          {title}
          {remarks.length > 0 && (
            <div class="caption">
              <WithCode text={remarks.join(' ')} />
            </div>
          )}
          {consequences.length > 0 && (
            <details>
              <summary>Probably the same mistake ({consequences.length})</summary>
              <Checks checks={consequences} />
            </details>
          )}
        </li>
      ))}
    </ul>
  );
}
