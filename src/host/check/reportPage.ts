// What the "My program" page is to draw.

import { Uri } from 'vscode';
import { ASSIGNMENTS } from '../../assignments/assignments';
import { viewOfBrief, type BriefPart } from '../../check/report/brief';
import { stagesDone } from '../../check/report/report';
import { viewOfReport } from '../../check/report/reportView';
import { GAME_NAMES } from '../../core/game';
import { fileName, printable } from '../../core/text';
import type { ListedReport, ReportPage } from '../../protocol';
import type { Checking } from './checking';
import type { Front } from './front';
import type { KeptReport } from './storedReports';
import { goneNotice } from './subject';
import type { Standing } from './surveys';

export function reportPage(
  checking: Checking,
  front: Front,
  brief: readonly BriefPart[] | undefined,
): ReportPage {
  const { running, reports, surveys } = checking;
  const { report: kept, place } = front;
  return {
    canRunPrograms: checking.programs !== undefined,
    brief:
      brief && kept?.subject.kind !== 'transcript' ? viewOfBrief(brief, kept?.report) : undefined,
    running:
      running && !running.early
        ? { name: running.subject.name, progress: running.progress }
        : undefined,
    looking: kept && running?.early === kept ? running.progress : undefined,
    notice: checking.noticeOn(front.key),
    report: kept && {
      ...viewOfReport(kept.report, ASSIGNMENTS[kept.report.game]),
      id: kept.id,
      name: kept.subject.name,
      caveat: caveatOn(kept, surveys.standingOf(kept), front.leftOut),
    },
    unchecked: !kept && place && reports.all.length > 0 ? nameOf(place) : undefined,
    kept: reports.all.map((other) => listed(other, surveys.standingOf(other))),
  };
}

function caveatOn({ subject }: KeptReport, standing: Standing, leftOut?: Uri): string | undefined {
  if (standing === 'gone') return goneNotice(subject.name);
  if (leftOut) {
    return `${nameOf(leftOut)} was not checked, because ${subject.name} does not use it.`;
  }
  const what = subject.kind === 'transcript' ? 'the transcript' : 'your code';
  return standing === 'outdated'
    ? `This report is out of date, because ${what} has changed.`
    : undefined;
}

function listed({ id, subject, report }: KeptReport, standing: Standing): ListedReport {
  const { game, name, project } = subject;
  const where = project === undefined ? '' : `, in ${nameOf(Uri.parse(project))}`;
  const remarks = { current: '', outdated: ', out of date', gone: ', no longer there' };
  return {
    id,
    title: `${GAME_NAMES[game].title} · ${name}`,
    detail: `${stagesDone(report)} stages${where}${remarks[standing]}`,
  };
}

function nameOf({ path }: Uri): string {
  return printable(fileName(path));
}
