// Slips in Java that beginners often make, and that compile. One is only ever named when a check
// that it explains has failed.

import { classIn, methodIn, Stretch, type JavaCode } from '../../check/read/javaClass';
import type { SourceLine } from '../../check/report/report';

export interface Slip {
  /** The checks whose failure it explains. */
  readonly checks: readonly string[];
  readonly hint: string;
  readonly place: SourceLine;
}

type Suspicion = Omit<Slip, 'place'> & { readonly place: SourceLine | undefined };

const STRING_HINT =
  '== asks whether two strings are one object, not whether they have the same letters.';

const FRACTION = String.raw`(Math\.random|\w+\.next(Double|Float))\(\s*\)`;
const EARLY_CAST = new RegExp(String.raw`\(\s*int\s*\)\s*(${FRACTION}|\(\s*${FRACTION}\s*\))`);

/** The likelier cause of a failure comes first. */
export function slipsIn(sources: readonly JavaCode[]): Slip[] {
  const card = classIn(sources, 'Card');
  const casts = sources.map((source) => ({
    checks: ['card-constructor', 'valid-cards', 'variety', 'shuffle'],
    hint: 'The random number is less than 1, and the cast to int makes it 0 before it is multiplied. What should the cast cover?',
    place: new Stretch(source).find(EARLY_CAST, 'Always 0'),
  }));
  return [...(card ? cardSlips(card) : []), ...casts].filter(
    (slip): slip is Slip => slip.place !== undefined,
  );
}

function cardSlips(card: Stretch): Suspicion[] {
  const parameter = parameterOf(methodIn(card, 'setColor'));
  const compares = (name: string): RegExp =>
    new RegExp(String.raw`(${name})\s*[=!]=(?!\s*null)|[=!]=\s*(${name})\b`, 'i');
  return [
    {
      checks: ['card-constructor'],
      hint: 'A constructor has no return type, not even void. With one it is an ordinary method, which new never calls.',
      place: card.find(/\bvoid\s+Card\s*\(/, 'Not a constructor'),
    },
    ...fieldSlips(card, 'Color', 'card-set-color'),
    ...fieldSlips(card, 'Number', 'card-set-number'),
    {
      checks: ['card-set-color'],
      hint: STRING_HINT,
      place: methodIn(card, 'setColor')?.find(
        compares(String.raw`\b${parameter}`),
        'Compared here',
      ),
    },
    {
      checks: ['card-equals'],
      hint: STRING_HINT,
      place: methodIn(card, 'equals')?.find(
        compares(String.raw`\w*colou?r(\(\))?`),
        'Compared here',
      ),
    },
  ];
}

function parameterOf(method: Stretch | undefined): string {
  return /(\w+)\s*\)/.exec(method?.text ?? '')?.[1] ?? 'value';
}

/** The field is whatever the accessor returns. */
function fieldSlips(card: Stretch, property: string, setterCheck: string): Suspicion[] {
  const accessor = methodIn(card, `get${property}`)?.text ?? '';
  const field = /return\s+(?:\w+\.)?(\w+)\s*;/.exec(accessor)?.[1];
  if (field === undefined) return [];
  const stores = new RegExp(String.raw`this\.${field}\s*=|[;{}]\s*(this\.)?set${property}\(`);
  const hidden = (method: Stretch | undefined, by: string): SourceLine | undefined =>
    method && !stores.test(method.text) ? method.find(new RegExp(by), 'Not the field') : undefined;
  const setter = methodIn(card, `set${property}`);
  const local = String.raw`\b(String|int)\s+${field}\s*[=;]`;
  const hint = `There is a second variable named ${field} here, which hides the field. The value goes into that one, and the field never changes.`;
  return [
    {
      checks: ['card-constructor'],
      hint: 'A static field belongs to the class, so all cards share it. Each card needs its own.',
      place: card.find(
        new RegExp(String.raw`\bstatic\s[\w\s,]{1,80}\b${field}\s*[;=,]`),
        'Shared by all cards',
      ),
    },
    {
      checks: ['card-constructor'],
      hint,
      place: hidden(methodIn(card, 'Card', String.raw`\s*`), local),
    },
    {
      checks: [setterCheck],
      hint,
      place: hidden(setter, String.raw`${local}|\b${field}\s*=\s*(this\.)?${field}\s*;`),
    },
    {
      checks: [setterCheck],
      hint: 'An assignment changes the variable on its left. Here that is the parameter, not the field.',
      place: setter?.find(
        new RegExp(
          String.raw`(?<![\w.])(?!${field}\b)${parameterOf(setter)}\s*=\s*(this\.)?${field}\s*;`,
        ),
        'The wrong way round',
      ),
    },
  ];
}
