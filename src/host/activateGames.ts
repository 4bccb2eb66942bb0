import type { ExtensionContext } from 'vscode';
import { demonstrateCard } from '../games/mot/cardDemo';
import { MotPresenter } from '../games/mot/presenter';
import { mysteryPresenter } from '../games/mystery21/presenter';
import { registerCommands, sharedCommands } from './commands';
import { GameHost } from './gameHost';

/** Everything that works on the desktop and on the web alike. */
export function activateGames(context: ExtensionContext): void {
  const mot = new GameHost(context, new MotPresenter());
  const mystery21 = new GameHost(context, mysteryPresenter);

  context.subscriptions.push(
    ...registerCommands('mot', {
      ...sharedCommands(mot),
      demonstrateCard() {
        mot.transcripts.printAside(demonstrateCard());
      },
    }),
    ...registerCommands('mystery21', sharedCommands(mystery21)),
  );
}
