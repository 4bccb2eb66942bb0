// The two things that "My program" is for. They stand in the same place whatever it shows.

import type { JSX } from 'preact';
import type { ReportPage } from '../../protocol';
import { Button } from '../controls';
import { askChecker } from '../host';

export const play = (): void => askChecker({ type: 'play' });
export const check = (): void => askChecker({ type: 'check' });

/** With `isSecond`, the page has a next step of its own above them. */
export function Actions(props: ReportPage & { isSecond?: boolean }): JSX.Element {
  const { game, running, report, canRunPrograms, isSecond } = props;
  const isTranscript = !game && report?.isTranscript === true;
  const playing = game?.hasNewCode
    ? 'Try the New Code'
    : game?.cards
      ? 'New Game'
      : 'Play My Program';
  return (
    <div class="actions">
      {canRunPrograms && !isTranscript && (
        <Button primary={game?.hasNewCode === true} shortcut="F5" onPress={play}>
          {playing}
        </Button>
      )}
      {running ? (
        <Button primary onPress={() => askChecker({ type: 'cancel' })}>
          Cancel
        </Button>
      ) : (
        <Button primary={!game && !isSecond} shortcut="F4" onPress={check}>
          {isTranscript ? 'Check Again' : 'Check My Program'}
        </Button>
      )}
    </div>
  );
}
