import type { Command } from 'commander';
import { Card } from '../games/mot/card';
import { oddsAsJson, oddsAsTable } from '../games/mot/coach/oddsText';
import { readShowing } from '../games/mot/game';
import { positionOf } from '../games/mot/rules';
import { loadCoach } from './loadCoach';
import { orWrongCall } from './wrongCall';

export function addOdds(program: Command): void {
  program
    .command('odds')
    .description('the exact chance of winning Mot with these cards, after each input')
    .argument('<list...>', 'the 2 to 9 cards showing, discard pile first')
    .option('--json', 'print JSON')
    .action((list: string[], { json }: { json?: boolean }) => {
      const faces = orWrongCall(program, readShowing(list.join(' ')));
      const position = positionOf(faces.map((face) => Card.of(face)));
      const odds = loadCoach().oddsOf(position);
      process.stdout.write(json ? oddsAsJson(odds) : oddsAsTable(position, odds));
    });
}
