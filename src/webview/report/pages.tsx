// The rest of a report, a page at a time.

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { CheckView, FailureView } from '../../check/report/reportView';
import type { ShownReport } from '../../protocol';
import { askChecker } from '../host';
import { Reading, useNote, type PageContent } from '../Page';
import { Stepper } from '../Stepper';
import { CardPicture } from './CardPicture';
import { StatusMark } from './StageBar';
import { Line, Rule, Warnings, WithCode } from './Summary';

export function pagesOf(report: ShownReport): PageContent<string>[] {
  const { id, stages, output, warnings, notes, failure } = report;
  const remarks = warnings.length + notes.length;
  return [
    {
      name: 'checks',
      title: 'All checks',
      content: (
        <Reading>
          {stages.map((stage) => (
            <>
              <h3>{stage.title}</h3>
              <Checks checks={stage.checks} />
            </>
          ))}
        </Reading>
      ),
    },
    output !== undefined && {
      name: 'output',
      title: 'Output',
      content: <Output text={output} />,
    },
    remarks > 0 && {
      name: 'notes',
      title: `Notes (${remarks})`,
      content: (
        <Reading>
          <Warnings warnings={warnings} />
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Reading>
      ),
    },
    failure !== undefined && {
      name: 'steps',
      title: 'Step by step',
      unlisted: true,
      content: <Steps failure={failure} report={id} />,
    },
  ].filter((page) => page !== false);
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
              <summary>Likely the same bug ({consequences.length})</summary>
              <Checks checks={consequences} />
            </details>
          )}
        </li>
      ))}
    </ul>
  );
}

/** Opens at its end, which is where the program went wrong. */
function Output({ text }: { text: string }): JSX.Element {
  useLayoutEffect(() => document.querySelector('.output pre')?.scrollIntoView(false), [text]);
  return (
    <Reading>
      <pre>{text}</pre>
    </Reading>
  );
}

function Steps({ failure, report }: { failure: FailureView; report: string }): JSX.Element | null {
  const { steps, expected } = failure;
  const [note, keep] = useNote('step', report);
  const index = Number(note ?? 0);
  const show = (): void => askChecker({ type: 'showStep', report, index });
  useLayoutEffect(show, [report, index]);
  useLayoutEffect(() => () => askChecker({ type: 'unmarkLine' }), []);
  const step = steps[index];
  if (!step) return null;
  return (
    <Stepper texts={steps.map(({ text }) => text)} at={index} onStep={(to) => keep(String(to))}>
      <div class="reading" tabIndex={0} role="group" aria-label="This step">
        <Line line={step.line} onShow={show} />
        <CardPicture picture={step.array} />
        {expected && <CardPicture picture={expected} side="expected" />}
        <Rule rule={failure.rule} />
      </div>
    </Stepper>
  );
}
