// F5, and the Run and Debug button, play a student's program unless another debugger has claimed it.

import * as v from 'valibot';
import { commands, debug, Disposable, extensions, window, workspace } from 'vscode';

export const DEBUG_TYPE = 'mot-games';
const PLAY = 'mot.playThisFile';

const Manifest = v.object({
  contributes: v.object({
    debuggers: v.array(v.object({ languages: v.optional(v.array(v.string()), []) })),
  }),
});

export function registerDebugKey(): Disposable {
  return Disposable.from(
    commands.registerCommand('motGames.debugKey', (usual: string) =>
      commands.executeCommand(isClaimed() ? usual : PLAY),
    ),
    debug.registerDebugConfigurationProvider(DEBUG_TYPE, {
      // Our debugger has nothing to show but a move that we have recorded for it.
      resolveDebugConfiguration(_, configuration) {
        if (configuration.isRecorded === true) return configuration;
        void commands.executeCommand(PLAY);
        return undefined;
      },
    }),
  );
}

/** By a launch configuration, or by an extension that debugs the language of the file in front. */
function isClaimed(): boolean {
  const document = window.activeTextEditor?.document;
  const launches = workspace
    .getConfiguration('launch', document?.uri)
    .get<unknown[]>('configurations');
  return (
    (launches?.length ?? 0) > 0 ||
    extensions.all.some(({ packageJSON }) => {
      const { success, output } = v.safeParse(Manifest, packageJSON);
      return (
        success &&
        output.contributes.debuggers.some(({ languages }) =>
          languages.includes(document?.languageId ?? ''),
        )
      );
    })
  );
}
