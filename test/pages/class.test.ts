// The page of a marked class, opened from the disk as a teacher opens it.

import assert from 'node:assert/strict';
import axe from 'axe-core';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { range } from '../../src/core/lists';
import { MarkBook } from '../../src/grade/marks/markBook';
import { digestOf } from '../../src/grade/handIn/fingerprint';
import { writeResults } from '../../src/grade/results';
import { MarkedFolder } from '../markedFolder';
import { RIGHT, UNBUILT, WRONG } from '../unit/marking/reports';
import { stage } from './stage';

const HOSTILE = '<img src=x onerror=alert(1)><b class=own>';
const MOVE = {
  ...{ input: '2', message: `It printed ${HOSTILE}.`, transcript: HOSTILE, said: HOSTILE },
  cardsBefore: ['red 4', 'blue 5', 'red 6'],
  cardsExpected: ['red 6', 'blue 5'],
  cardsActual: ['red 6', HOSTILE],
  wrongCells: [1],
  locations: [
    { file: 'Main.java', line: 38, role: 'cause', message: 'The mistake is here', code: HOSTILE },
  ],
};
const MISTAKEN = {
  ...WRONG,
  warnings: [HOSTILE],
  checks: WRONG.checks.map((check) => (check.id === WRONG.lead ? { ...check, ...MOVE } : check)),
};

describe("a marked class's page", () => {
  let page;
  const requests = [];

  async function open(size) {
    const folder = new MarkedFolder();
    const nameOf = (n) => (n === 1 ? HOSTILE : `student${n}`);
    const reportOf = (n) => (n % 100 === 2 ? UNBUILT : n % 3 === 1 ? MISTAKEN : RIGHT);
    await folder.markWith(
      Object.fromEntries(
        range(size).map((n) => [`${nameOf(n)}_${1000 + n}_${5000 + n}_Main.java`, reportOf(n)]),
      ),
    );
    folder.type({ student0: { comment: HOSTILE } });
    const book = new MarkBook(folder.out, ASSIGNMENTS.mot);
    const png = await page.screenshot({ clip: { x: 0, y: 0, width: 300, height: 150 } });
    const record = book.records.find(({ student }) => student === `student${size - 1}`);
    const pictures = [{ title: 'At the first question', png: digestOf(png) }];
    book.keep({ ...record, outcome: { ...record.outcome, pictures } }, [png]);
    const request = {
      assignment: ASSIGNMENTS.mot,
      resources: 'dist',
      unplaced: [HOSTILE],
      unmarked: [],
    };
    await writeResults(book, request);
    await page.goto(pathToFileURL(join(folder.out, 'index.html')).href);
  }

  beforeEach(async () => {
    page = await stage.browser.newPage({ viewport: { width: 1366, height: 768 }, offline: true });
    page.on('request', (request) => requests.push(request.url()));
  });
  afterEach(() => page.close());

  it('leads with the class of 300 and who needs a person, and keeps their text as text', async () => {
    await open(300);
    assert.equal(await page.locator('article').count(), 300);
    assert.deepEqual(await page.locator('h2').allTextContents(), [
      'By stage',
      'Most common mistakes',
      'Who needs you',
      'Students',
    ]);
    assert.deepEqual(
      await page.locator('tr', { hasText: 'Play' }).locator('td').allTextContents(),
      ['198', '99', '0', '3', '19.0 of 20'],
    );
    assert.deepEqual(await page.locator('.concerns a').allTextContents(), [
      'student2',
      'student102',
      'student202',
    ]);
    assert.ok((await page.locator('.concerns a').last().boundingBox()).y < 768);

    assert.equal(await page.locator('.own, [onerror], script').count(), 0);
    const own = page.locator('article', { has: page.locator('h3', { hasText: HOSTILE }) });
    assert.match(await own.innerText(), /Play 17.14 of 20[^]*Warning: <img[^]*Main.java:38\n<img/);
    assert.equal(
      await own.getByRole('list', { name: 'Should be' }).getByRole('listitem').count(),
      2,
    );

    await page.getByRole('link', { name: 'student202' }).last().click();
    assert.ok(Math.abs((await page.locator(':target').boundingBox()).y) < 2);
    await page.locator('img').scrollIntoViewIfNeeded();
    await page.waitForFunction(() => document.querySelector('img').naturalWidth === 300);
    assert.deepEqual(
      requests.filter((url) => !url.startsWith('file:')),
      [],
    );
  });

  it('can be read in light, dark and forced colours, and in a narrow window', async () => {
    await open(4);
    await page.evaluate(axe.source);
    for (const media of [
      { colorScheme: 'light' },
      { colorScheme: 'dark' },
      { forcedColors: 'active' },
    ]) {
      await page.emulateMedia(media);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        [],
      );
    }
    await page.setViewportSize({ width: 420, height: 768 });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 420);
  });

  it('breaks a long name only where it is wider than the page', async () => {
    const long = 'bartholomewfeatherstonehaugh';
    const folder = new MarkedFolder();
    await folder.markWith({
      [`${long}/Main.java`]: UNBUILT,
      [`${'w'.repeat(90)}/Main.java`]: UNBUILT,
    });
    await page.goto(pathToFileURL(join(folder.out, 'index.html')).href);
    for (const width of [340, 620]) {
      await page.setViewportSize({ width, height: 768 });
      const link = page.locator('.concerns a', { hasText: long });
      assert.equal(await link.evaluate((name) => name.getClientRects().length), 1);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  });

  it('keeps the words of its table whole in a narrow window', async () => {
    await open(3);
    await page.setViewportSize({ width: 340, height: 768 });
    const linesOfWords = await page.$$eval('th', (cells) =>
      cells
        .filter(({ textContent }) => !textContent.includes(' '))
        .map((cell) => {
          const range = document.createRange();
          range.selectNodeContents(cell);
          return range.getClientRects().length;
        }),
    );
    assert.deepEqual([...new Set(linesOfWords)], [1]);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
  });
});
