// Just enough reading of Java to find the class to start, and to tell how new it is.

import { basename, dirname } from 'node:path';
import { properName } from '../../project/files';

export interface JavaSource {
  /** Without comments, and with every literal emptied. Its lines are those of the file. */
  readonly code: string;
  /** The parts of its package's name. */
  readonly packagePath: readonly string[];
  /** The simple names of its top-level classes. */
  readonly classes: readonly string[];
  readonly mainClass: string | undefined;
  /** It has a main outside any class, as Java 25 allows. */
  readonly isCompact: boolean;
}

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const LANDMARK = /[{}]|\b(?:class|enum|interface|record)\s+([\p{L}\p{N}_$]+)|\bvoid\s+main\s*\(/gu;

/** What a line may use that an older JDK lacks, with the version that brought it. */
const NEW_FEATURES: readonly [RegExp, number][] = [
  [/\b(List|Set|Map)\.of\(/, 9],
  [/\bvar \w/, 10],
  [/\.(repeat|isBlank|strip)\(/, 11],
  [/\b(case\b.*|default\s*)->|(=|return)\s*switch\b|\byield\b/, 14],
  [/"""|\.formatted\(/, 15],
  [/\brecord \w+\s*\(|\binstanceof \w+ \w|\)\.toList\(\)/, 16],
  [/\bnextInt\(.*,|\bRandomGenerator\b|\bsealed\b/, 17],
  [/\.(get|add|remove)(First|Last)\(|\.reversed\(\)/, 21],
  [/\bIO\.(print|println|readln)\(|^\s*import module\b/, 25],
];

export function readJava(file: string, text: string): JavaSource {
  const code = text.replace(COMMENT_OR_LITERAL, (found) =>
    found.startsWith('"""') ? found.replace(/[^"\n]/g, '') : ` ${found.replace(/[^\n]/g, '')}`,
  );
  const packagePath = /^\s*package\s+([^\s;]+)/.exec(code)?.[1]?.split('.') ?? [];
  const classes: string[] = [];
  let mainClass: string | undefined;
  let [depth, isCompact] = [0, false];
  for (const [token, name] of code.matchAll(LANDMARK)) {
    if (token === '{') depth++;
    else if (token === '}') depth--;
    else if (name && depth === 0) classes.push(name);
    else if (!name && depth === 1) mainClass ??= classes.at(-1);
    else if (!name && depth === 0) isCompact = true;
  }
  // A brace too many also leaves main outside its class, but then the file has a class of its name.
  const own = basename(properName(file), '.java');
  return isCompact
    ? { code, packagePath, classes: [own], mainClass: own, isCompact: !classes.includes(own) }
    : { code, packagePath, classes, mainClass, isCompact };
}

/** The folder above the package's own folders, where the file really lies in those. */
export function sourceRootOf(file: string, { packagePath }: JavaSource): string {
  let folder = dirname(file);
  for (const name of packagePath.toReversed()) {
    if (basename(folder) !== name) return dirname(file);
    folder = dirname(folder);
  }
  return folder;
}

/** The oldest Java that could compile this line, as far as we can tell. */
export function versionNeeded({ code, isCompact }: JavaSource, line: number): number {
  const text = code.split('\n')[line - 1] ?? '';
  const versions = NEW_FEATURES.map(([feature, version]) => (feature.test(text) ? version : 8));
  return isCompact ? 25 : Math.max(...versions);
}
