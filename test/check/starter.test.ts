import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { promisify } from 'node:util';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { detectGame } from '../../src/assignments/detectGame';
import { startVirtualDisplay } from '../../src/run/process/display';
import { Processes } from '../../src/run/process/processes';
import { startAssignment, startedText } from '../../src/run/project/starter';
import { itOnUnix } from '../platform';
import { assertCanOpenWindows, folderWith, java, plus, python, sourceOf } from './helpers';

const NO_WINDOW = '-Dcards.noWindow=true';
const DEAL = `public class Deal {
  public static void main(String[] args) {
    Grid.drawCards(new Grid(1, 9), new Object[] {"red 4", null, "joker"});
    Square square = new Square(0, 0, 80, "blue", false, "12");
    square.makeVisible();
    square.moveTo(100, 50);
    new Square(0, 0, 80, "green", true, "1").makeInvisible();
  }
}`;
/** Prints each window's colour at three points. It reads no screen, so windows may overlap. */
const PEEK = `import java.awt.image.BufferedImage;
public class Peek {
  public static void main(String[] args) throws Exception {
    Deal.main(args);
    java.awt.EventQueue.invokeAndWait(() -> {
      for (java.awt.Frame frame : java.awt.Frame.getFrames()) {
        BufferedImage image = new BufferedImage(800, 200, BufferedImage.TYPE_INT_RGB);
        ((javax.swing.JFrame) frame).getContentPane().paint(image.getGraphics());
        System.out.print(frame.getTitle());
        for (int x : new int[] {28, 108, 188}) System.out.printf(" %06x", image.getRGB(x, 70) & 0xffffff);
        System.out.println(frame.isShowing() && !frame.getFocusableWindowState() ? " shown" : "");
        frame.dispose();
      }
    });
  }
}`;
const LISTING = 'Your current cards:\n0: red 4\n2: joker\n';

const start = (game, folder) =>
  startAssignment(ASSIGNMENTS[game], Object.values(ASSIGNMENTS), folder, resolve('dist'));
const within = (folder, files) => files.map((file) => relative(folder, file).replaceAll('\\', '/'));

async function run(cwd, [tool, ...words], env = {}) {
  const options = { cwd, env: { ...process.env, ...env }, timeout: 120_000 };
  const { stdout, stderr } = await promisify(execFile)(tool, words, options);
  return (stdout + stderr).replaceAll('\r', '');
}

function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true });
  return Object.fromEntries(
    files
      .filter((file) => statSync(join(folder, file)).isFile())
      .map((file) => [file, readFileSync(join(folder, file), 'latin1')]),
  );
}

let compiled;

/** Both starters and the programs that try them, compiled once. */
function bothStarters() {
  return (compiled ??= (async () => {
    const folder = folderWith();
    for (const game of ['mot', 'mystery21']) plus(folder, contentsOf(`media/starter/${game}`));
    plus(folder, { 'Deal.java': DEAL, 'Peek.java': PEEK });
    const isJdk8 = /javac 1\.8/.test(await run(folder, ['javac', '-version']));
    const flags = ['-encoding', 'US-ASCII', '-Xlint:all,-options', '-Werror'];
    const sources = readdirSync(folder).filter((file) => file.endsWith('.java'));
    await run(folder, ['javac', ...(isJdk8 ? [] : ['--release', '8']), ...flags, ...sources]);
    return folder;
  })());
}

describe('the starter', () => {
  it('is written by mot start into a new folder, and a second run changes nothing', async () => {
    const cwd = folderWith();
    const command = [process.execPath, resolve('dist/cli.js'), 'start', 'mot', 'a/lab'];
    const files = 'BRIEF.md, Card.java, MotGame.java and Grid.java';
    assert.ok((await run(cwd, command)).startsWith(`Added ${files} to "lab".\n`));
    assert.match(await run(cwd, command), /^Nothing was added: "lab" already has BRIEF/);
    assert.deepEqual(contentsOf(join(cwd, 'a/lab')), contentsOf('media/starter/mot'));
  });

  it('looks like its game, and opens at the first stage', async () => {
    for (const [game, first, main] of [
      ['mot', 'Card.java', 'MotGame.java'],
      ['mystery21', 'Board.java', 'Board.java'],
    ]) {
      const folder = folderWith();
      const { brief, firstFile } = await start(game, folder);
      assert.deepEqual(within(folder, [brief, firstFile]), ['BRIEF.md', first]);
      assert.equal(detectGame(contentsOf(folder)[main], main), game);
    }
  });

  it('compiles for Java 8 without a warning, and ends silently with no display', async () => {
    const folder = await bothStarters();
    for (const main of ['MotGame', 'Board']) {
      assert.equal(await run(folder, ['java', '-Djava.awt.headless=true', '-cp', '.', main]), '');
    }
  });

  it('loads nothing of AWT when it is told to open no window', async () => {
    const command = ['java', NO_WINDOW, '-verbose:class', '-cp', '.', 'Deal'];
    const output = await run(await bothStarters(), command);
    assert.match(output, /\bCanvas\b/);
    assert.doesNotMatch(output, /java\.awt\.|javax\.swing\./);
  });

  itOnUnix('only lists the cards on a display that is dead', async () => {
    const folder = await bothStarters();
    // macOS has its screen whatever DISPLAY says.
    const flags = process.platform === 'linux' ? [] : [NO_WINDOW];
    const env = { DISPLAY: join(folder, 'dead') };
    assert.equal(await run(folder, ['java', ...flags, '-cp', '.', 'Deal'], env), LISTING);
  });

  it('draws cards in our colours, in windows that leave the keyboard alone', async () => {
    assertCanOpenWindows();
    const folder = await bothStarters();
    const processes = new Processes(new AbortController().signal);
    try {
      const display = await startVirtualDisplay(folder, processes);
      const output = await run(folder, ['java', '-cp', '.', 'Peek'], display);
      const [table, red, blue, grey] = ['1c2b36', 'd41f33', '1a5fd6', '5f6b78'];
      assert.ok(output.includes(`Mot ${red} ${table} ${grey} shown`), output);
      assert.ok(output.includes(`Mystery 21 ${table} ${blue} ${table} shown`), output);
    } finally {
      await processes.close();
    }
  });

  it('has the same drawing code in Grid and Canvas, since each must stand alone', () => {
    const [grid, canvas] = ['mot/Grid', 'mystery21/Canvas'].map(
      (name) => readFileSync(`media/starter/${name}.java`, 'utf8').split('class Screen')[1],
    );
    assert.match(grid, /paintCard/);
    assert.equal(grid, canvas);
  });

  it('goes beside work in a package, and compiles with it', async () => {
    const folder = folderWith({
      'src/lab/seven/Solitaire.java':
        'package lab.seven; class Solitaire { public static void main(String[] a) { new Grid(1, 9); } }',
      'src/lab/seven/Parts.java': 'package lab.seven; class Card {} // class Grid is to come',
    });
    const started = await start('mot', folder);
    assert.deepEqual(within(folder, started.added), ['BRIEF.md', 'src/lab/seven/Grid.java']);
    assert.deepEqual(within(folder, [started.firstFile]), ['src/lab/seven/Solitaire.java']);
    assert.match(
      startedText(started),
      /already had .*Parts\.java and .*Solitaire\.java, which did not change/,
    );
    const command = ['javac', '-sourcepath', 'src', 'src/lab/seven/Solitaire.java'];
    assert.equal(await run(folder, command), '');
  });

  const solution = sourceOf('mot/python/mot.py');
  const renamed = sourceOf('mystery21/java-plain/Board.java').replaceAll('Board', 'Trick');
  for (const [work, game, make, added] of [
    ['a whole solution', 'mot', java, 'BRIEF.md Grid.java'],
    ['a solution in Python', 'mot', python, 'BRIEF.md Card.java Grid.java'],
    [
      'two solutions',
      'mot',
      () => folderWith({ 'a.py': solution, 'b.py': solution }),
      'BRIEF.md Card.java Grid.java',
    ],
    [
      'a program of another name',
      'mystery21',
      () => folderWith({ 'src/Trick.java': renamed }),
      'BRIEF.md src/Canvas.java src/Square.java',
    ],
    [
      'names in another case',
      'mot',
      () => folderWith({ 'card.java': '// mine', 'brief.md': 'mine' }),
      'MotGame.java Grid.java',
    ],
    [
      'another exercise in src',
      'mot',
      () => folderWith({ 'src/Hello.java': 'class Hello { static void main(String[] a) {} }' }),
      'BRIEF.md src/Card.java src/MotGame.java src/Grid.java',
    ],
    [
      'a Canvas that our Square cannot draw on',
      'mystery21',
      () => folderWith({ 'Canvas.java': 'class Canvas {}' }),
      'BRIEF.md Board.java',
    ],
  ]) {
    it(`adds only what is missing to ${work}`, async () => {
      const folder = make();
      const before = contentsOf(folder);
      assert.equal(within(folder, (await start(game, folder)).added).join(' '), added);
      const after = contentsOf(folder);
      assert.deepEqual({ ...after, ...before }, after);
      assert.deepEqual((await start(game, folder)).added, []);
    });
  }

  for (const [first, second, name] of [
    ['mot', 'mystery21', 'Mystery21'],
    ['mystery21', 'mot', 'Mot'],
  ]) {
    it(`of ${second} gets a folder of its own beside ${first}, with its own brief`, async () => {
      const cwd = folderWith();
      const command = (game) => [process.execPath, resolve('dist/cli.js'), 'start', game, '.'];
      await run(cwd, command(first));
      assert.match(await run(cwd, command(second)), new RegExp(`of its own. Added .* "${name}"`));
      assert.deepEqual(contentsOf(join(cwd, name)), contentsOf(`media/starter/${second}`));
      assert.equal(readdirSync(cwd).length, 5);
      for (const game of [first, second]) assert.deepEqual((await start(game, cwd)).added, []);
    });
  }

  it("gets a folder of its own beside the other game's program, which has no brief", async () => {
    const folder = python();
    assert.deepEqual(within(folder, [(await start('mystery21', folder)).brief]), [
      'Mystery21/BRIEF.md',
    ]);
  });

  it("adds a brief of its own to work that was begun beside the other game's", async () => {
    const folder = folderWith({
      ...contentsOf('media/starter/mystery21'),
      ...contentsOf('media/starter/mot'),
    });
    const { added, brief } = await start('mystery21', folder);
    assert.deepEqual(within(folder, added), ['BRIEF-Mystery21.md']);
    assert.match(readFileSync(brief, 'utf8'), /^# Mystery 21/);
  });

  itOnUnix('does not write through a dangling link', async () => {
    const [folder, target] = [folderWith(), join(folderWith(), 'elsewhere')];
    symlinkSync(target, join(folder, 'Grid.java'));
    assert.deepEqual(within(folder, (await start('mot', folder)).kept), ['Grid.java']);
    assert.equal(existsSync(target), false);
  });

  it('answers a wrong call with one line and exit code 2', async () => {
    const cwd = folderWith({ notes: 'mine' });
    for (const [words, message] of [
      [['mot', 'notes'], /^error: ".*notes" cannot be used: it is a file, not a folder\.\n$/],
      [['mot', ''], /^error: The folder's name is empty\.\n$/],
      [['mot'], /^error: missing required argument 'folder'\n$/],
      [['snap', 'lab'], /^error: .*mot, mystery21\.\n$/],
    ]) {
      const command = [process.execPath, resolve('dist/cli.js'), 'start', ...words];
      await assert.rejects(run(cwd, command), { code: 2, stdout: '', stderr: message });
    }
    assert.deepEqual(readdirSync(cwd), ['notes']);
  });
});
