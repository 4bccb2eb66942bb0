// Trees and errors of short sources, without playing a game.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { explainErrors } from '../../src/check/explain/errors/explainErrors';
import { explainFully } from '../../src/check/explain/explainFailure';
import { crashFinding } from '../../src/run/play/trouble';
import { ProgramCode } from '../../src/check/explain/syntax/programCode';
import { SourceText } from '../../src/check/explain/syntax/sourceText';
import { fileTree } from '../../src/check/explain/syntax/tree';
import { codeOf, findingOfErrors } from '../../src/run/languages/java/compileJava';
import { findJdk } from '../../src/run/languages/java/jdkTools';
import { PYTHONS } from '../../src/run/languages/python/buildPython';
import { findTool } from '../../src/run/process/findTool';
import { compiler, folderWith } from './helpers';

const resources = resolve('dist');
const context = {
  assignment: ASSIGNMENTS.mot,
  scratch: {
    originalOf: (file) => file,
    withOriginalPaths: (text) => text,
    safePathOf: (file) => file,
  },
};

async function compiled(files) {
  const folder = folderWith(files);
  const request = {
    jdk: await findJdk([]),
    out: folder,
    files: Object.keys(files).map((name) => join(folder, name)),
  };
  return compiler.compile({ ...request, resources, trees: 'always' }, new AbortController().signal);
}

export async function javaCode(files) {
  const result = await compiled(files);
  if (result.errors.length > 0) throw new Error(result.errors[0].text);
  return codeOf(result, context);
}

/** Undefined if they compile. */
export async function javaError(files) {
  const result = await compiled(files);
  return result.errors.length > 0 ? findingOfErrors(result, context) : undefined;
}

/** One Python reads them all. */
export function pythonCodes(texts) {
  const input = `${JSON.stringify(texts)}\n`;
  const trees = JSON.parse(
    execFileSync(findTool(PYTHONS), ['-X', 'utf8', join(resources, 'mot_tree.py')], {
      input,
      maxBuffer: 2 ** 26,
    }),
  );
  return texts.map(
    (text, at) => new ProgramCode([fileTree(new SourceText('mot.py', text, 'python'), trees[at])]),
  );
}

const COMPILE_EACH = `
import json, sys
def error_in(text):
    try:
        compile(text, "mot.py", "exec")
    except SyntaxError as error:
        return [error.lineno, type(error).__name__ + ": " + error.msg]
print(json.dumps([error_in(text) for text in json.load(sys.stdin)]))`;

/** What is made of Python's own error in each text. */
export function pythonErrors(texts) {
  const input = JSON.stringify(texts);
  const errors = JSON.parse(
    spawnSync(findTool(PYTHONS), ['-X', 'utf8', '-c', COMPILE_EACH], { input }).stdout,
  );
  return errors.map((error, at) => {
    const source = new SourceText('mot.py', texts[at], 'python');
    const [line, message] = error ?? [];
    return (
      error &&
      explainErrors(
        [{ ...source.spanOf(line), message, isSyntax: true }],
        new ProgramCode([fileTree(source)]),
      )
    );
  });
}

const RUN_EACH = `
import io, json, sys, traceback
def crash_in(text):
    try:
        exec(compile(text, "mot.py", "exec"), {"input": lambda: "1", "print": str})
    except Exception as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == "mot.py"]
        return [lines[-1], type(error).__name__ + ": " + str(error)]
print(json.dumps([crash_in(text) for text in json.load(sys.stdin)]))`;

/** What is made of Python's own exception in each text, before any value is known. */
export function pythonCrashes(texts) {
  const input = JSON.stringify(texts);
  const crashes = JSON.parse(
    execFileSync(findTool(PYTHONS), ['-X', 'utf8', '-c', RUN_EACH], { input }),
  );
  return pythonCodes(texts).map((code, at) => {
    const [line, what] = crashes[at];
    const locations = [{ file: 'mot.py', line, message: 'It crashed here' }];
    return explainFully({ ...crashFinding(what), locations }, code, {});
  });
}

/** The line to change ends in "@", which is taken off. */
export function marked(text) {
  return {
    text: text.replace(' @', ''),
    line: text.split('\n').findIndex((it) => it.endsWith(' @')) + 1,
  };
}

export function assertExplains(found, { line }, expected) {
  assert.match(found?.explanation ?? `Unexplained: ${JSON.stringify(found)}`, expected);
  assert.equal(found.locations[0].line, line, found.explanation);
}

/** Made once, for all the tests of a table. */
export function once(make) {
  let made;
  return () => (made ??= make());
}
