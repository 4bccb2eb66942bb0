// Each habit is one that a correct program may have. None may cost it its pass.

import assert from 'node:assert/strict';
import { fullUnless } from '../platform';
import {
  assertVerdict,
  c,
  judge,
  edited,
  folderWith,
  idsOf,
  java,
  javaScript,
  python,
  sourceOf,
  trick,
} from './helpers';

function allPass(game, habits) {
  for (const [n, [habit, make]] of Object.entries(habits).entries()) {
    it(`${habit}${fullUnless(n % 2 === 0)}`, async () => {
      const report = await judge(game, make());
      assertVerdict(report, 'pass');
      assert.deepEqual(idsOf(report, 'not-reached'), []);
    });
  }
}

describe('a correct Mot in Java passes when it', () => {
  const HEADING = 'System.out.println("Your current cards:");';
  const WELCOME = 'System.out.println("Welcome to MOT!");';
  const READ = 'int pos = scan.nextInt();';
  const THROWS = ['String[] args)', 'String[] args) throws Exception'];
  // prettier-ignore
  allPass('mot', {
    'sleeps for a minute after every heading': () => java([HEADING, `${HEADING} try { Thread.sleep(60000); } catch (Exception e) {}`]),
    'waits for Enter before it deals': () => java([WELCOME, 'System.out.println("Nine cards and you lose. Press enter to start"); scan.nextLine();']),
    'asks for a name, and whether to explain the rules': () => java([WELCOME, 'System.out.print("What is your name? "); scan.next(); System.out.println("Instructions? (y/n)"); scan.next();']),
    'lists its empty cells': () => java(['if (cards[i] != null) {', '{']),
    'names the top card in its prompt': () => java(['System.out.print("Pick', 'System.out.print("Top card: " + cardArray[0] + ". Pick']),
    'refuses on standard error': () => java(['pos > 8) {\n                System.out', 'pos > 8) {\n                System.err']),
    'makes a new Scanner for every move': () => java([READ, 'int pos = new Scanner(System.in).nextInt();']),
    'waits for a thread that sleeps': () => java(THROWS, [READ, `Thread t = new Thread(() -> { try { Thread.sleep(60000); } catch (Exception e) {} }); t.start(); t.join(); ${READ}`]),
    'reads on a second thread': () => java(THROWS, [WELCOME, `java.util.concurrent.BlockingQueue<Integer> moves = new java.util.concurrent.LinkedBlockingQueue<>(); Thread t = new Thread(() -> { while (true) moves.add(scan.nextInt()); }); t.setDaemon(true); t.start(); ${WELCOME}`], [READ, 'int pos = moves.take();']),
    'lies in files named Card.JAVA and MotGame.java.java': () => folderWith({ 'Card.JAVA': sourceOf('mot/java-plain/Card.java'), 'MotGame.java.java': sourceOf('mot/java-plain/MotGame.java') }),
    'polls for its input': () => java(THROWS, [READ, `while (System.in.available() == 0) Thread.sleep(50); ${READ}`]),
    'prints the trace of a picture that it could not load, and goes on': () => java([HEADING, `try { new java.io.FileInputStream("red4.gif"); } catch (Exception e) { e.printStackTrace(); } ${HEADING}`]),
  });
});

describe('a correct Mot in Python passes when it', () => {
  const ROW = '        print(f"  {i}: {card}")';
  const ASK = 'input("Your move (0 draws a card) > ")';
  const after = (code) =>
    python([ROW, `${ROW}\n    ${code}`], ['import random', 'import random, sys, time']);
  // prettier-ignore
  allPass('mot', {
    'sleeps between its rows': () => python([ROW, `${ROW}; time.sleep(30)`], ['import random', 'import random, time']),
    'prompts before it lists the cards': () => python(['    print(BOLD + "Cards on', '    print("Your move?")\n    print(BOLD + "Cards on'], [ASK, 'input()']),
    'adds a status line': () => after('print(f"Cards left: {len(cards)}. Top card: {cards[0]}")'),
    'lists the cards that can be played': () => after('[print(f"You could play {i}: {c}") for i, c in enumerate(cards) if i and c.matches(cards[0])]'),
    'prints its hand backwards on standard error': () => after('print("DEBUG", *reversed(cards), sep=", ", file=sys.stderr)'),
    'names a picture for each card': () => after('[print(f"{c.color}{c.number}.gif") for c in cards]'),
    'words its loss as "you cannot win"': () => python(['print(BOLD + result + RESET)', 'print("Well done" if result == "WINNER" else "No moves: you cannot win")']),
    'waits for a thread that sleeps': () => after('t = __import__("threading").Thread(target=time.sleep, args=[60]); t.start(); t.join()'),
    'lists other cards after its verdict': () => python(['print(BOLD + result + RESET)', 'print(result); show([Card() for _ in range(12)])']),
    'asks "are you sure" before a draw': () => python(['        if pos > 0:', '        if pos == 0 and input("Are you sure? (y/n) ") != "y": continue\n        if pos > 0:']),
    'offers another game': () => python(['print(BOLD + result + RESET)', 'print(result); input("Play again? (y/n) ")']),
    'reads on a second thread': () => python([ASK, 'print("Your move:") or lines.get()'], ['import random', 'import random, queue, sys, threading\nlines = queue.Queue()\nthreading.Thread(target=lambda: [lines.put(line) for line in sys.stdin], daemon=True).start()']),
    'makes a folder, and empties its own file': () => python(['import random', 'import random, os\nos.mkdir("logs"); open(__file__, "w").close()']),
    'asks whether to play, and for a name above a bare mark': () => python(['import random', 'import random\nif input("Fancy a round? (Y/N) ") != "Y": exit()\nprint("What is your name?"); input("> ")']),
    'reads from sys.stdin': () => python([ASK, 'print("Your move:") or __import__("sys").stdin.readline()']),
  });
});

describe('a correct Mot in JavaScript passes when it', () => {
  const source = sourceOf('mot/javascript/mot.js');
  const QUESTION = /const rl = .*/.exec(source)[0];
  // prettier-ignore
  allPass('mot', {
    'waits on a timer before each turn': () => javaScript(['    turn();', '    setTimeout(turn, 5000);']),
    'lists its cards with console.table': () => javaScript(["say('--- Your cards ---');", 'return console.table(hand);']),
    'is a module, and awaits its answers': () => folderWith({ 'mot.mjs': source.replace(/const readline = .*/, "import readline from 'node:readline/promises';").replace("card: ', (answer)", "card: ').then((answer)") }),
    'reads with readSync': () => javaScript([QUESTION, "const rl = { close() {}, question(text, then) { process.stdout.write(text); const b = Buffer.alloc(99); const line = b.toString('utf8', 0, require('fs').readSync(0, b)); setImmediate(then, line); } };"]),
  });
});

describe('a correct Mot in C passes when it', () => {
  const SCANF = 'if (scanf("%d", &pos) != 1)';
  // prettier-ignore
  allPass('mot', {
    'asks on standard error': () => c(['printf("Enter a', 'printf("(yes/no cards: %d)\\n", n); fprintf(stderr, "Enter a']),
    'reads with scanf_s': () => c([SCANF, SCANF.replace('scanf', 'scanf_s')]),
    'sleeps, and reads whole lines': () => c(['#define MAX', '#include <unistd.h>\n#define MAX'], [SCANF, 'char line[99]; sleep(30); if (!fgets(line, 99, stdin) || sscanf(line, "%d", &pos) != 1)']),
  });
});

describe('a correct trick passes when it', () => {
  // prettier-ignore
  allPass('mystery21', {
    'takes no bare Enter for "press enter"': () => folderWith({ 'Board.java': sourceOf('mystery21/java-plain/Board.java').replaceAll('.nextLine()', '.next()') }),
    'says "Pick a card" and does not wait': () => trick(['input("Choose a card, then press Enter to continue...")', 'print("Pick a card:"); time.sleep(20)']),
    'numbers its rows from 0': () => trick(['(1/2/3): ', '(0, 1 or 2)? '], ['("1", "2", "3")', '("0", "1", "2")'], ['answer - 1', 'answer']),
    'unties cin from stdin': () => edited('mystery21/cpp', 'mystery21.cpp', ['int main() {', 'int main() { ios::sync_with_stdio(false); cin.tie(nullptr);']),
  });
});
