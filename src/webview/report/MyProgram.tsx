// The "My program" tab: the latest report, what can be done about it, and its further pages.

import type { JSX } from 'preact';
import type { ReportPage, ShownReport } from '../../protocol';
import { Button, Icon } from '../controls';
import { KEYS_WITHOUT_A_GAME } from '../focus';
import { askChecker } from '../host';
import { useKeys } from '../keys';
import { Page, PageButtons, useNote } from '../Page';
import { useAside } from '../Status';
import { pagesOf } from './pages';
import { StageBar } from './StageBar';
import { Summary } from './Summary';

export function MyProgram({ page, title }: { page: ReportPage; title: string }): JSX.Element {
  useKeys(KEYS_WITHOUT_A_GAME);
  const news = newsOf(page);
  const event = `${page.report?.id ?? ''} ${news}`;
  const { aside, count } = useAside(event);
  return (
    <main class="my-program" data-report={page.report?.id}>
      <h1 class="unseen">{title}</h1>
      <p role="status" class="unseen">
        <span key={`${event} ${count}`}>{aside ?? news}</span>
      </p>
      {page.report ? <Report page={page} report={page.report} /> : <NoReport {...page} />}
    </main>
  );
}

function newsOf({ running, notice, report }: ReportPage): string {
  if (running) return `Checking ${running.name}…`;
  if (notice !== undefined || !report) return notice ?? '';
  if (report.isOutdated) return outdatedText(report);
  return [report.headline, `${report.progress}.`, report.next ?? ''].join(' ');
}

function outdatedText({ isTranscript }: ShownReport): string {
  return `Out of date: ${isTranscript ? 'the transcript' : 'your code'} has changed.`;
}

function invitationOf({ canRunPrograms, hasBrief }: ReportPage): string {
  if (!canRunPrograms) {
    return 'A browser cannot run your program. Run it elsewhere, copy what it printed, and use the command Check a Transcript.';
  }
  const first = hasBrief
    ? 'Write the first stage of the brief, and check it.'
    : 'Start with our brief and empty files, or check what you have.';
  return `${first} A check plays your program and says what to do next.`;
}

function NoReport(page: ReportPage): JSX.Element {
  const { canRunPrograms, hasBrief, running } = page;
  return (
    <div class="felt no-report">
      <div class="reading">
        <Icon name="beaker" />
        <h2>Write the game yourself</h2>
        <p>{invitationOf(page)}</p>
        <Banner {...page} />
      </div>
      {canRunPrograms && (
        <div class="actions">
          {running ? (
            <Cancel />
          ) : (
            <>
              {!hasBrief && (
                <Button primary onPress={() => askChecker({ type: 'start' })}>
                  Start the Assignment
                </Button>
              )}
              <Button primary={hasBrief} onPress={() => askChecker({ type: 'check' })}>
                Check My Program
              </Button>
            </>
          )}
        </div>
      )}
    </div>
  );
}

function Report({ page, report }: { page: ReportPage; report: ShownReport }): JSX.Element {
  const { id, game, name, progress, stages, tone, failure } = report;
  // A new check brings the summary back.
  const [opened, open] = useNote('report page', page.running ? '' : id);
  const close = (): void => open('');
  const pages = pagesOf(report);
  const shown = pages.find((it) => it.name === opened);
  useKeys(shown ? { Escape: close } : {});
  return (
    <>
      <div class={shown ? 'stage with-page' : 'stage'}>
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
          <div class="actions">
            {page.running ? <Cancel /> : <CheckAgain report={report} />}
            {failure && failure.steps.length > 0 && (
              <Button onPress={() => open('steps')}>Step through my code</Button>
            )}
          </div>
        </div>
        {shown && <Page key={shown.name} {...shown} over="Report" onClose={close} />}
      </div>
      <nav class="aid-bar" aria-label="More of the report">
        <PageButtons
          pages={pages}
          open={shown?.name}
          onToggle={(it) => open(it === opened ? '' : it)}
        />
      </nav>
    </>
  );
}

function Banner({ running, notice, report }: ReportPage): JSX.Element | null {
  const outdated = report?.isOutdated ? outdatedText(report) : undefined;
  const text = running ? `Checking ${running.name}… ${running.progress}` : (notice ?? outdated);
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
      <Button
        primary={!lacksHandOut}
        shortcut="F4"
        onPress={() => askChecker({ type: 'checkAgain' })}
      >
        Check Again
      </Button>
    </>
  );
}
