import assert from 'node:assert/strict';
import { execFile, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { writeFiles } from '../../scripts/lib/writeFiles';
import { checkProgram, TIME_LIMIT } from '../../src/run/checkProgram';
import { WarmCompiler } from '../../src/run/languages/java/warmCompiler';
import { findTool } from '../../src/run/process/findTool';
import { asKept, assertReadsBack } from '../keptReport';

export const PROGRAMS = resolve('test/programs');
export const BUGS = JSON.parse(readFileSync(join(PROGRAMS, 'bugs.json'), 'utf8'));

/** As in the editor, one serves every check. It would keep a suite from ending. */
export const compiler = new WarmCompiler();
globalThis.after?.(() => compiler.close());

const made = [];
process.on('exit', () => made.forEach((path) => rmSync(path, { recursive: true, force: true })));

/** A throwaway folder, whose name has a space and an accent, holding these files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'mot élève '));
  made.push(folder);
  writeFiles(folder, files);
  return folder;
}

/** A copy of a program in which each `find` is replaced. */
export function edited(program, file, ...edits) {
  const folder = folderWith();
  cpSync(join(PROGRAMS, program), folder, { recursive: true });
  let text = readFileSync(join(folder, file), 'latin1');
  for (const [find, replace] of edits) {
    assert.equal(text.split(find).length, 2, `"${find}" occurs once`);
    text = text.replace(find, () => replace);
  }
  writeFileSync(join(folder, file), text, 'latin1');
  return folder;
}

export const java = (...edits) => edited('mot/java-plain', 'MotGame.java', ...edits);
export const javaCard = (...edits) => edited('mot/java-plain', 'Card.java', ...edits);
export const python = (...edits) => edited('mot/python', 'mot.py', ...edits);
export const javaScript = (...edits) => edited('mot/javascript', 'mot.js', ...edits);
export const c = (...edits) => edited('mot/c', 'mot.c', ...edits);
export const trick = (...edits) => edited('mystery21/python', 'mystery21.py', ...edits);
export const script = (code) => folderWith({ 'mot.py': code });
export const sourceOf = (file) => readFileSync(join(PROGRAMS, file), 'utf8');

export function plus(folder, files) {
  writeFiles(folder, files);
  return folder;
}

export function withBug(name) {
  const { program, file, find, replace } = BUGS.find((bug) => bug.name === name);
  return edited(program, file, [find, replace]);
}

/** Has every program deal other cards. */
const { MOT_TEST_SEED } = process.env;
/** Any seed would do. With this one, the Java and JavaScript Mots need fewer games than usual. */
const SHORT_SEED = '79';

/** Whatever a test is about, the editor has to be able to keep its report and head it. */
function keepable(json) {
  const report = JSON.parse(json);
  assertReadsBack([asKept(report)]);
  assert.match(report.headline, /\w/);
  return report;
}

/** Checks a program from this process, as the editor does, with its trace but no search for a cause. */
export async function judgeFully(game, path, options = {}) {
  const report = await checkProgram({
    ...{ assignment: ASSIGNMENTS[game], target: { path }, seed: MOT_TEST_SEED ?? SHORT_SEED },
    ...{ timeLimit: TIME_LIMIT.usual, compiler, findsCause: false },
    ...{ resources: resolve('dist'), signal: new AbortController().signal, ...options },
  });
  return keepable(JSON.stringify(report));
}

/** The same up to the first report on its games, which has the verdict and the points. */
export async function judge(game, path, options = {}) {
  const stop = new AbortController();
  const onEarlyReport = (report) => report.games > 0 && stop.abort(report);
  return judgeFully(game, path, { signal: stop.signal, onEarlyReport, ...options }).catch(
    (error) => {
      if (!stop.signal.aborted) throw error;
      return keepable(JSON.stringify(stop.signal.reason));
    },
  );
}

/** No hand-in would be run there otherwise. */
export const ON_WINDOWS = process.platform === 'win32' ? ['--unconfined'] : [];

/** Runs `mot check`. */
export function check(game, args, { env = {}, cwd, json = true, findsCause = false } = {}) {
  const flags = [
    ...(findsCause ? [] : ['--no-cause']),
    ...(json ? ['--json'] : []),
    ...ON_WINDOWS,
    ...(MOT_TEST_SEED ? ['--seed', MOT_TEST_SEED] : []),
  ];
  const words = [resolve('dist/cli.js'), 'check', game, ...flags, ...args];
  let child;
  const done = new Promise((finish) => {
    const options = { env: { ...process.env, ...env }, cwd, maxBuffer: 2 ** 26 };
    child = execFile(process.execPath, words, options, (error, stdout, stderr) =>
      finish({ code: error?.code ?? 0, stdout, stderr }),
    );
  }).then((ending) => {
    if (!json || !ending.stdout) return ending;
    const report = keepable(ending.stdout);
    assert.equal(ending.code, { pass: 0, fail: 1, unchecked: 3 }[report.verdict], ending.stderr);
    return { ...report, ...ending };
  });
  return Object.assign(done, { child });
}

const reports = new Map();

/** Several tests look at the report on one program or one planted bug, which is made once. */
export function reportOn({ program, bug, byCommand = !bug, isTraced = false }) {
  const key = `${bug ?? program} ${byCommand} ${isTraced}`;
  if (!reports.has(key)) {
    const [game] = (program ?? BUGS.find((planted) => planted.name === bug).program).split('/');
    if (program?.endsWith('swing')) assertCanOpenWindows();
    const path = bug ? withBug(bug) : join(PROGRAMS, program);
    reports.set(key, byCommand ? check(game, [path]) : (isTraced ? judgeFully : judge)(game, path));
  }
  return reports.get(key);
}

export function assertCanOpenWindows() {
  const missing = process.env.MOT_TEST_NO_WINDOWS;
  assert.ok(!missing, `This test opens a window. Install ${missing}.`);
}

export const withStatus = ({ checks }, wanted) => checks.filter(({ status }) => status === wanted);
export const idsOf = (report, status) => withStatus(report, status).map(({ id }) => id);

export const firstFailure = (report) => withStatus(report, 'failed')[0];

export function assertVerdict(report, verdict, message) {
  assert.equal(report.verdict, verdict, JSON.stringify(report, undefined, 2));
  if (message) assert.match(firstFailure(report)?.message ?? report.reason, message);
}

/** What has to be on PATH for a check to be confined. */
export const CONFINERS = process.platform === 'linux' ? ['bwrap'] : [];

/** A PATH with only these programs on it. */
export function pathWith(...names) {
  const folder = folderWith();
  for (const name of names) symlinkSync(findTool([name]), join(folder, name));
  return { PATH: folder, JAVA_HOME: '' };
}

/** The text of the line that a report's first failure points to. */
export function blamedLine(report) {
  const [{ file, line }] = firstFailure(report).locations;
  return readFileSync(file, 'utf8').split('\n')[line - 1];
}

/** A process that has ended may still be listed, as a zombie, until something collects it. */
export const isRunning = (pid) =>
  /^\s*[^Z\s]/.test(
    spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' }).stdout,
  );
