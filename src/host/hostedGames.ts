import { Uri, workspace } from 'vscode';
import type { GameId } from '../core/game';
import type { Aid, Presenter } from '../core/presenter';
import { demonstrateCard } from '../games/mot/cardDemo';
import { ODDS_FILE } from '../games/mot/coach/oddsTable';
import { MotPresenter, type MotView } from '../games/mot/presenter';
import type { MotState } from '../games/mot/state';
import type { MysteryState } from '../games/mystery21/game';
import { CHALLENGE, MAGICIAN } from '../games/mystery21/magician';
import { mysteryPresenter, type MysteryView } from '../games/mystery21/presenter';
import type { Commands } from './commands';
import type { GameHost } from './gameHost';

/** What one game brings to the editor, beyond what every game gets. */
interface HostedGame<State, View> {
  presenter(extensionUri: Uri): Presenter<State, View>;
  ownCommands(host: GameHost<State, View>): Commands;
  /** Shown in New Game With… until something is typed. */
  readonly dealExamples: string;
  /** The aids that explain a position at which a program went wrong. */
  readonly positionAids: readonly Aid[];
}

const mot: HostedGame<MotState, MotView> = {
  presenter: (extensionUri) =>
    new MotPresenter(() => workspace.fs.readFile(Uri.joinPath(extensionUri, 'dist', ODDS_FILE))),
  ownCommands: (host) => ({
    hint: () => host.showAid('hint'),
    review: () => host.showAid('review'),
    toggleOdds: () => host.showAid('odds', !host.controller.wantsAid('odds')),
    showArray: () => host.showAid('array'),
    demonstrateCard: () => host.log.printAside(demonstrateCard()),
  }),
  dealExamples: 'lab 3   or   red 4, blue 5, red 6 then green 5   or   MOT1-…',
  positionAids: ['array'],
};

const mystery21: HostedGame<MysteryState, MysteryView> = {
  presenter: () => mysteryPresenter,
  ownCommands: (host) => ({
    howItWorks: () => host.showAid('explanation'),
    beTheMagician: () => host.showVariant(MAGICIAN),
    challenge27: () => host.showVariant(CHALLENGE),
    exploreLayouts: () => host.showAid('layouts'),
  }),
  dealExamples: 'lab 3   or   r4 r5 r8 r2 b12 … (21 to 52 cards)   or   MYS1-…',
  positionAids: ['spoiler', 'explanation'],
};

export const HOSTED_GAMES: Record<GameId, HostedGame<unknown, unknown>> = { mot, mystery21 };
