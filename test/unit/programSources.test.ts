import assert from 'node:assert/strict';
import { basename } from 'node:path';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { findProgram } from '../../src/run/project/findProgram';
import { sourcesOf } from '../../src/run/project/programSources';
import { folderWith, sourceOf } from '../check/helpers';
import { filesOf } from '../zips';

async function ownFiles(game, files) {
  const program = await findProgram(folderWith(files), ASSIGNMENTS[game]);
  return sourcesOf(program, ASSIGNMENTS[game])
    .map((file) => basename(file))
    .join(' ');
}

describe("a program's own files", () => {
  const both = { ...filesOf('media/starter/mot'), ...filesOf('media/starter/mystery21') };

  it("are not the other game's, nor an exercise's", async () => {
    const files = { ...both, 'Hello.java': 'class Hello {}' };
    assert.equal(await ownFiles('mot', files), 'Card.java Grid.java MotGame.java');
    assert.equal(await ownFiles('mystery21', files), 'Board.java Canvas.java Square.java');
  });

  it('take in a file that it names, though that is still empty', async () => {
    const game = sourceOf('mot/java-plain/MotGame.java').replace('{', '{ Deck deck;');
    const files = { 'MotGame.java': game, 'Card.java': '', 'Deck.java': '' };
    assert.equal(await ownFiles('mot', files), 'Card.java Deck.java MotGame.java');
  });

  it('take in what a linker may, unless another program includes it', async () => {
    const files = {
      'mot.c': sourceOf('mot/c/mot.c'),
      'cards.c': '',
      'sums.h': '',
      'lab2.c': '#include "sums.h"\nint main() {}',
    };
    assert.equal(await ownFiles('mot', files), 'cards.c mot.c');
  });
});
