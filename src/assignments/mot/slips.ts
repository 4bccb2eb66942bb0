import { earlyCasts, type Slip } from '../../check/explain/slips';
import { classIn, methodIn, Stretch, type JavaCode } from '../../check/read/javaClass';
import type { SourceLine } from '../../check/report/report';

type Suspicion = Omit<Slip, 'place'> & { readonly place: SourceLine | undefined };

const STRING_HINT =
  '== asks whether two strings are one object, not whether they have the same letters.';

export function motSlips(sources: readonly JavaCode[]): Slip[] {
  const card = classIn(sources, 'Card');
  return [
    ...(card ? cardSlips(card) : []).filter((slip): slip is Slip => slip.place !== undefined),
    ...earlyCasts(sources, ['card-constructor', 'valid-cards', 'variety']),
  ];
}

export function hintAbout(unknownName: string): string | undefined {
  if (unknownName === 'drawCards') {
    return 'drawCards is in the hand-out Grid.java, so it is called as Grid.drawCards.';
  }
  return /^[gs]et(Color|Number)$/.test(unknownName)
    ? `Is ${unknownName} written yet, with that very name and those parameters?`
    : undefined;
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
