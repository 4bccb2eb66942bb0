import { code, withLineNumber } from '../explanation';
import { isWritten, receiverOf, scopeOf, type ProgramCode } from '../syntax/programCode';
import { inserted, replaced } from '../syntax/sourceText';
import { LOOPS } from '../syntax/tree';
import { JAVA_SLIPS } from './javaSlips';
import { PYTHON_SLIPS } from './pythonSlips';
import type { Slip, SlipRule } from './slip';

const signsSwapped: SlipRule = [
  ['assign'],
  (node) => {
    const [sign] = node.signs;
    const after = sign ? node.source.text.slice(sign.end, sign.end + 2) : '';
    if (sign?.text !== '=' || !/^(\+.|- )/.test(after)) return undefined;
    const meant = `${after.charAt(0)}=`;
    return {
      text: `${code(`=${after.charAt(0)}`)} is an ordinary \`=\` followed by a sign, so ${code(node.child('target'))} loses its old value. It is not ${code(meant)}.`,
      repair: [replaced({ start: sign.start, end: sign.end + 1 }, meant)],
    };
  },
];

/** Such as `row != 1 || row != 2`, or `n < 1 && n > 9`. */
const settledTest: SlipRule = [
  ['binary'],
  (node) => {
    const [a, b] = node.children.map((part) => {
      const call = part.is('unary') ? part.children[0] : part;
      const [subject, value] =
        call?.called === 'equals' ? [receiverOf(call), call.child('argument')] : part.children;
      const sign = call?.called === 'equals' ? (call === part ? '==' : '!=') : part.sign;
      return value?.is('literal') && subject
        ? { subject: subject.text, sign, value: value.text }
        : undefined;
    });
    if (
      !/^(&&|and|\|\||or)$/.test(node.sign) ||
      !a ||
      a.subject !== b?.subject ||
      a.value === b.value
    ) {
      return undefined;
    }
    const isOr = /\||or/.test(node.sign);
    const [low, high] = Number(a.value) < Number(b.value) ? [a, b] : [b, a];
    const signs = low.sign.charAt(0) + high.sign.charAt(0);
    if (!(isOr ? ['!!', '><'] : ['==', '<>']).includes(signs)) return undefined;
    let whole = node;
    while (whole.parent?.sign === node.sign) whole = whole.parent;
    const other = (node.isJava ? ['&&', '||'] : ['and', 'or'])[Number(!isOr)] ?? '';
    return {
      text: `This condition is ${isOr ? 'true' : 'false'} whatever ${code(a.subject)} is, since ${isOr ? 'at least one of its parts is always true' : 'its parts cannot both be true at the same time'}. Try it by hand with a few values.`,
      repair: whole
        .find('binary')
        .flatMap(({ signs: all }) =>
          all.filter(({ text }) => text === node.sign).map((sign) => replaced(sign, other)),
        ),
    };
  },
];

/** A value is given to a parameter or a local variable, and nothing reads it afterwards. */
const lostValue: SlipRule = [
  ['name'],
  (node, program) => {
    const declared =
      isWritten(node) && node.parent?.is('assign', 'unary')
        ? program.declarationOf(node)
        : undefined;
    const [method, statement] = [declared?.within('method'), node.parent];
    if (!declared || !method || !statement || !method.holds(scopeOf(declared))) return undefined;
    const isItem = declared.parent?.kind === 'each';
    const loop = isItem ? undefined : method.find(...LOOPS).find((it) => it.holds(node));
    const isUsedAsValue = node.isJava && statement.parent?.kind !== 'statement';
    const isRead = program
      .usesOf(declared)
      .some(
        (use) =>
          !statement.holds(use) &&
          !(use.role === 'target' && use.parent?.sign === '=') &&
          (use.start > node.start || loop?.holds(use)),
      );
    if (isRead || isUsedAsValue) return undefined;
    const name = code(node);
    if (isItem) {
      return {
        text: `${name} is only the loop's own copy of an item, so giving it a value changes nothing in the array or list.`,
      };
    }
    if (declared.role === 'parameter') {
      return {
        text: `${name} is a parameter, so this line changes only the copy that ${code(method.name)} was given. The caller's variable stays as it was.`,
      };
    }
    const isAttribute = method.parent
      ?.find('member')
      .some((it) => it.name === node.name && it.child('value')?.name === 'self');
    if (!node.isJava && isAttribute) {
      return {
        text: `Without \`self.\` before it, ${name} is a new variable of this method, and the object does not keep the value.`,
        repair: [inserted(node.start, 'self.')],
      };
    }
    const isOutside = program.bindings.some(
      (it) =>
        it.name === node.name &&
        !it.within('method') &&
        it.parent?.child('value')?.called !== method.name,
    );
    const first = method.child('body') ?? statement;
    return !node.isJava && isOutside
      ? {
          text: `This line makes a new variable ${name} inside ${code(method.name)}. The ${name} outside the function stays as it was.`,
          repair: [
            inserted(
              first.start,
              `global ${node.name}\n${node.source.text.slice(node.source.startOf(first.line), first.start)}`,
            ),
          ],
        }
      : undefined;
  },
];

/** The likelier cause of a failure comes first. */
export function findSlips(program: ProgramCode): Slip[] {
  if (program.isLarge) return [];
  const own = program.files[0]?.isJava ? JAVA_SLIPS : PYTHON_SLIPS;
  return [...own, signsSwapped, settledTest, lostValue].flatMap(([kinds, find]) =>
    program.find(...kinds).flatMap((node) => {
      const slip = find(node, program);
      return slip
        ? [{ node, ...slip, text: withLineNumber(slip.text, (slip.node ?? node).line) }]
        : [];
    }),
  );
}
