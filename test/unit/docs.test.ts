import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { CARD_CHECKS } from '../../src/assignments/mot/cardChecks';

const read = (file) => readFileSync(file, 'utf8');
const anchorsOf = (file) =>
  read(file)
    .match(/^#+ .*/gm)
    .map((heading) =>
      heading
        .replace(/^#+ |[^\w -]/g, '')
        .replaceAll(' ', '-')
        .toLowerCase(),
    );

describe('the docs', () => {
  it('link only to files and headings that exist', () => {
    const pages = readdirSync('docs').filter((name) => name.endsWith('.md'));
    const links = ['README.md', ...pages.map((name) => join('docs', name))].flatMap((page) =>
      [...read(page).matchAll(/\]\(([^)#:]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
        file: path ? join(dirname(page), path) : page,
        anchor,
      })),
    );
    assert.ok(links.length > pages.length);
    const isDead = ({ file, anchor }) =>
      !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
    assert.deepEqual(links.filter(isDead), []);
  });

  it('list every check, under the title that a report shows', () => {
    const checks = [CARD_CHECKS, ...Object.values(ASSIGNMENTS).map(({ checks }) => checks)];
    const rows = read('docs/checks.md').matchAll(/^- `([\w-]+)` \*\*(.+?)\*\*/gm);
    assert.deepEqual(
      [...rows].map(([, id, title]) => [id, title]).sort(),
      checks
        .flatMap(Object.entries)
        .map(([id, { title }]) => [id, title])
        .sort(),
    );
  });
});
