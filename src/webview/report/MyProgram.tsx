// The "My program" tab: the latest report, what can be done about it, and its further pages.

import type { JSX } from 'preact';
import type { ReportPage, ShownReport } from '../../protocol';
import { Button, Icon } from '../controls';
import { KEYS_WITHOUT_A_GAME } from '../focus';
import { askChecker } from '../host';
import { useKeys } from '../keys';
import { Page, PageButtons, useNote } from '../Page';
import { useAside } from '../Status';
import { keptReportsPage } from './KeptReports';
import { pagesOf } from './pages';
import { StageBar } from './StageBar';
import { Summary } from './Summary';

const checkAgain = (): void => askChecker({ type: 'checkAgain' });

export function MyProgram({ page, title }: { page: ReportPage; title: string }): JSX.Element {
  // Here F4 checks what the page shows. The command would go by the editor beside it.
  useKeys({ ...KEYS_WITHOUT_A_GAME, ...(page.kept.length > 0 && { F4: checkAgain }) });
  const news = newsOf(page);
  const event = `${page.report?.id ?? ''} ${news}`;
  const { aside, count } = useAside(event);
  return (
    <main class="my-program" data-report={page.report?.id} data-looking={page.looking}>
      <h1 class="unseen">{title}</h1>
      <p role="status" class="unseen">
        <span key={`${event} ${count}`}>{aside ?? news}</span>
      </p>
      <Pages page={page} />
    </main>
  );
}

function newsOf({ running, notice, report, unchecked }: ReportPage): string {
  if (running) return `Checking ${running.name}…`;
  if (notice !== undefined) return notice;
  if (!report) return unchecked === undefined ? '' : notCheckedYet(unchecked);
  if (report.caveat !== undefined) return report.caveat;
  const explanation = report.failure?.explanation?.replaceAll('`', '');
  return [report.headline, explanation, `${report.progress}.`, report.next]
    .filter(Boolean)
    .join(' ');
}

function notCheckedYet(name: string): string {
  return `${name} has not been checked yet.`;
}

function invitationOf({ canRunPrograms, hasBrief, unchecked }: ReportPage): string {
  if (!canRunPrograms) {
    return 'A browser cannot run your program. Run it elsewhere, copy what it printed, and use the command Check a Transcript.';
  }
  const first = hasBrief
    ? 'Write the first stage of the brief, and check it.'
    : 'Start with our brief and empty files, or check what you have.';
  const check = 'A check plays your program and says what to do next.';
  return unchecked === undefined ? `${first} ${check}` : check;
}

function NoReport(page: ReportPage): JSX.Element {
  const { canRunPrograms, hasBrief, running, unchecked } = page;
  const hasBegun = hasBrief || unchecked !== undefined;
  return (
    <div class="felt no-report">
      <div class="reading">
        <Icon name="beaker" />
        <h2>{unchecked === undefined ? 'Write the game yourself' : notCheckedYet(unchecked)}</h2>
        <p>{invitationOf(page)}</p>
        <Banner {...page} />
      </div>
      {canRunPrograms && (
        <div class="actions">
          {running ? (
            <Cancel />
          ) : (
            <>
              {!hasBegun && (
                <Button primary onPress={() => askChecker({ type: 'start' })}>
                  Start the Assignment
                </Button>
              )}
              <Button primary={hasBegun} onPress={() => askChecker({ type: 'check' })}>
                Check My Program
              </Button>
            </>
          )}
        </div>
      )}
    </div>
  );
}

/** The report or the want of one, and the pages that open over it. */
function Pages({ page }: { page: ReportPage }): JSX.Element {
  const { report, running, unchecked } = page;
  // A new check, or another project, brings the summary back.
  const [opened, open] = useNote('report page', running ? '' : (report?.id ?? unchecked ?? 'none'));
  const close = (): void => open('');
  const pages = [...(report ? pagesOf(report) : []), ...keptReportsPage(page, close)];
  const shown = pages.find((it) => it.name === opened);
  useKeys(shown ? { Escape: close } : {});
  return (
    <>
      <div class={shown ? 'stage with-page' : 'stage'}>
        {report ? (
          <Report page={page} report={report} onSteps={() => open('steps')} />
        ) : (
          <NoReport {...page} />
        )}
        {shown && <Page key={shown.name} {...shown} over="Report" onClose={close} />}
      </div>
      {pages.length > 0 && (
        <nav class="aid-bar" aria-label="More of the report">
          <PageButtons
            pages={pages}
            open={shown?.name}
            onToggle={(it) => open(it === opened ? '' : it)}
          />
        </nav>
      )}
    </>
  );
}

interface ReportProps {
  readonly page: ReportPage;
  readonly report: ShownReport;
  readonly onSteps: () => void;
}

function Report({ page, report, onSteps }: ReportProps): JSX.Element {
  const { game, name, progress, stages, tone, failure } = report;
  return (
    <div class={`felt ${tone}`}>
      <div class="reading" tabIndex={0} role="group" aria-label="The report">
        <div class="head">
          <span class="seed" title={name}>
            {game} · <bdi>{name}</bdi>
          </span>
          {progress}
        </div>
        <StageBar stages={stages} />
        <Banner {...page} />
        <Summary report={report} />
      </div>
      {page.looking !== undefined && (
        <p class="caption looking">
          {page.looking}…{' '}
          <button class="link" onClick={() => askChecker({ type: 'cancel' })}>
            Stop
          </button>
        </p>
      )}
      <div class="actions">
        {page.running ? <Cancel /> : <CheckAgain report={report} />}
        {failure && failure.steps.length > 0 && (
          <Button onPress={onSteps}>Step through my code</Button>
        )}
      </div>
    </div>
  );
}

function Banner({ running, notice, report }: ReportPage): JSX.Element | null {
  const text = running
    ? `Checking ${running.name}… ${running.progress}`
    : (notice ?? report?.caveat);
  if (text === undefined) return null;
  return (
    <p class="banner">
      <Icon name={running ? 'beaker' : 'warning'} /> {text}
    </p>
  );
}

function Cancel(): JSX.Element {
  return (
    <Button primary onPress={() => askChecker({ type: 'cancel' })}>
      Cancel
    </Button>
  );
}

function CheckAgain({ report: { failure } }: { report: ShownReport }): JSX.Element {
  const lacksHandOut = failure?.lacksHandOut === true;
  return (
    <>
      {lacksHandOut && (
        <Button primary onPress={() => askChecker({ type: 'addHandOuts' })}>
          Add the Hand-outs
        </Button>
      )}
      <Button primary={!lacksHandOut} shortcut="F4" onPress={checkAgain}>
        Check Again
      </Button>
    </>
  );
}
