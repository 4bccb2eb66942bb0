import { Uri, workspace, type ExtensionContext } from 'vscode';
import { demonstrateCard } from '../games/mot/cardDemo';
import { ODDS_FILE } from '../games/mot/coach/oddsTable';
import { MotPresenter } from '../games/mot/presenter';
import { CHALLENGE, MAGICIAN } from '../games/mystery21/magician';
import { mysteryPresenter } from '../games/mystery21/presenter';
import { openPosition, registerChecks, type SubjectFinders } from './check/checkCommands';
import { registerCommands, sharedCommands } from './commands';
import { GameHost } from './gameHost';

/** Everything that works on the desktop and on the web alike. */
export function activateGames(
  context: ExtensionContext,
  loadFinders: () => Promise<SubjectFinders>,
): void {
  const readOdds = (): Thenable<Uint8Array> =>
    workspace.fs.readFile(Uri.joinPath(context.extensionUri, 'dist', ODDS_FILE));
  const mot = new GameHost(context, new MotPresenter(readOdds));
  const mystery21 = new GameHost(context, mysteryPresenter);

  context.subscriptions.push(
    ...registerChecks(loadFinders, {
      mot: (replay) => openPosition(mot, replay, ['array']),
      mystery21: (replay) => openPosition(mystery21, replay, ['spoiler', 'explanation']),
    }),
    ...registerCommands('mot', {
      ...sharedCommands(mot),
      hint: () => mot.showAid('hint'),
      review: () => mot.showAid('review'),
      toggleOdds: () => mot.showAid('odds', !mot.controller.wantsAid('odds')),
      showArray: () => mot.showAid('array'),
      demonstrateCard() {
        mot.log.printAside(demonstrateCard());
      },
    }),
    ...registerCommands('mystery21', {
      ...sharedCommands(mystery21),
      async howItWorks() {
        // The explanation follows a trick that is watched; Undo brings the performance back.
        if (mystery21.controller.history?.state.kind === 'magician') mystery21.controller.newGame();
        await mystery21.showAid('explanation');
      },
      beTheMagician: () => mystery21.showNewGame(MAGICIAN),
      challenge27: () => mystery21.showNewGame(CHALLENGE),
      exploreLayouts: () => mystery21.showAid('layouts'),
    }),
  );
}
