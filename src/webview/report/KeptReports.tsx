// The list of every report that is kept, where one can be chosen or removed.

import type { JSX } from 'preact';
import type { ListedReport, ReportPage } from '../../protocol';
import { Button } from '../controls';
import { askChecker } from '../host';
import { Reading, type PageContent } from '../Page';

export function keptReportsPage(
  { kept, report }: ReportPage,
  onChosen: () => void,
): PageContent<string>[] {
  const content = (
    <Reading>
      <ul class="kept-reports">
        {kept.map((it) => (
          <Row key={it.id} report={it} isShown={it.id === report?.id} onChosen={onChosen} />
        ))}
      </ul>
    </Reading>
  );
  const hasOthers = kept.some(({ id }) => id !== report?.id);
  return hasOthers ? [{ name: 'reports', title: 'Reports', content }] : [];
}

interface RowProps {
  readonly report: ListedReport;
  readonly isShown: boolean;
  readonly onChosen: () => void;
}

function Row({ report: { id, title, detail }, isShown, onChosen }: RowProps): JSX.Element {
  const choose = (): void => {
    askChecker({ type: 'chooseReport', report: id });
    onChosen();
  };
  return (
    <li>
      <button class="choice" aria-current={isShown} onClick={choose}>
        <b>{title}</b> <span class="caption">{detail}</span>
      </button>
      <Button
        icon="trash"
        name={`Remove the report on ${title}`}
        onPress={() => askChecker({ type: 'removeReport', report: id })}
      />
    </li>
  );
}
