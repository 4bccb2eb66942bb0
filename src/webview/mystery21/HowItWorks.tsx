import type { JSX } from 'preact';
import type { Explanation } from '../../games/mystery21/explanation';
import type { Method } from '../../games/mystery21/magicianVerdict';
import type { MysteryView } from '../../games/mystery21/presenter';
import type { Snapshot } from '../../protocol';
import { Switch } from '../controls';
import { openAid } from '../host';
import { Reading, usePlace } from '../Page';
import { Stepper } from '../Stepper';
import { FunnelPicture } from './FunnelPicture';
import { StepPicture } from './StepPicture';

const WARNINGS = {
  trick: 'This tells you the secret. It is more fun to see the trick once before you read it.',
  magician: 'This shows the method, so the game will count as played with help.',
};

export function HowItWorks({ snapshot }: { snapshot: Snapshot<MysteryView> }): JSX.Element {
  const { explanation, method, table } = snapshot.view;
  if (explanation) return <Steps snapshot={snapshot} explanation={explanation} />;
  if (method) return <MethodTable {...method} />;
  return (
    <div class="reading">
      <p>{WARNINGS[table.kind]}</p>
      <button class="button" data-home onClick={() => openAid('spoiler')}>
        Show it anyway
      </button>
    </div>
  );
}

/** The player's own rounds, and then the funnel that shows the same of every card. */
function Steps({
  snapshot,
  explanation,
}: {
  snapshot: Snapshot;
  explanation: Explanation;
}): JSX.Element {
  const { steps, rounds, firstStep, funnel, traced, funnelText } = explanation;
  const [wanted, setWanted] = usePlace('step', snapshot, { initial: firstStep });
  const [cardByCard, setCardByCard] = usePlace('card by card', snapshot);

  const shown = steps.filter(({ kind }) => cardByCard || kind !== 'card');
  const at = shown.filter((step) => steps.indexOf(step) < wanted).length;
  const step = shown[at];
  const round = step && rounds[step.round];
  return (
    <Stepper
      texts={[...shown.map(({ text }) => text), funnelText]}
      at={at}
      onStep={(next) => setWanted(shown[next] ? steps.indexOf(shown[next]) : steps.length)}
      extra={
        rounds.length > 0 && (
          <Switch on={cardByCard === 1} onToggle={() => setCardByCard(1 - cardByCard)}>
            Deal one card at a time
          </Switch>
        )
      }
    >
      {round ? (
        <StepPicture round={round} step={step} />
      ) : (
        <FunnelPicture funnel={funnel} traced={rounds.length > 0 ? traced : []} />
      )}
    </Stepper>
  );
}

function MethodTable({ text, gathers }: Method): JSX.Element {
  const hasDigits = gathers.some(({ digit }) => digit !== undefined);
  return (
    <Reading>
      <p>{text}</p>
      <table class="method">
        <thead>
          <tr>
            <th scope="col">Round</th>
            {hasDigits && <th scope="col">Digit</th>}
            <th scope="col">Pick up my row</th>
          </tr>
        </thead>
        <tbody>
          {gathers.map(({ digit, place }, round) => (
            <tr key={round}>
              <th scope="row">{round + 1}</th>
              {hasDigits && <td>{digit}</td>}
              <td>{place}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {hasDigits && <p class="caption">Each digit says how many rows to pick up before mine.</p>}
    </Reading>
  );
}
