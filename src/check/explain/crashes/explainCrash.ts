// What a crash means, in any language.

import { TOO_DEEP } from '../../read/vocabulary';
import { undeclared } from '../errors/otherErrors';
import {
  asDiagnosis,
  causedAt,
  code,
  type Explained,
  type Diagnosis,
  withLineNumber,
} from '../explanation';
import { lineOfSpan } from '../syntax/sourceText';
import { badPosition, noObject, valuesIn, type CrashScene } from './badValues';
import { PYTHON_CRASHES, type CrashRule } from './pythonCrashes';

const withValues = ({ nodes, seen }: CrashScene, text: string): string => {
  const values = nodes[0] ? valuesIn(nodes[0], seen) : '';
  return values ? `${text} Here ${values}.` : text;
};

function closedInput({ program }: CrashScene): Explained {
  const closing = program.find('call').filter(({ called }) => called === 'close');
  const [first] = closing.filter(
    (call) => call.within('while', 'for') ?? call.within('method')?.name !== 'main',
  );
  const close = first ?? closing[0];
  return close
    ? causedAt(
        close,
        `${code(close)} on line ${close.line} has closed the keyboard input, so no Scanner can read from it again. Close it only when the game is over.`,
      )
    : 'The input has been closed, so no Scanner can read from it. A `try ( )` around a Scanner closes it too.';
}

function notANumber({ program }: CrashScene, text: string): Explained {
  const mixed = program.find('call').find(({ symbol }) => /Scanner\.next(Int)?$/.test(symbol));
  if (text !== '') {
    return `This line tries to turn the string ${code(`"${text}"`)} into a number, which works only if the string is all digits.`;
  }
  return mixed
    ? {
        text: `This line tries to turn an empty string into a number. ${code(mixed.called)} leaves the end of its line unread, so the next \`nextLine\` returns an empty string.`,
        also: [mixed, 'The program reads a word here'],
      }
    : 'This line tries to turn an empty string into a number. A string is empty when the player presses only Enter, for example.';
}

function endlessCalls({ nodes }: CrashScene): Explained {
  const method = nodes[0]?.within('method');
  const owner = method?.within('class')?.name;
  const again = (method?.find('call', 'new') ?? nodes).find(
    (it) =>
      it.called === method?.name || (it.is('new') ? it.child('type')?.text : it.called) === owner,
  );
  return again
    ? {
        text: `${code(again)} on line ${again.line} calls the code that it is part of, so that code calls itself again and again and never stops.`,
        also: [again, 'It calls itself here'],
      }
    : 'Some parts of the program keep calling each other, until there is no memory for more calls. Which call leads back to this line?';
}

function badMemory({ line }: CrashScene): Explained {
  return /scanf\s*\(.*" ?%d[^"]*"\s*,\s*\w/.test(line.source.text.slice(line.start, line.end))
    ? causedAt(
        line,
        '`scanf` has to be told where to put a number, so the variable needs `&` before it.',
      )
    : 'This line uses memory that the program may not use. The usual reasons are a position outside an array, a pointer that points nowhere, and `%s` with a value that is not a string.';
}

function changedConstant({ line }: CrashScene): Explained {
  const { source } = line;
  const writes = [
    ...source.bare.slice(line.start, line.end).matchAll(/(\w+)\s*(?:[-+]?=(?![=>])|\+\+|--)/g),
  ];
  const declarations = [...source.bare.slice(0, line.end).matchAll(/\bconst\s+(\w+)/g)];
  const found = declarations.findLast(([, name]) => writes.some((write) => write[1] === name));
  return {
    text: `This line changes ${found ? code(found[1]) : 'a variable'}, which was declared with \`const\`. A variable that has to change is declared with \`let\`.`,
    suspect: found && source.spanOf(source.lineAt(found.index)),
  };
}

function aborted({ printed }: CrashScene): Explained {
  const [, position, length] = /\(which is (\d+)\) >=? .*\(which is (\d+)\)/.exec(printed) ?? [];
  return position && length
    ? `This line asks for position ${position} of something whose length is ${length}. Positions count from 0, and a new vector is empty until items are added.`
    : 'An error stopped the program. The usual reasons are a position outside an array or a vector, and a string that is not a number.';
}

const RULES: readonly CrashRule[] = [
  ...PYTHON_CRASHES,
  [TOO_DEEP, endlessCalls],
  [/IndexOutOfBounds/, badPosition],
  [/NullPointerException/, noObject],
  [
    /InputMismatchException/,
    () =>
      '`nextInt` can read only a whole number, but what was typed here is something else. A player can type anything, so the program has to check that the input is a number before it reads it as one.',
  ],
  [/NoSuchElementException|Scanner closed|Stream closed/, closedInput],
  [/NumberFormatException: For input string: "(.*)"/, notANumber],
  [
    /by zero|ZeroDivisionError|SIGFPE/,
    (scene) =>
      withValues(scene, 'This line divides by 0, with `/` or `%`, and that is not possible.'),
  ],
  [
    /bound must be/,
    (scene) =>
      withValues(
        scene,
        '`nextInt` picks a number below the value in its brackets, so that value has to be at least 1.',
      ),
  ],
  [
    /NegativeArraySize/,
    (scene) => withValues(scene, 'This line makes an array with a length below 0.'),
  ],
  [
    /ConcurrentModification/,
    () =>
      'The list was changed while this loop was going through it. Add or remove items only after the loop.',
  ],
  [
    /UnsupportedOperationException$/,
    () =>
      'A list from `Arrays.asList` or `List.of` has a fixed length. An `ArrayList` can grow and shrink.',
  ],
  [
    /IllegalFormatConversionException: (\w) != (?:\w+\.)*(\w+)/,
    (_, letter, type) =>
      `${code(`%${letter}`)} in the format does not fit its value, which is of the type ${code(type)}. \`%d\` is for whole numbers, and \`%s\` is for anything.`,
  ],
  [
    /Format\w*Exception/,
    () =>
      'The `%` signs in this format do not fit the values after it. Each needs a letter, such as `%s`, and a value of its own.',
  ],
  [/ClassCastException/, () => 'This line casts an object to a class that it does not belong to.'],
  [/^ReferenceError: (\w+) is not defined/, ({ line }, name) => undeclared(line, name)],
  [
    /^ReferenceError: Cannot access '(\w+)'/,
    (_, name) => `${code(name)} is used before the line that declares it has run.`,
  ],
  [/^TypeError: Assignment to constant/, changedConstant],
  [
    /^TypeError: (.+) is not a (function|constructor)/,
    (_, name) =>
      `${code(name)} is not a function, so it cannot be called with \`( )\`. Check its spelling, and check what comes before its dot.`,
  ],
  [
    /^TypeError: Cannot (?:read|set) properties of (\w+) \(\w+ '(.+)'\)/,
    (_, nothing, name) =>
      `This line asks for ${code(name)} of something that is ${code(nothing)}. An array gives \`undefined\` for a position that it does not have, and its last position is one less than its length.`,
  ],
  [/SIGSEGV|SIGBUS|0xC0000005/, badMemory],
  [/SIGABRT/, aborted],
];

export function explainCrash(scene: CrashScene): Diagnosis | undefined {
  const rule = RULES.find(([pattern]) => pattern.test(scene.what));
  const explanation = asDiagnosis(rule?.[1](scene, ...(rule[0].exec(scene.what)?.slice(1) ?? [])));
  return (
    explanation && {
      ...explanation,
      text: withLineNumber(explanation.text, lineOfSpan(scene.line)),
    }
  );
}
