// Just enough reading of Java to find the class to start.

import { isNamedForGame, likeness } from '../../../check/detectGame';
import type { GameId } from '../../../core/game';
import { sum } from '../../../core/lists';

export interface JavaSource {
  readonly file: string;
  readonly text: string;
  /** The parts of its package's name. */
  readonly packagePath: readonly string[];
  /** The full names of its top-level classes. */
  readonly classes: readonly string[];
  readonly mainClass: string | undefined;
}

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const LANDMARK = /[{}]|\b(?:class|enum|interface|record)\s+([\p{L}\p{N}_$]+)|\bvoid\s+main\s*\(/gu;

export function readJava(file: string, text: string): JavaSource {
  const code = text.replace(COMMENT_OR_LITERAL, ' ');
  const packagePath = /^\s*package\s+([^\s;]+)/.exec(code)?.[1]?.split('.') ?? [];
  const classes: string[] = [];
  let mainClass: string | undefined;
  let depth = 0;
  for (const [token, name] of code.matchAll(LANDMARK)) {
    if (token === '{') depth++;
    else if (token === '}') depth--;
    else if (name && depth === 0) classes.push([...packagePath, name].join('.'));
    else if (!name && depth === 1) mainClass ??= classes.at(-1);
  }
  return { file, text, packagePath, classes, mainClass };
}

export function isCardClass(name: string): boolean {
  return /(^|\.)Card$/.test(name);
}

/** The file to start. Card has a main of its own, and so may the drawing classes handed out. */
export function chooseMain(
  game: GameId,
  sources: readonly JavaSource[],
  open: string,
): JavaSource | undefined {
  const score = ({ file, text, mainClass, classes }: JavaSource): number => {
    const name = mainClass ?? classes[0] ?? '';
    const isNamed = isNamedForGame(game, name);
    const plays = text.includes('System.in') || isNamed;
    if (isCardClass(name) || (!mainClass && !isNamed)) return 0;
    const startsGame = sources.some(
      (other) =>
        other.text.includes('System.in') &&
        other.classes.some((used) => text.includes(used.split('.').at(-1) ?? '')),
    );
    const isGame = plays || startsGame;
    const merits = [
      mainClass && isGame ? 20 : 1,
      file === open && isGame ? 10 : 0,
      isNamed ? 3 : 0,
      likeness(game, text),
      // An older copy of the program may lie beside the source folder.
      /[\\/]src[\\/]/.test(file) ? 4 : 0,
    ];
    return sum(merits);
  };
  return sources.filter((source) => score(source) > 0).sort((a, b) => score(b) - score(a))[0];
}
