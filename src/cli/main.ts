import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { printable } from '../core/text';
import { addCheck } from './check';
import { addGrade } from './grade';
import { addOdds } from './odds';
import { addPlay } from './play';
import { addStart } from './start';
import { WRONG_CALL_EXIT } from './wrongCall';

const program = new Command('mot')
  .description('Mot and Mystery 21 in the console.')
  .version(version)
  .configureOutput({
    // An error may quote an argument, and that may hold codes which steer a terminal.
    outputError: (text, write) => write(text.replace(/.+/g, (line) => printable(line, Infinity))),
  })
  .exitOverride();

addPlay(program);
addOdds(program);
addStart(program);
addCheck(program);
addGrade(program);

// A reader such as `head` may close the pipe early, which deserves no stack trace.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.stderr.write(`error: ${error.message}\n`);
  process.exit(1);
});

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL_EXIT;
});
