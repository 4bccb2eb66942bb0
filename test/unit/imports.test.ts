import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';

const withoutEnding = (file) => file.replace(/\.(tsx?|js)$/, '');

/** The first circle in a map from each file to those that it imports. */
function circleIn(imports) {
  const cleared = new Set();
  function from(file, path) {
    if (path.includes(file)) return [...path.slice(path.indexOf(file)), file];
    if (cleared.has(file)) return undefined;
    cleared.add(file);
    return (imports.get(file) ?? []).map((next) => from(next, [...path, file])).find(Boolean);
  }
  return [...imports.keys()].map((file) => from(file, [])).find(Boolean);
}

const files = readdirSync('src', { recursive: true }).filter((file) => /\.tsx?$/.test(file));

describe('the source', () => {
  it("declares each type's name once, but for a component's own Props", () => {
    const names = files.flatMap(
      (file) =>
        readFileSync(join('src', file), 'utf8').match(
          /(?<=^(export )?(interface|type|class) )\w+/gm,
        ) ?? [],
    );
    assert.deepEqual([...new Set(names.filter((name, at) => names.indexOf(name) < at))], ['Props']);
  });

  it('has no circle of imports, not even of types', () => {
    const imports = new Map(
      files.map((file) => [
        withoutEnding(file),
        ts
          .preProcessFile(readFileSync(join('src', file), 'utf8'))
          .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
          .map(({ fileName }) => withoutEnding(join(dirname(file), fileName))),
      ]),
    );
    assert.equal(circleIn(imports), undefined);

    imports.get(join('core', 'random')).push('extension');
    assert.ok(circleIn(imports).includes('extension'));
  });
});
