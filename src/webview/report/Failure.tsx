// One mistake, whether a check found it or the student's own game did.

import type { ComponentChildren, JSX } from 'preact';
import type { FailureView, LineView } from '../../check/report/reportView';
import { Words } from '../CardFace';
import { Button } from '../controls';
import { askChecker } from '../host';
import { CardPicture } from './CardPicture';
import { WithCode } from './WithCode';

interface Props {
  failure: FailureView;
  onLine: (index: number) => void;
  /** Stands beside the cards as they should be. */
  children?: ComponentChildren;
}

export function Failure({ failure, onLine, children }: Props): JSX.Element {
  const { before, expected, actual, rule, hint, explanation, lacksHandOut } = failure;
  const lines = failure.lines.map((line, index) => (
    <Line key={index} line={line} onShow={() => onLine(index)} />
  ));
  // Lines that are explained or asked about matter more than the cards, and must not need scrolling.
  const linesLead = explanation !== undefined || failure.lines[0]?.remark !== undefined;
  // One piece of advice is enough, and the rule is the most general.
  const advice = hint ?? (linesLead ? undefined : rule);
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
          {children}
        </CardPicture>
      )}
      {actual && <CardPicture picture={actual} side="actual" />}
      {advice && (
        <p>
          <b>{hint ? 'Hint:' : 'Rule:'}</b> <Words>{advice}</Words>
        </p>
      )}
      {!linesLead && lines}
      {lacksHandOut && (
        <p class="offer">
          <Button onPress={() => askChecker({ type: 'addHandOuts' })}>Add the Hand-outs</Button>
        </p>
      )}
    </>
  );
}

function Line({ line, onShow }: { line: LineView; onShow: () => void }): JSX.Element {
  return (
    <div class="line">
      <span class="caption">{line.label}:</span>{' '}
      <button class="link" onClick={onShow}>
        {line.place}
      </button>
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
