// index.html: the class, and then each student. It has no script, and loads only its own pictures.

import type { JSX } from 'preact';
import { render } from 'preact-render-to-string';
import { mean } from '../../core/lists';
import { printable } from '../../core/text';
import {
  aboutConfinement,
  choresOf,
  commonestMistakes,
  needingAPerson,
  sharedAmong,
  tallyOfClass,
  type MarkedClass,
  type Shared,
} from '../marks/overview';
import type { StudentRow } from '../marks/studentRow';
import { anchorOf, Student } from './Student';

const POLICY = "default-src 'none'; img-src 'self' file:; style-src 'unsafe-inline'";
const STATUSES = {
  done: 'Right',
  wrong: 'Wrong',
  'not-written': 'Not written',
  open: 'Not judged',
};

export function classPage(marked: MarkedClass, style: string): string {
  const { assignment, rows, upload } = marked;
  const title = `${assignment.title}: the class`;
  const mistakes = commonestMistakes(marked);
  return `<!doctype html>${render(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={POLICY} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: style }} />
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          <p>{tallyOfClass(marked)}</p>
          <div class="beside">
            <Stages marked={marked} />
            {mistakes.length > 0 && (
              <section>
                <h2>Most common mistakes</h2>
                <Groups groups={mistakes} />
              </section>
            )}
          </div>
          <ForAPerson marked={marked} />
          {upload && (
            <section>
              <h2>To return the marks to {upload.site}</h2>
              <ol>
                {upload.steps.map((step) => (
                  <li>{step}</li>
                ))}
              </ol>
            </section>
          )}
          <h2>Students</h2>
          <p class="caption">
            The students are in the same order as in grades.csv, where you type your own marks.
          </p>
          {rows.map((row) => (
            <Student row={row} assignment={assignment} />
          ))}
        </main>
      </body>
    </html>,
  )}`;
}

function Stages({ marked: { assignment, worths, rows } }: { marked: MarkedClass }): JSX.Element {
  return (
    <section>
      <h2>By stage</h2>
      <table>
        <tr>
          {['Stage', ...Object.values(STATUSES), 'Mean points'].map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
        {worths.map(({ id, title, points: most }) => {
          const isChecked = assignment.stages.some((stage) => stage.id === id);
          const own = rows.flatMap(({ marks, record }) => {
            const stage = marks.stages.find((each) => each.id === id);
            return stage ? [{ ...stage, status: record.outcome.stages[id] ?? 'open' }] : [];
          });
          const points = own.flatMap((stage) => (stage.byHand > 0 ? [] : (stage.points ?? [])));
          return (
            <tr>
              <th scope="row">{title}</th>
              {isChecked ? (
                Object.keys(STATUSES).map((status) => (
                  <td>{own.filter((stage) => stage.status === status).length}</td>
                ))
              ) : (
                <td colSpan={4} class="caption">
                  marked by hand
                </td>
              )}
              <td>{points.length > 0 && `${mean(points).toFixed(1)} of ${most}`}</td>
            </tr>
          );
        })}
      </table>
    </section>
  );
}

function ForAPerson({ marked }: { marked: MarkedClass }): JSX.Element {
  const { rows, unplaced, strangers, unmarked, upload } = marked;
  const ofClass = [
    ...aboutConfinement(marked),
    ...choresOf(marked),
    ...Object.entries({
      'These files could not be matched to a student': unplaced,
      'These rows belong to no hand-in, and stay as they are': strangers,
      'The run was stopped before these were marked': unmarked,
    }).flatMap(([what, names]) => (names.length > 0 ? [`${what}: ${names.join(', ')}.`] : [])),
  ];
  const ofStudents = [
    ...rows.flatMap((row) => row.badCells.map((words) => [row, words] as const)),
    ...needingAPerson(marked),
  ];
  const ofUpload = sharedAmong(upload?.leftOut ?? []);
  return (
    <section>
      <h2>Who needs you</h2>
      {[ofClass, ofStudents, ofUpload].every(({ length }) => length === 0) && (
        <p>No hand-in needs your attention.</p>
      )}
      {ofClass.map((chore) => (
        <p>{printable(chore, Infinity)}</p>
      ))}
      <dl class="concerns">
        {ofStudents.map(([row, words]) => (
          <>
            <dt>
              <Link row={row} />
            </dt>
            <dd>{words}</dd>
          </>
        ))}
      </dl>
      {ofUpload.length > 0 && (
        <h3>These are not in the upload, so enter them on the site yourself</h3>
      )}
      <Groups groups={ofUpload} />
    </section>
  );
}

function Groups({ groups }: { groups: readonly Shared[] }): JSX.Element {
  return (
    <>
      {groups.map(([sentence, rows]) => (
        <details class="group">
          <summary>
            <b>{rows.length}</b> {sentence}
          </summary>
          <p>{rows.map((row, at) => [at > 0 && ', ', <Link row={row} />])}</p>
        </details>
      ))}
    </>
  );
}

function Link({ row }: { row: StudentRow }): JSX.Element {
  return <a href={`#${anchorOf(row)}`}>{row.student}</a>;
}
