// Explains a crash that a value caused: a position that is not there, or an object that is not.

import { listed } from '../../../core/text';
import { code, type Explained } from '../explanation';
import { isWritten, receiverOf, type ProgramCode } from '../syntax/programCode';
import type { Span } from '../syntax/sourceText';
import type { SyntaxNode } from '../syntax/tree';

/** What a part of a line held when it was last worked out. */
export interface Watched {
  readonly text?: string;
  readonly length?: number;
  /** Only in Python. */
  readonly type?: string;
}

export interface CrashScene {
  /** The exception with its message, or the signal. */
  readonly what: string;
  /** The end of what the program printed. */
  readonly printed: string;
  /** The student's own innermost line, and all that begins on it. */
  readonly line: Span;
  readonly nodes: readonly SyntaxNode[];
  readonly program: ProgramCode;
  /** Empty until the game has been played again with those nodes watched. */
  readonly seen: ReadonlyMap<SyntaxNode, Watched>;
}

const TAKES_POSITION = /^(get|set|remove|charAt|substring|pop)$/;

/** "`i` is 9 and `j` is 2", for the variables within a node. */
export function valuesIn(node: SyntaxNode, seen: CrashScene['seen']): string {
  const known = node.find('name').flatMap((it) => {
    const text = seen.get(it)?.text;
    return text === undefined || /^(null|None)$/.test(text) ? [] : [`${code(it)} is ${text}`];
  });
  return listed([...new Set(known)].slice(0, 3), 'and');
}

export function badPosition({ what, nodes, seen }: CrashScene): Explained {
  const uses = nodes.flatMap((node) => {
    const [list, index] = node.is('index')
      ? [node.child('value'), node.child('index')]
      : [receiverOf(node), node.child('argument')];
    const isUse = node.is('index') ? index?.kind !== 'slice' : TAKES_POSITION.test(node.called);
    return list && isUse ? [{ list, index, isWrite: isWritten(node) }] : [];
  });
  const watched = uses.map((use) => ({
    ...use,
    length: seen.get(use.list)?.length,
    position: use.index ? Number(seen.get(use.index)?.text ?? use.index.text) : -1,
  }));
  const [position = NaN, length] =
    what
      .replace(/^[^:]*/, '')
      .match(/-?\d+/g)
      ?.map(Number) ?? [];
  const fitting = uses.filter(
    ({ index }) =>
      index?.kind !== 'literal' || !(Number(index.text) !== position && length !== undefined),
  );
  const isOnly =
    new Set(fitting.map(({ list, index }) => list.text + (index?.text ?? ''))).size === 1;
  const bad =
    watched.find(
      (use) =>
        use.length !== undefined &&
        (use.position >= use.length || use.position < (use.list.isJava ? 0 : -use.length)),
    ) ?? (isOnly && fitting[0] ? { ...fitting[0], length, position } : undefined);
  if (!bad || bad.length === undefined) {
    const whose = bad ? code(bad.list) : 'an array or a list';
    const range = length === undefined ? '' : `, and its length is ${length}`;
    const detail = Number.isNaN(position) ? '' : ` That position is ${position}${range}.`;
    return `This line asks for a position that ${whose} does not have.${detail} Positions count from 0, so the last position is one less than the length.`;
  }
  const { list, index } = bad;
  const inside = index && !index.is('name') ? valuesIn(index, seen) : '';
  const asked =
    !index || index.is('literal')
      ? `this line asks for ${index ? `position ${bad.position}` : 'an item of it'}`
      : `${code(index)} is ${bad.position}${inside && `, since ${inside}`}`;
  const has =
    bad.length === 0
      ? 'is empty'
      : `has ${bad.length === 1 ? 'only position 0' : `positions 0 to ${bad.length - 1}`}`;
  const grows =
    bad.isWrite && !list.isJava && bad.position === bad.length
      ? ' An `=` can only replace an item that is already there. `append` adds a new one.'
      : '';
  return `${code(list)} ${has}, but ${asked}.${grows}`;
}

export function noObject({ what, nodes, seen, program }: CrashScene): Explained {
  const nothing = what.includes('None') ? 'None' : 'null';
  const owners = nodes.filter(
    ({ role, parent }) => role === 'value' && parent?.is('member', 'index', 'each', 'switch'),
  );
  const used =
    nothing === 'None'
      ? [...owners, ...nodes.filter(({ role }) => /^(operand|argument)$/.test(role))]
      : owners;
  // From Java 14 on, the exception names it.
  const named = /because (?:the return value of )?"(?:this\.)?(.+?)(?:\(.*\))?" is null/.exec(
    what,
  )?.[1];
  const empty =
    used.find((node) => seen.get(node)?.text === nothing) ??
    used.find(({ text }) => named === text || named?.endsWith(`.${text}`));
  if (!empty) {
    return `Something on this line is ${code(nothing)}, which means that it holds no object, so the program cannot use it.`;
  }
  const values = empty.is('index') ? valuesIn(empty, seen) : '';
  const use =
    empty.parent?.kind === 'member'
      ? `this line cannot use ${code(empty.parent.name)} on it`
      : 'this line cannot use it';
  const fact = `${code(empty)} is ${code(nothing)}${values && ` when ${values}`}, which means that it holds no object, so ${use}.`;
  if (empty.is('index')) {
    return `${fact} A position stays empty until an object is put there. Should it have been filled by now, or should the program not be looking there?`;
  }
  const declared = program.declarationOf(empty);
  const origin = empty.is('call') ? empty : declared?.parent?.child('value');
  const routine = origin?.is('call') ? program.methodNamed(origin.called) : undefined;
  if (routine && nothing === 'None') {
    return {
      text: `${fact} It comes from ${code(routine.name)}, and a function returns \`None\` when it ends without a \`return\`.`,
      also: [routine, 'The function is here'],
    };
  }
  if (
    declared?.isJava &&
    declared.role !== 'parameter' &&
    !declared.child('value') &&
    !program.usesOf(declared).some(isWritten)
  ) {
    return {
      text: `${fact} It is declared on line ${declared.line}, but no line ever gives it a value.`,
      suspect: declared,
    };
  }
  if (declared?.role === 'parameter') {
    return `${fact} The line that called ${code(declared.parent?.name)} passed that value to it.`;
  }
  return {
    text: `${fact} Which line should have given it an object?`,
    also: declared && [declared, 'It is declared here'],
  };
}
