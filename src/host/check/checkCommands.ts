import { commands, type TestItem } from 'vscode';
import type { Replay } from '../../check/report';
import type { Disposable } from '../../controller/emitter';
import { freshDeal, GAME_IDS, type GameId } from '../../core/game';
import { History } from '../../core/history';
import { registerCommands } from '../commands';
import type { GameHost } from '../gameHost';
import { HOSTED_GAMES } from '../hostedGames';
import { warn } from '../notices';
import { CheckView, type Subject } from './checkView';

/** Finds the program to check. Without a game, it tells from the file which one is meant. */
export type ProgramFinder = (
  game: GameId | undefined,
  given: unknown,
) => Promise<Subject | undefined>;

/** The part of checking that differs between desktop and web, and is loaded on first use. */
export interface SubjectFinders {
  readonly findProgram: ProgramFinder;
  readonly findTranscript: (game: GameId, given: unknown) => Promise<Subject | undefined>;
}

export function registerChecks(
  loadFinders: () => Promise<SubjectFinders>,
  hosts: readonly GameHost<unknown, unknown>[],
): Disposable[] {
  const view = new CheckView();
  const show = async (
    find: (finders: SubjectFinders) => Promise<Subject | undefined>,
  ): Promise<void> => {
    const subject = await find(await loadFinders());
    if (subject) await view.show(subject);
  };
  return [
    view,
    ...GAME_IDS.flatMap((game) =>
      registerCommands(game, {
        checkProgram: (given) => show((finders) => finders.findProgram(game, given)),
        checkTranscript: (given) => show((finders) => finders.findTranscript(game, given)),
      }),
    ),
    ...registerCommands('mot', {
      checkThisFile: (given) => show((finders) => finders.findProgram(undefined, given)),
    }),
    commands.registerCommand('mot.openPosition', async (context?: { test?: TestItem }) => {
      const found = context?.test && view.replayFor(context.test);
      const host = hosts.find(({ controller }) => controller.id === found?.game);
      if (found && host) await openPosition(host, found.replay);
    }),
  ];
}

/** Sets up the position at which a program went wrong, and shows what should have happened. */
async function openPosition<State, View>(
  host: GameHost<State, View>,
  { cards, inputs }: Replay,
): Promise<void> {
  const { controller } = host;
  const { game } = controller.presenter;
  const chosen = game.chooseCards(cards);
  const history = chosen.ok ? History.of(game, freshDeal(chosen.value)) : chosen;
  if (!history.ok) {
    warn(`This position cannot be set up. ${history.error}`);
    return;
  }
  const refused = inputs.filter((input) => !history.value.play(input).ok);
  controller.begin(history.value);
  for (const input of refused) controller.input(input);
  for (const aid of HOSTED_GAMES[game.id].positionAids) await host.showAid(aid);
}
