// The part of checking that is there from the start. The rest is loaded when it is first needed.

import { commands, type ExtensionContext } from 'vscode';
import type { Replay } from '../../check/report/report';
import { freshDeal, GAME_IDS, type GameId } from '../../core/game';
import { History } from '../../core/history';
import { afterDrawing } from '../afterDrawing';
import { registerCommands } from '../commands';
import type { GameHost } from '../gameHost';
import { HOSTED_GAMES } from '../hostedGames';
import { warn } from '../notices';
import type { KeyKeeper } from '../table/keyKeeper';
import type { SideBar } from '../table/sideBar';
import { StepCards } from '../table/stepCards';
import type { CheckDesk, Surroundings } from './checkDesk';
import { positionIn } from './position';

/** Differs between the desktop and the web. */
export type DeskLoader = (around: Surroundings) => Promise<CheckDesk>;

/** Both a key of the workspace state and a context key. */
const HAS_REPORTS = 'motGames.hasReports';

export function registerChecks(
  context: ExtensionContext,
  loadDesk: DeskLoader,
  hosts: readonly GameHost<unknown, unknown>[],
  sideBar: SideBar,
  keys: KeyKeeper,
): void {
  const { subscriptions, workspaceState, storageUri, globalStorageUri } = context;
  const open = async (game: GameId, replay: Replay): Promise<void> => {
    const host = hosts.find(({ controller }) => controller.id === game);
    if (host) await openPosition(host, replay);
  };
  let published = false;
  const setHasReports = (hasReports: boolean): void => {
    if (hasReports === published) return;
    published = hasReports;
    void commands.executeCommand('setContext', HAS_REPORTS, hasReports);
    void workspaceState.update(HAS_REPORTS, hasReports);
  };
  const log = (game: GameId, text: string): void =>
    hosts.find(({ controller }) => controller.id === game)?.log.printProgram(text);
  const [folder, stepCards] = [storageUri ?? globalStorageUri, new StepCards()];
  const around = { sideBar, stepCards, keys, folder, openPosition: open, log, setHasReports };
  let loading: Promise<CheckDesk> | undefined;
  const desk = (): Promise<CheckDesk> => (loading ??= loadDesk(around));

  subscriptions.push(
    stepCards,
    { dispose: () => void loading?.then((loaded) => loaded.dispose()) },
    sideBar.fromReport.listen((message) => void desk().then((it) => it.receive(message))),
    ...GAME_IDS.flatMap((game) =>
      registerCommands(game, keys, {
        startAssignment: async (given) => (await desk()).start(game, given),
        playProgram: async (given) => (await desk()).run('play', game, given),
        stepThrough: async (given) => (await desk()).run('stepThrough', game, given),
        zipProgram: async (given) => (await desk()).run('zip', game, given),
        checkProgram: async (given) => (await desk()).checkProgram(game, given),
        checkTranscript: async (given) => (await desk()).checkTranscript(game, given),
      }),
    ),
    ...registerCommands('mot', keys, {
      playThisFile: async (given) => (await desk()).run('play', undefined, given),
      checkThisFile: async (given) => (await desk()).checkProgram(undefined, given),
      checkAgain: async () => (await desk()).checkAgain(),
      async openPosition(menuArgument) {
        const position = positionIn(menuArgument);
        if (position) await open(position.game, position);
      },
    }),
  );
  // Stored reports go back into the Testing view, and are checked again on save.
  if (workspaceState.get(HAS_REPORTS) === true) void afterDrawing().then(desk);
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
    warn(`These cards cannot be put on the table. ${history.error}`);
    return;
  }
  const refused = inputs.filter((input) => !history.value.play(input).ok);
  controller.begin(history.value);
  for (const input of refused) controller.input(input);
  for (const aid of HOSTED_GAMES[game.id].positionAids) await host.showAid(aid);
}
