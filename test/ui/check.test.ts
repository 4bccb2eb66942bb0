import assert from 'node:assert/strict';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Workbench } from '../../scripts/lib/workbench';
import { writeFiles } from '../../scripts/lib/writeFiles';
import { folderWith, isRunning, sourceOf, withBug } from '../check/helpers';
import { motWork } from '../check/stageByStage';
import { fixture } from '../samples';
import {
  button,
  openPage,
  page as pageIn,
  press,
  says,
  screenshot,
  shows,
  until,
  useWindow,
} from './helpers';
import { checkAgain, checkBy, markedLineIs, reportIn } from './myProgram';

const buggy = withBug('shifts the cards left');
const PID_FILE = join(buggy, 'pid');
const MARKUP = '<img src=x><b>bold</b>';
const FILES = {
  'lab/Card.java': sourceOf('mot/java-plain/Card.java'),
  'lab/MotGame.java': readFileSync(join(buggy, 'MotGame.java')),
  'lab/notes.txt': 'Ask about arrays.',
  'stuck/mot.py': `import os\nopen(${JSON.stringify(PID_FILE)}, "w").write(str(os.getpid()))\nwhile True: pass\n`,
  'run.txt': fixture('mystery21-sample.txt').replace('in? 2', 'in? 1'),
};
const TITLE_BUTTON = /Check This Mot or Mystery 21 Program/;
const rows = ({ page }, text) => page.locator('.test-explorer .monaco-list-row', { hasText: text });

/** A message chosen while VS Code is still setting up its results pane stays blank. */
const openFailure = ({ page }, title) =>
  until(`"${title}" to be shown`, async () => {
    for (const hasText of [/^Transcript/, title]) {
      await page
        .locator('.part.panel .monaco-list-row', { hasText })
        .last()
        .click({ timeout: 2500 });
    }
    await page.getByText('Show the Correct Move').waitFor({ timeout: 2500 });
    return true;
  });

const checkMot = (window, expected) =>
  checkBy(window, () => window.begin('mot.checkProgram'), expected);

async function checkOpenFile(window) {
  await window.begin('mystery21.checkTranscript');
  await shows(window.quickInput.locator('.monaco-list-row.focused'), /The open file/);
  await window.page.keyboard.press('Enter');
}

async function startStuckProgram(window, command = 'mot.checkProgram') {
  rmSync(PID_FILE, { force: true });
  await window.openFile('stuck/mot.py');
  await window.begin(command);
  return until('the program', () => existsSync(PID_FILE) && readFileSync(PID_FILE, 'utf8'));
}

describe('checking in the editor', () => {
  const the = useWindow({ files: FILES });

  it('gives a brief and its buttons to the parts of a game, and not to other work below it @full', async () => {
    const { window } = the;
    const { 'MotGame.java': game, 'Card.java': card } = motWork([]);
    writeFiles(window.folder, {
      'course/BRIEF.md': readFileSync('media/starter/mot/BRIEF.md'),
      'course/just begun.py': '',
      'course/src/MotGame.java': game,
      'course/src/Card.java': card,
      'course/src/Tools.java': 'class Tools {}',
      'course/hello/Hello.java': 'class Hello { public static void main(String[] args) {} }',
      'course/hello/notes.txt': 'Ask about main.',
    });
    await window.run('mystery21.open');
    await press(await window.table('Mystery 21'), 'My program');
    const stage = (await reportIn(window)).getByText('Stage 1: Card');
    const titleButton = button(window.page, TITLE_BUTTON);
    for (const [part, other] of [
      ['src/Tools.java', 'hello/Hello.java'],
      ['just begun.py', 'hello/notes.txt'],
    ]) {
      await window.openFile(`course/${part}`);
      for (const shown of [stage, titleButton]) await shown.waitFor();
      await window.openFile(`course/${other}`);
      for (const gone of [stage, titleButton]) await gone.waitFor({ state: 'detached' });
    }
    await window.openFile('course/BRIEF.md');
    await stage.waitFor();
    await window.run('workbench.action.closeAllEditors');
    rmSync(join(window.folder, 'course'), { recursive: true });
  });

  it('keeps one report on a project, through the Testing view, a reload and a fix', async () => {
    const { window } = the;
    const { page } = window;
    const project = join(window.folder, 'lab');
    const files = readdirSync(project);
    await window.openFile('lab/MotGame.java');
    await page.keyboard.type('/* unsaved */ ');
    await button(page, TITLE_BUTTON).click();
    await checkBy(window, () => window.pick('Save and check'), /5 of 6 stages/);
    assert.match(readFileSync(join(project, 'MotGame.java'), 'utf8'), /^\/\* unsaved/);
    assert.deepEqual(readdirSync(project), files);

    await window.reload();
    const report = await reportIn(window);
    await says(report, /5 of 6 stages/);
    await button(report, /^MotGame.java:\d+$/)
      .first()
      .click();
    await markedLineIs(window, /cardArray\[i\] = /);
    await page
      .locator('.test-error-content-widget, .test-message-inline-content')
      .first()
      .waitFor();
    await screenshot(window, 'check line');

    await window.run('workbench.panel.testResults.view.focus');
    await openFailure(window, 'Expected and printed');
    await page.locator('.part.panel .monaco-diff-editor').waitFor();
    await screenshot(window, 'check diff');
    await page.getByText('Show the Correct Move').click();
    await shows(pageIn(await window.table('Mot'), 'Array'), /Step 1 of 8/);
    await screenshot(window, 'check position');

    writeFiles(project, { 'MotGame.java': sourceOf('mot/java-plain/MotGame.java') });
    await says(report, /This report is out of date/);
    await screenshot(window, 'check out of date');
    await window.run('workbench.action.closeAllEditors');
    await window.openFile('lab/notes.txt');
    await checkMot(window, /6 of 6 stages/);
    // The list is offered only where there are other reports to choose.
    if (await button(report, 'Reports').count()) await press(report, 'Reports');
    assert.ok((await report.getByText(/stages, in lab(,|$)/).count()) <= 1);
    const kept = Math.max(1, await button(report, /^Mot · /).count());
    await window.run('workbench.view.testing.focus');
    await until(
      'a row for each report',
      async () => (await rows(window, /^Mot: /).count()) === kept,
    );
    await shows(
      rows(window, /^Mot: /)
        .filter({ hasText: /pass\./ })
        .first(),
      /MotGame.java.*pass\./s,
    );
  });

  it('checks on save if a setting says so, and shows what a program printed as text @full', async () => {
    const { window } = the;
    const { folder, page } = window;
    writeFiles(folder, {
      'saved/MyMot.py': `print("Mot: play cards onto the pile ${MARKUP}")\nraise ValueError("${MARKUP}")\n`,
    });
    await window.configure({ 'mot.checkOnSave': true });
    await window.openFile('saved/MyMot.py');
    const report = await checkMot(window, /<img src=x>/);
    await openPage(report, 'Details', 'More of the report');
    await report.getByText('What your program printed').click();
    assert.ok((await pageIn(report, 'Details').locator('pre').innerText()).includes(MARKUP));
    assert.equal(await report.locator('img').count(), 0);

    await window.openFile('saved/MyMot.py');
    await page.keyboard.insertText('1 / 0\n');
    await checkBy(
      window,
      () => page.keyboard.press('ControlOrMeta+s'),
      /The program crashed\. Line 1 divides by 0/,
    );
    await page.locator('.part.editor .monaco-editor.focused').waitFor();
    await window.configure({ 'mot.checkOnSave': false });
  });

  it('offers a hand-out that the compiler could not find', async () => {
    const { window } = the;
    const board = `class Board {
      public static void main(String[] args) {
        System.out.println("Welcome to the 21 card mystery...");
        Square[] deck = new Square[52];
      }
    }`;
    writeFiles(window.folder, { 'trick/Board.java': board });
    await window.openFile('trick/Board.java');
    const check = () => window.begin('mystery21.checkProgram');
    const report = await checkBy(window, check, /compile/);
    await screenshot(window, 'check hand-out');
    await checkBy(
      window,
      () => press(report, 'Add the Hand-outs'),
      /^The program ended without printing the deck/,
    );
    assert.equal(readFileSync(join(window.folder, 'trick/Board.java'), 'utf8'), board);
  });

  it('can be cancelled, which ends the program and says so', async () => {
    const pid = await startStuckProgram(the.window);
    const report = await reportIn(the.window);
    await says(report, /Checking mot.py/);
    await screenshot(the.window, 'check running');
    await press(report, 'Cancel');
    await says(report, /cancelled/);
    await until('the program to end', () => !isRunning(pid));
  });

  it('leaves no process when the window is reloaded, and opens the reports of release 0.2.0', async () => {
    const { window, editor } = the;
    await window.openFile('run.txt');
    await checkBy(window, () => checkOpenFile(window), /not picked up/);
    // The report goes on to show its line, and would overtake a file that was opened meanwhile.
    await markedLineIs(window, /^([rbgy]\d+ *){7}$/);
    const played = await startStuckProgram(window, 'mot.playProgram');
    const checked = await startStuckProgram(window);
    assert.ok([played, checked].every(isRunning));
    const storage = join(editor.scratch, 'profile/User/workspaceStorage');
    const released = fixture('released/0.2.0/workspaceStorage/reports.json');
    const { reports } = JSON.parse(released.replaceAll('/tmp/lab', window.folder));
    const withDamage = JSON.stringify({ version: 1, reports: [{ id: 'x' }, ...reports] });
    for (const file of readdirSync(storage, { recursive: true })) {
      if (file.endsWith('reports.json')) writeFiles(storage, { [file]: withDamage });
    }
    await window.reload();
    await until('both to end', () => ![played, checked].some(isRunning));

    const report = await reportIn(window);
    await openPage(report, 'Reports', 'More of the report');
    await shows(
      pageIn(report, 'Reports'),
      /Card.java[^]*clipboard[^]*run.txt[^]*mystery21.py[^]*MotGame.java/,
    );
    await screenshot(window, 'check reports');
    await press(report, /^Mystery 21 · mystery21.py/);
    await says(report, /^mystery21.py is no longer there/);
    await openPage(report, 'Reports', 'More of the report');
    await press(report, 'Remove the report on Mystery 21 · mystery21.py');
    await says(report, /^(?!mystery21.py)/);
    await until('the report to be removed', () => {
      const texts = readdirSync(storage, { recursive: true })
        .filter((file) => file.endsWith('reports.json'))
        .map((file) => readFileSync(join(storage, file), 'utf8'));
      return texts.some((text) => text.includes('run.txt') && !text.includes('mystery21.py'));
    });
  });

  it('shows the line of a pasted transcript, and F4 goes by where it is pressed @full', async () => {
    const { window } = the;
    const { page } = window;
    const copy = (text) => page.evaluate((it) => navigator.clipboard.writeText(it), text);
    writeFiles(window.folder, { 'python/mot.py': sourceOf('mot/python/mot.py') });
    await window.openFile('python/mot.py');
    await copy(fixture('released/0.1.0/mot-wrong-move.txt'));
    await window.begin('mot.checkTranscript');
    const report = await checkBy(window, () => window.pick('The clipboard'), /should hold red 6/);
    await press(report, /^the clipboard:\d+$/);
    await page.locator('.monaco-editor.focused[data-uri^="mot-clipboard"]').waitFor();
    await markedLineIs(window, /^2: yellow 9$/);
    await screenshot(window, 'check clipboard');

    await window.openFile('python/mot.py');
    await copy(fixture('mot-sample.txt'));
    await openPage(report, 'Reports', 'More of the report');
    await press(report, /^Mot · the clipboard/);
    await says(report, /should hold red 6/);
    await checkAgain(window, /^Nothing is wrong, but/);
    await page.locator('.part.editor .view-lines').click();
    await checkAgain(window, /^Every check passed/);
  });

  it("with the Java extension's JDK, which is named when it does not work @full", async () => {
    const { window } = the;
    const jdk = (name) => {
      const home = folderWith({ 'bin/javac': `#!/bin/sh\necho "This is ${name}"; exit 1` });
      chmodSync(join(home, 'bin/javac'), 0o755);
      return home;
    };
    const use = (runtimes, home) =>
      window.configure({ 'java.configuration.runtimes': runtimes, 'java.jdt.ls.java.home': home });
    const [first, chosen, own] = ['the first', 'the default', 'its own'].map(jdk);
    await window.openFile('lab/MotGame.java');
    for (const [runtimes, expected] of [
      [[{ path: first }, { path: chosen, default: true }], chosen],
      [[], own],
    ]) {
      await use(runtimes, own);
      await window.begin('mot.checkProgram');
      const named = { name: new RegExp(basename(expected)) };
      await (await reportIn(window)).getByRole('heading', named).waitFor();
    }
    await screenshot(window, 'check unchecked');
    await use([], null);
  });

  it('marks the wrong line of a transcript, opens its round, and reads it afresh', async () => {
    const { window } = the;
    const { keyboard } = window.page;
    await window.openFile('run.txt');
    const report = await checkBy(window, () => checkOpenFile(window), /not picked up/);
    await markedLineIs(window, /^([rbgy]\d+ *){7}$/);
    await shows(report.locator('.felt'), /\d+ of \d+ checks could not be tried/);
    await screenshot(window, 'check transcript');
    await press(report, 'Show the Correct Move');
    await shows(pageIn(await window.table('Mystery 21'), 'How it works'), /you named row 1/);

    await window.openFile('run.txt');
    await keyboard.press('ControlOrMeta+a');
    await keyboard.insertText(fixture('mystery21-sample.txt'));
    await keyboard.press('F4');
    await says(await reportIn(window), /^(Every check passed|Nothing is wrong)/);
  });

  it('starts an assignment in another folder, and opens that @full', async () => {
    const { window, editor } = the;
    const folder = folderWith({ 'Week 1/notes.txt': '' });
    await window.begin('mot.startAssignment');
    await window.pick('Another folder…');
    await window.quickInput.getByText('..', { exact: true }).waitFor();
    await window.quickInput.locator('input[type=text]').fill(`${folder}/`);
    await window.quickInput.getByText('Week 1').waitFor();
    const opened = editor.context.waitForEvent('page');
    await window.quickInput.getByText('Start Here').click();
    const other = new Workbench(await opened, folder);
    await other.ready();
    await shows((await reportIn(other)).locator('h2'), /^Stage 1: Card$/);
    await other.page.locator('.monaco-editor[data-uri$="Card.java"]').waitFor();
    await other.page.close();
  });
});
