import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { checkTranscript } from '../../src/check/transcript/checkTranscript';
import { range } from '../../src/core/lists';
import { checkProgram } from '../../src/run/checkProgram';
import { BUGS, check, edited, folderWith, java, PROGRAMS, python, withBug } from '../check/helpers';
import { LONG_TRANSCRIPTS } from './longTranscripts';
import { compare, median, pause, probeOf, ratio, report, settledWindow, timed } from './measure';

export const SEEDS = ['1', '2', '3', '4', '5'];
const TRACED_BUGS = {
  'Mot in Java': 'shifts the cards left',
  'Mystery 21 in Java': 'deals by rows',
  'Mot in Python': 'overlooks a play at position 1',
  'Mystery 21 in Python': 'gathers the named row first',
};

export async function compileAndStart(folder, mainClass, times) {
  const classes = folderWith();
  execFileSync('javac', ['-d', classes, ...readdirSync(folder)], { cwd: folder });
  for (let n = 0; n < times; n++) {
    const java = spawn('java', ['-cp', classes, mainClass]);
    await once(java.stdout, 'data');
    java.kill('SIGKILL');
    await once(java, 'close');
  }
}

async function timedCheck(game, folder, seed, verdict) {
  let found;
  const time = await timed(async () => (found = await check(game, [folder, '--seed', seed])));
  if (found.verdict !== verdict) throw new Error(`${folder}, seed ${seed}: ${found.stdout}`);
  return { time, games: found.games };
}

export async function checker() {
  for (const [game, mainClass] of [
    ['mot', 'MotGame'],
    ['mystery21', 'Board'],
  ]) {
    const folder = join(PROGRAMS, game, 'java-plain');
    const [checks, baselines] = [[], []];
    for (const seed of SEEDS) {
      const { time, games } = await timedCheck(game, folder, seed, 'pass');
      checks.push(time);
      baselines.push(await timed(() => compileAndStart(folder, mainClass, games)));
    }
    compare(`Checking ${game} in Java`, checks, baselines);
  }
  for (const [name, bug] of Object.entries(TRACED_BUGS)) {
    await tracing(`Tracing ${name}`, bug, () => undefined);
    if (!name.endsWith('Java')) continue;
    await tracing('  and compiling the tracer first', bug, () => {
      process.env.XDG_CACHE_HOME = folderWith();
    });
  }
}

/** A whole failing check, against the same check up to the moment at which its trace begins. */
async function tracing(figure, bug, prepare) {
  const [game] = BUGS.find(({ name }) => name === bug).program.split('/');
  const request = {
    assignment: ASSIGNMENTS[game],
    target: { path: withBug(bug) },
    timeLimit: 15,
    resources: resolve('dist'),
    findsCause: false,
  };
  const [wholes, untraced] = [[], []];
  for (const seed of SEEDS) {
    prepare();
    const start = performance.now();
    const onProgress = (message) => {
      if (message.startsWith('Looking for')) untraced.push(performance.now() - start);
    };
    const { signal } = new AbortController();
    const { checks } = await checkProgram({ ...request, seed, signal, onProgress });
    wholes.push(performance.now() - start);
    if (!checks.some(({ trace }) => trace)) throw new Error(`${bug}, seed ${seed}: no trace`);
  }
  compare(figure, wholes, untraced);
}

/** Each program is timed in turn with the correct, prompt one that it was made from. */
async function againstTwin(program, folder, verdict, seeds = SEEDS) {
  const [game] = program.split('/');
  const [times, twins] = [[], []];
  for (const seed of seeds) {
    times.push((await timedCheck(game, folder, seed, verdict)).time);
    twins.push((await timedCheck(game, join(PROGRAMS, program), seed, 'pass')).time);
  }
  return median(times) / median(twins);
}

export async function twins() {
  const HEADING = 'System.out.println("Your current cards:");';
  const ROW = 'print(f"  {i}: {card}")';
  // prettier-ignore
  for (const [program, folder] of Object.entries({
    'mot/java-plain': java([HEADING, `${HEADING} try { Thread.sleep(2000); } catch (Exception e) {}`]),
    'mot/python': python([ROW, `${ROW}; __import__("time").sleep(1)`]),
    'mot/javascript': edited('mot/javascript', 'mot.js', ['    turn();', '    setTimeout(turn, 2000);']),
    'mot/c': edited('mot/c', 'mot.c', ['#define', '#include <unistd.h>\n#define'], ['printf("Your', 'sleep(2); printf("Your']),
  })) {
    report(`Sleepy ${program}`, ratio(await againstTwin(program, folder, 'pass'), 1));
  }

  const bugs = [];
  for (const [n, { name, program }] of BUGS.entries()) {
    const measure = (seeds) => againstTwin(program, withBug(name), 'fail', seeds);
    // One seed tells most bugs from a slow one, which then gets all five.
    const first = await measure([SEEDS[n % SEEDS.length]]);
    bugs.push({ name, share: first < 1.4 ? first : await measure(SEEDS) });
  }
  report(`Median of ${bugs.length} bugs`, ratio(median(bugs.map(({ share }) => share)), 1));
  for (const { name, share } of bugs.sort((a, b) => b.share - a.share).slice(0, 3)) {
    report(`Slowest: ${name} `, ratio(share, 1));
  }
}

/** The longest gap in the extension host's event loop, while it checks each shape at 10 MB. */
export async function transcriptPauses(editor) {
  const window = await settledWindow(editor, 'transcripts');
  const probe = await probeOf(window);
  const file = join(editor.scratch, 'run.txt');
  const longestPause = async (work) => {
    await probe('watchPauses');
    await work();
    return `${(await probe('longestPause')).toFixed(1)} ms`;
  };
  // The first check loads the judges, whatever its length.
  for (const [name, game, make, length = 1e7] of [
    ['a short first one', 'mot', LONG_TRANSCRIPTS[0][2], 1e3],
    ...LONG_TRANSCRIPTS,
  ]) {
    writeFileSync(file, make(length));
    const check = () => probe(`time ${game}.checkTranscript ${file}`);
    report(`Longest host pause: ${name}`, await longestPause(check));
  }
  report('Longest host pause: idle', await longestPause(() => pause(10_000)));
}

export async function transcripts() {
  for (const [name, game, make] of LONG_TRANSCRIPTS) {
    const texts = [1e6, 1e7].map((length) => make(length));
    const [short, long] = [[], []];
    for (const run of range(4)) {
      [short, long][run % 2].push(
        await timed(() => checkTranscript(ASSIGNMENTS[game], texts[run % 2])),
      );
    }
    compare(`10 MB against 1 MB: ${name}`, long, short);
  }
}
