// The variables at one halt, written as the student's own language would write them.

import { printable } from '../../core/text';
import { cellOf } from '../explain/trace/places';
import {
  contentsOf,
  follow,
  holderOf,
  idOf,
  type Call,
  type Value,
} from '../explain/trace/recording';
import type { Walk } from './walk';

export interface Variable {
  readonly name: string;
  readonly text: string;
  /** The id of what it holds, if that can be opened. */
  readonly holder: string | undefined;
}

const MAX_SUMMARY_LENGTH = 100;
const PYTHON_CODE =
  /^<?(function|module|type|builtin_function_or_method|method|EnumMeta|EnumType)>?$/;
const PART = /\s*(?:([\p{L}_$][\p{L}\p{N}_$]*)|(\d+)|("[^"]*"|'[^']*')|(\S))/gu;

export class Variables {
  readonly #isPython: boolean;

  constructor(private readonly walk: Walk) {
    this.#isPython = /\.py$/i.test(walk.halt.at.file);
  }

  /** "Card.setColor", or "play". */
  nameOf({ scope, outer = '' }: Call): string {
    const own = scope.replace(/^\d+ /, '');
    if (this.#isPython) return own === '<module>' ? 'main program' : own;
    const type = outer.replace(/.*\./, '');
    return own === '<init>' ? `new ${type}` : `${type}.${own}`;
  }

  /** The groups of variables that a call can see, by the ids of their holders. */
  scopesOf({ scope, outer }: Call): { name: string; holder: string }[] {
    const shared = this.#isPython ? 'Global variables' : 'Static fields';
    const hasShared = outer !== undefined && this.within(outer).length > 0;
    const isTopLevel = scope.endsWith(' <module>');
    return [
      ...(isTopLevel ? [] : [{ name: 'Local variables', holder: scope }]),
      ...(outer && (hasShared || isTopLevel) ? [{ name: shared, holder: outer }] : []),
    ];
  }

  within(id: string): Variable[] {
    const { memory } = this.walk;
    const { items, size = 0, isScope } = memory.get(id) ?? {};
    const variables = contentsOf(memory, { id })
      .filter(([name, value]) => !name.includes('$') && !(isScope && this.#isCode(value)))
      .map(([name, value]) =>
        this.#variable(items ? `[${name}]` : name, value, this.#isChar(id, name)),
      );
    const more = size - (items?.length ?? size);
    return more > 0
      ? [...variables, { name: '…', text: `${more} more`, holder: undefined }]
      : variables;
  }

  /** Reads names, fields and positions, as in `cards[count - 1].color`. It can call nothing. */
  evaluate(expression: string, call: Call): Variable | undefined {
    const { memory } = this.walk;
    const parts = [...expression.matchAll(PART)];
    let [at, isChar] = [0, false];
    const takes = (sign: string): boolean => parts[at]?.[4] === sign && ++at > 0;
    const inside = (owner: Value | undefined, key: Value | undefined): Value | undefined => {
      if (owner === undefined || key === undefined || typeof key === 'object') return undefined;
      const { items, size = items?.length } = holderOf(memory, owner) ?? {};
      isChar = this.#isChar(idOf(owner) ?? '', String(key));
      if (items && key === 'length') return size;
      const index = this.#isPython && items && Number(key) < 0 ? Number(key) + items.length : key;
      return follow(memory, owner, [String(index)]);
    };
    const named = (name: string): Value | undefined => {
      const self = this.#isPython ? undefined : follow(memory, { id: call.scope }, ['this']);
      for (const owner of [{ id: call.scope }, self, { id: call.outer ?? '' }]) {
        const value = inside(owner, name);
        if (value !== undefined) return value;
      }
      return memory.get(name)?.isScope ? { id: name } : undefined;
    };
    const term = (): Value | undefined => {
      const sign = takes('-') ? -1 : 1;
      const [, name, digits, text] = parts[at++] ?? [];
      let value = name ? named(name) : digits ? sign * Number(digits) : text?.slice(1, -1);
      for (;;) {
        if (takes('.')) value = inside(value, parts[at++]?.[1]);
        else if (takes('[')) {
          const key = sum();
          value = takes(']') ? inside(value, key) : undefined;
        } else return sign < 0 && !digits ? undefined : value;
      }
    };
    const sum = (): Value | undefined => {
      let value = term();
      for (let sign; (sign = takes('+') ? 1 : takes('-') ? -1 : 0);) {
        const more = term();
        value =
          typeof value === 'number' && typeof more === 'number' ? value + sign * more : undefined;
      }
      return value;
    };
    const value = sum();
    return value === undefined || at !== parts.length
      ? undefined
      : this.#variable(expression, value, isChar);
  }

  #variable(name: string, value: Value, isChar: boolean): Variable {
    const { memory } = this.walk;
    const holder = contentsOf(memory, value).length > 0 ? idOf(value) : undefined;
    const text = printable(this.#written(value, isChar), MAX_SUMMARY_LENGTH);
    return { name: printable(name), text, holder };
  }

  /** Within a list, an object that is a card goes by its colour and number. */
  #written(value: Value, isChar: boolean, depth = 0): string {
    const { memory, move } = this.walk;
    if (value === null) return this.#isPython ? 'None' : 'null';
    if (typeof value === 'number') return String(value);
    if (typeof value === 'string') {
      const quoted = JSON.stringify(value);
      return isChar || this.#isPython ? `'${quoted.slice(1, -1)}'` : quoted;
    }
    const holder = memory.get(value.id);
    if (!holder) return value.text ?? '?';
    const { type = '', items } = holder;
    const card = move && cellOf(memory, value, move.array.place.form, move.table).name;
    if (depth > 0 && card) return card;
    // A list may hold itself.
    if (depth > (items ? 1 : 0)) return type;
    const contents = contentsOf(memory, value).map(([key, inner]) => {
      const text = this.#written(inner, this.#isChar(value.id, key), depth + 1);
      if (items) return text;
      return `${type === 'dict' && !/^-?\d+$/.test(key) ? `'${key}'` : key}: ${text}`;
    });
    // The side bar is narrow, so the card comes before its fields.
    const title = [card && `${card}:`, type !== 'dict' && type].filter(Boolean).join(' ');
    if (!items) return `${title} {${contents.join(', ')}}`.trimStart();
    return type === 'tuple' ? `(${contents.join(', ')})` : `[${contents.join(', ')}]`;
  }

  #isChar(id: string, key: string): boolean {
    const { type, chars = [] } = this.walk.memory.get(id) ?? {};
    return type === 'char[]' || chars.includes(key);
  }

  /** Python keeps functions, classes and imports among the variables. */
  #isCode(value: Value): boolean {
    const kind =
      holderOf(this.walk.memory, value)?.type ?? (typeof value === 'object' && value?.text);
    return this.#isPython && PYTHON_CODE.test(kind || '');
  }
}
