// Trees and errors of short sources, without playing a game.

import { execFileSync, spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { explainErrors } from '../../src/check/explain/errors/explainErrors';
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
  scratch: { originalOf: (file) => file, withOriginalPaths: (text) => text },
};

async function compiled(files) {
  const folder = folderWith(files);
  const request = {
    jdk: await findJdk([]),
    options: ['-d', folder],
    files: Object.keys(files).map((name) => join(folder, name)),
  };
  return compiler.compile(
    { ...request, resources, wantsTrees: true },
    new AbortController().signal,
  );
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
    execFileSync(findTool(PYTHONS), [join(resources, 'mot_tree.py')], { input }),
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
