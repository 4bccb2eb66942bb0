import { Argument, type Command } from 'commander';
import { ASSIGNMENTS } from '../assignments/assignments';
import { GAME_IDS, type GameId } from '../core/game';
import { messageOf } from '../core/result';
import { lines, printable } from '../core/text';
import { startAssignment, startedText } from '../run/project/starter';

export function addStart(program: Command): void {
  program
    .command('start')
    .description('write a Java project to start an assignment from; it never overwrites a file')
    .addArgument(new Argument('<game>').choices(GAME_IDS))
    .argument('<folder>', 'a new folder, or one with work in it, which gets only what is missing')
    .action(async (game: GameId, folder: string) => {
      // An unset shell variable would otherwise mean the current folder.
      if (folder === '') program.error("error: The folder's name is empty.");
      const started = await startAssignment(
        ASSIGNMENTS[game],
        Object.values(ASSIGNMENTS),
        folder,
        __dirname,
      ).catch((error: unknown) => program.error(`error: ${messageOf(error)}`));
      const next = `The brief is ${printable(started.brief, Infinity)}`;
      process.stdout.write(lines(startedText(started), next));
    });
}
