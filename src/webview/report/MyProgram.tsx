// The "My program" tab: the student's own game while they play it, and otherwise the latest report.

import type { JSX } from 'preact';
import type { ReportPage, ShownReport } from '../../protocol';
import { Button, Icon } from '../controls';
import { KEYS_WITHOUT_A_GAME } from '../focus';
import { askChecker } from '../host';
import { useKeys } from '../keys';
import { Page, PageButtons, useNote } from '../Page';
import { Actions, check, play } from './Actions';
import { Blocks, briefPage, currentPartOf } from './Brief';
import { detailsPage } from './Details';
import { keptReportsPage } from './KeptReports';
import { LiveGame } from './LiveGame';
import { StageBar } from './StageBar';
import { Summary } from './Summary';

export function MyProgram({ page, title }: { page: ReportPage; title: string }): JSX.Element {
  const { game, report, canRunPrograms, stepping } = page;
  // Here the keys mean what the page shows. Their commands would go by the editor beside it.
  useKeys({
    ...KEYS_WITHOUT_A_GAME,
    ...((canRunPrograms || report) && { F4: check }),
    ...(canRunPrograms && typeof stepping !== 'object' && { F5: play }),
  });
  return (
    <main class="my-program" data-report={report?.id} data-looking={page.looking}>
      <h1 class="unseen">{title}</h1>
      {game ? <LiveGame page={page} game={game} /> : <Pages page={page} />}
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

/** The report or the want of one, and the pages that open over it. */
function Pages({ page }: { page: ReportPage }): JSX.Element {
  const { report, running, unchecked, brief } = page;
  // A new check, or another project, brings the summary back.
  const [opened, open] = useNote('report page', running ? '' : (report?.id ?? unchecked ?? 'none'));
  const close = (): void => open('');
  const pages = [...briefPage(brief), ...detailsPage(report), ...keptReportsPage(page, close)];
  const shown = pages.find((it) => it.name === opened);
  const news = newsOf(page);
  useKeys(shown ? { Escape: close } : {});
  return (
    <>
      <p role="status" class="unseen">
        <span key={`${report?.id ?? ''} ${news}`}>{news}</span>
      </p>
      <div class={shown ? 'stage with-page' : 'stage'}>
        {report ? <Report page={page} report={report} /> : <NoReport {...page} />}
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

function NoReport(page: ReportPage): JSX.Element {
  const { canRunPrograms, brief, unchecked, running } = page;
  const part = currentPartOf(brief);
  if (part) {
    return (
      <div class="felt">
        <div class="reading" tabIndex={0} role="group" aria-label="The first stage">
          <Banner {...page} />
          <h2>{part.title}</h2>
          <Blocks blocks={part.blocks} />
        </div>
        <Actions {...page} />
      </div>
    );
  }
  const canStart = canRunPrograms && unchecked === undefined && !running;
  return (
    <div class="felt no-report">
      <div class="reading">
        <Icon name="beaker" />
        <h2>{unchecked === undefined ? 'Write the game yourself' : notCheckedYet(unchecked)}</h2>
        {!canRunPrograms && (
          <p>
            A browser cannot run your program. Run it elsewhere, copy what it printed, and use the
            command Check a Transcript.
          </p>
        )}
        {canStart && (
          <>
            <p>Start with our brief and empty Java files, or open your own program.</p>
            <p class="offer">
              <Button primary onPress={() => askChecker({ type: 'start' })}>
                Start the Assignment
              </Button>
            </p>
          </>
        )}
        <Banner {...page} />
      </div>
      {canRunPrograms && <Actions {...page} isSecond={canStart} />}
    </div>
  );
}

function Report({ page, report }: { page: ReportPage; report: ShownReport }): JSX.Element {
  const { game, name, stages, tone } = report;
  return (
    <div class={`felt ${tone}`}>
      <div class="reading" tabIndex={0} role="group" aria-label="The report">
        <div class="head">
          <span class="seed" title={name}>
            {game} · <bdi>{name}</bdi>
          </span>
        </div>
        <StageBar stages={stages} />
        <Banner {...page} />
        <Summary page={page} report={report} />
      </div>
      {page.looking !== undefined && (
        <p class="caption looking">
          {page.looking}…{' '}
          <button class="link" onClick={() => askChecker({ type: 'cancel' })}>
            Stop
          </button>
        </p>
      )}
      <Actions {...page} isSecond={report.left.length > 0 && report.caveat === undefined} />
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
