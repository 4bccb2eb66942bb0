import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../../scripts/lib/until';
import { writeFiles } from '../../scripts/lib/writeFiles';
import { endlessLoop, explainLoop } from '../../src/check/explain/crashes/endlessLoop';
import { PYTHONS } from '../../src/run/languages/python/buildPython';
import { itOnUnix } from '../platform';
import { filesOf } from '../zips';
import { javaCode } from './compiling';
import { folderWith, isRunning, PROGRAMS, python, script, sourceOf, trick } from './helpers';
import { playing } from './playing';
import { MOT_BUG, MOT_STAGES, motWork, MYSTERY_STAGES, mysteryWork } from './stageByStage';

const MOT = sourceOf('mot/python/mot.py');
const started = (game, work) => folderWith({ ...filesOf(`media/starter/${game}`), ...work });
/** The cards that the terminal names since the line before the last was typed. */
const lastListing = ({ terminal }) =>
  terminal
    .split(/[:>] \d\n/)
    .at(-1)
    .match(/(red|green|blue|yellow) \d/g);

/** A Mot that draws and refuses, with these lines at the top of its loop. */
const drawing = (lines = '', opening = '') =>
  script(`import os, random, time
${opening}
new = lambda: "%s %d" % (random.choice(["red", "green", "blue", "yellow"]), random.randint(1, 9))
cards = [new() for _ in range(5)]
while True:
    for at, card in enumerate(cards):
        print("%d: %s" % (at, card))
    typed = input("Pick a card to move to position 0 or enter 0 to get a new card: ")
    ${lines}
    if typed == "0":
        cards.append(new())
    else:
        print("INVALID POSITION")
`);

describe("playing a student's own program", () => {
  for (const language of ['java-plain', 'python', 'javascript', 'c']) {
    it(`shows the cards that ${language} printed, and undoes a move by playing again`, () =>
      playing('mot', join(PROGRAMS, 'mot', language), async (player) => {
        const dealt = player.cards;
        assert.equal(dealt.length, 5);
        await player.type('0');
        const drawn = player.cards;
        assert.deepEqual(drawn.slice(0, -1), dealt);
        await player.type('8');
        assert.match(player.says, /^That was right. Your program says "INVALID POSITION/);
        await player.type('0');
        await Promise.all([player.session.start('undo'), player.session.start('undo')]);
        assert.deepEqual([player.cards, player.view.progress], [drawn, '1 move']);
        await player.session.start('same-cards');
        assert.deepEqual(player.cards, dealt);
        await player.session.start('new');
        assert.notDeepEqual(player.cards, dealt);
      }));
  }

  it('follows a right game to its end', () =>
    playing('mot', python(), async (player) => {
      while (player.view.choices) {
        await player.type(player.match);
        assert.notEqual(player.view.tone, 'wrong', player.says);
        assert.deepEqual(player.cards, lastListing(player));
      }
      assert.match(
        player.says,
        /says "(WINNER|LOSER)". The game is over, and the referee found no mistake/,
      );
    }));

  it('follows the trick in C++ and in Python, past a pause and a row that does not exist', async () => {
    for (const folder of [join(PROGRAMS, 'mystery21/cpp'), trick()]) {
      await playing('mystery21', folder, async (player) => {
        const card = player.cards[17];
        if (player.view.aside !== undefined) await player.type(player.view.aside);
        await player.type('7');
        assert.match(player.says, /^"7" is not a move, so it is right that no card moved/);
        while (player.view.choices) {
          await player.type(player.view.choices[Math.floor(player.cards.indexOf(card) / 7)]);
        }
        assert.equal(
          player.says,
          `Your program names ${card}. The game is over, and the referee found no mistake.`,
        );
      });
    }
  });

  it('explains a wrong move, plays on, and returns to it through a compile error', () => {
    const folder = started('mot', motWork(MOT_STAGES, MOT_BUG));
    return playing('mot', folder, async (player) => {
      while (player.view.tone !== 'wrong') await player.playCard();
      const [wrong, { progress }] = [player.cards, player.view];
      assert.deepEqual(wrong, lastListing(player));
      const { expected, lines } = await player.foundLine();
      const right = expected.cells.map(({ name }) => name);
      assert.notDeepEqual(right, wrong);
      assert.equal(lines[0].code, MOT_BUG.wrong);
      await player.type('0');
      assert.match(player.says, /^That was right/);

      writeFiles(folder, motWork(MOT_STAGES, { ...MOT_BUG, wrong: MOT_BUG.right.slice(0, -1) }));
      await player.afterEdit();
      assert.match(player.view.failure.explanation, /lacks the `;`/);
      assert.equal(player.cards, undefined);
      writeFiles(folder, motWork(MOT_STAGES));
      await player.afterEdit();
      assert.deepEqual([player.cards, player.view.progress], [right, progress]);
      assert.match(player.says, /^Your new code gives other cards at move \d+.* That was right/);
    });
  });

  it('says that a program which seeds itself from the clock cannot be repeated', () =>
    playing('mot', drawing('', 'random.seed(time.time_ns())'), async (player) => {
      await player.type('0', '0');
      await player.session.start('undo');
      assert.match(player.says, /^This game cannot be repeated/);
      assert.deepEqual([player.cards, player.view.progress], [lastListing(player), '0 moves']);
    }));

  it('says so too where it cannot read the cards', () =>
    playing(
      'mot',
      script('import time\nwhile True: input("Card %d: " % time.time_ns())'),
      async (player) => {
        await player.type('0');
        await player.session.start('undo');
        assert.match(player.says, /^This game cannot be repeated/);
      },
    ));

  it("does not take the answer to a program's own menu for a move", () => {
    const help = 'if typed == "h": input("1. Rules\\n2. Back\\nYour choice: "); continue';
    return playing(
      'mot',
      drawing(help, 'input("1. Play\\n2. Quit\\nChoose: ")'),
      async (player) => {
        assert.match(player.says, /is waiting for you to type in the terminal/);
        for (const line of ['1', 'h', '0', '0']) {
          await player.type(line);
          assert.notEqual(player.view.tone, 'wrong', player.says);
        }
        assert.deepEqual([player.cards.length, player.view.tone], [6, 'right']);
      },
    );
  });

  it('runs a program whose cards cannot be read, or that is nothing like the game yet', async () => {
    await playing(
      'mot',
      folderWith({ 'first.py': 'print("Hello,", input("Who? "))' }),
      async (player) => {
        await player.type('Zoë');
        assert.equal(player.terminal, 'Who? Zoë\nHello, Zoë\n');
        assert.deepEqual([player.cards, player.view.unwritten], [undefined, 'deal']);
      },
    );
    const work = motWork(['deal', 'draw']);
    const card = work['Card.java'].replace('toString', 'inWords');
    await playing('mot', started('mot', { ...work, 'Card.java': card }), async (player) => {
      assert.match(
        player.says,
        /cannot show your cards, but you can play.*Write a toString method/,
      );
      await player.type('0');
      assert.match(player.terminal, /^5: Card@/m);
      assert.equal(player.cards, undefined);
      await player.session.start('undo');
      assert.equal(player.view.notice, undefined);
    });
  });

  it('runs the main method of Card, though the game does not compile', () => {
    const folder = started('mot', {
      'Card.java':
        'class Card { public static void main(String[] a) { System.out.println("red 4\\nblue 5"); } }',
      'MotGame.java': 'public class MotGame { public static void main(String[] a) { new Card() } }',
    });
    return playing(
      'mot',
      folder,
      (player) => {
        assert.equal(player.terminal, 'red 4\nblue 5\n');
        assert.deepEqual([player.cards, player.view.tone], [undefined, undefined]);
      },
      { part: join(folder, 'Card.java') },
    );
  });

  it('tells a stage that is not written from a mistake', () =>
    playing(
      'mystery21',
      started('mystery21', mysteryWork(MYSTERY_STAGES.slice(0, 2))),
      (player) => {
        assert.deepEqual([player.cards.length, player.view.unwritten], [52, 'shuffle']);
        assert.equal(player.view.tone, undefined);
      },
    ));

  it('explains a crash on a word, with its line', () =>
    playing('mot', python(), async (player) => {
      await player.type('abc');
      const { explanation, lines } = await player.foundLine();
      assert.match(explanation, /abc/);
      assert.match(lines[0].code, /int\(input/);
      assert.match(player.terminal, /File ".*mot élève .*mot.py"/);
    }));

  it('stops a flood by itself, and says where a hang was stuck when it is stopped', async () => {
    await playing('mot', drawing('while typed == "9": print("again")'), async (player) => {
      await player.type('9');
      assert.match(player.says, /kept printing|printed over/);
      assert.ok(!player.view.isAlive && player.terminal.length < 400_000);
    });
    const ticks = join(folderWith({ ticks: '' }), 'ticks');
    const hang = `start = time.process_time()
    while typed == "9":
        if time.process_time() - start > 1.5: open(${JSON.stringify(ticks)}, "a").write("."); start += 99`;
    await playing('mot', drawing(hang), async (player) => {
      void player.type('9');
      await until('the loop to have run a while', () => readFileSync(ticks, 'utf8'));
      assert.match(player.says, /still working/);
      await player.session.stop();
      assert.match((await player.foundLine()).lines[0].code, /^while typed/);
      await player.session.start('undo');
      assert.deepEqual([player.cards.length, player.view.isAlive], [5, true]);
    });
  });

  it('names the inner loop that a word sends round for ever, and not the loop of the game', () => {
    const work = motWork(['deal', 'draw']);
    const game = work['MotGame.java']
      .replace('while (true)', 'boolean over = false;\nwhile (!over)')
      .replace(
        'int pos',
        'while (!keyboard.hasNextInt()) {\nSystem.out.println("That is no number.");\n}\nint pos',
      );
    return playing('mot', started('mot', { ...work, 'MotGame.java': game }), async (player) => {
      await player.type('abc');
      assert.doesNotMatch(player.view.failure.explanation ?? '', /over/);
      const { explanation, lines } = await player.foundLine();
      assert.match(lines[0].code, /^while \(!keyboard/);
      assert.match(explanation, /`hasNextInt` leaves a word unread/);
    });
  });

  it('explains the same of a loop that catches what nextInt throws', async () => {
    const program = await javaCode({
      'A.java': `class A { void play(java.util.Scanner in, boolean over, int pos) {
        while (!over) {
          while (pos < 0) {
            try { pos = in.nextInt(); } catch (Exception e) { System.out.println("No"); }
          } } } }`,
    });
    const { file } = program.find('while')[0].source;
    const { text } = explainLoop(endlessLoop({ file, line: 3 }, program, true), {
      program,
      seen: new Map(),
    });
    assert.match(text, /^The loop on line 3 never ends. `nextInt` leaves a word unread/);
  });

  it('judges nothing after a gap in the cards, and says why', () =>
    playing(
      'mot',
      drawing('if typed == "0" and len(cards) == 5: cards.append("")'),
      async (player) => {
        await player.type('0');
        assert.deepEqual([player.view.tone, player.cards[5]], ['wrong', 'empty']);
        await player.type('0');
        assert.match(player.says, /^An earlier move was wrong, so the referee cannot judge/);
        assert.equal(player.cards.length, 8);
      },
    ));

  itOnUnix('leaves no process, not even one that the program started', async () => {
    const opening = `import subprocess; print("pids", os.getpid(), subprocess.Popen(["sleep", "600"]).pid)`;
    const pids = await playing('mot', drawing('', opening), async (player) => {
      const pidsNow = () => /pids (\d+) (\d+)/.exec(player.terminal).slice(1);
      const first = pidsNow();
      await player.session.start('same-cards');
      assert.ok(pidsNow().every(isRunning));
      return [...first, ...pidsNow()];
    });
    await until('all to end', () => !pids.some(isRunning));
  });

  it('plays a program whose reads cannot be seen, and hears what it prints late', () => {
    const late = 'import time\ninput("1. Play\\n2. Quit\\n")\nprint("Dealing")\ntime.sleep(1)\n';
    const folder = script(late + MOT);
    const target = { words: [PYTHONS[0], 'mot.py'], folder, copy: true };
    return playing(
      'mot',
      folder,
      async (player) => {
        await player.type('1');
        await until('the deal', () => player.cards);
        await player.type('0');
        assert.deepEqual([player.cards.length, player.view.canStep], [6, false]);
      },
      { target, timeLimit: 3600 },
    );
  });
});
