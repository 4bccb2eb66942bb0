import { Argument, Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { reportAsText } from '../check/reportText';
import { freshDeal, GAME_IDS, type Game, type GameId } from '../core/game';
import { History } from '../core/history';
import type { Result } from '../core/result';
import { MAX_INPUT_LENGTH, TOO_LONG } from '../core/text';
import { Card } from '../games/mot/card';
import { oddsAsJson, oddsAsTable } from '../games/mot/coach/oddsText';
import { mot, readShowing } from '../games/mot/game';
import { positionOf } from '../games/mot/rules';
import { mystery21 } from '../games/mystery21/game';
import { TIME_LIMIT } from '../run/checkProgram';
import { loadCoach } from '../run/loadCoach';
import { runCheck } from './check';
import { playInConsole } from './play';

const EXIT = { done: 0, inputEnded: 1, wrongCall: 2 };
const CHECK_EXIT = { pass: 0, fail: 1, unchecked: 3 };

interface PlayOptions {
  seed?: string;
  cards?: string;
  draws?: string;
}

interface CheckOptions {
  json?: boolean;
  transcript?: string;
  timeLimit?: string;
}

const program: Command = new Command('mot')
  .description('Mot and Mystery 21 in the console.')
  .version(version)
  .exitOverride();

function orExit<Value>(result: Result<Value>): Value {
  return result.ok ? result.value : program.error(`error: ${result.error}`);
}

async function play<State>(game: Game<State>, { seed, cards, draws }: PlayOptions): Promise<void> {
  if (seed && seed.length > MAX_INPUT_LENGTH) program.error(`error: --seed: ${TOO_LONG}`);
  const chosen = orExit(game.chooseCards(cards, draws));
  const deal = freshDeal(seed === undefined ? chosen : { ...chosen, seed });
  const ended = await playInConsole(orExit(History.of(game, deal)));
  process.exitCode = ended ? EXIT.done : EXIT.inputEnded;
}

const playCommand = program.command('play').description('play a game by typing');
const SEED_HELP = 'any text; the same seed gives the same deal';

playCommand
  .command('mot')
  .description('the solitaire of matching colours and numbers')
  .option('--seed <text>', SEED_HELP)
  .option('--cards <list>', 'the 2 to 9 cards showing, discard first, as in "red 4, blue 5"')
  .option('--draws <list>', 'the next cards dealt; the seed supplies the rest')
  .action((options: PlayOptions) => play(mot, options));

playCommand
  .command('mystery21')
  .description('the 21-card trick')
  .option('--seed <text>', SEED_HELP)
  .option('--cards <list>', '21 to 52 different cards, the top of the shuffled deck')
  .action((options: PlayOptions) => play(mystery21, options));

program
  .command('odds')
  .description('the exact chance of winning a position of Mot, after each input')
  .argument('<list...>', 'the 2 to 9 cards showing, discard first')
  .option('--json', 'print JSON')
  .action((list: string[], { json }: { json?: boolean }) => {
    const position = positionOf(orExit(readShowing(list.join(' '))).map((face) => Card.of(face)));
    const odds = loadCoach().oddsOf(position);
    process.stdout.write(json ? oddsAsJson(odds) : oddsAsTable(position, odds));
  });

program
  .command('check')
  .description("play a student's program, or read its saved output, and judge every step")
  .usage('mot|mystery21 [options] PATH | -- COMMAND [ARG...] | --transcript FILE')
  .addArgument(new Argument('<game>').choices(GAME_IDS))
  .argument('[path...]', 'a source file or a project folder; or, after --, a command to run here')
  .option('--transcript <file>', 'judge saved console output instead')
  .option('--time-limit <seconds>', `how long one answer may take (default: ${TIME_LIMIT.usual})`)
  .option('--json', 'print JSON')
  .action(async (game: GameId, words: string[], { json, ...options }: CheckOptions) => {
    // Commander drops the "--", which is all that tells a command from a path.
    const dashes = process.argv.indexOf('--');
    const command = dashes < 0 ? [] : process.argv.slice(dashes + 1);
    const paths = words.slice(0, words.length - command.length);
    const report = orExit(await runCheck({ game, paths, command, ...options }));
    process.stdout.write(json ? `${JSON.stringify(report, undefined, 2)}\n` : reportAsText(report));
    process.exitCode = CHECK_EXIT[report.verdict];
  });

// A reader such as `head` may close the pipe early, which deserves no stack trace.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.stderr.write(`error: ${error.message}\n`);
  process.exit(EXIT.inputEnded);
});

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.wrongCall;
});
