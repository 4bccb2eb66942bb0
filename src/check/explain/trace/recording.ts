// What a tracer reports, in any language: where the program stopped, and what it held there.

/** A boolean, a fraction or an object that is not looked into has no holder, and only a `text` to show. */
export type Value = string | number | null | { readonly id: string; readonly text?: string };

/** An object, a list, or the variables of a call, a class or a module. */
export interface Holder {
  readonly type?: string;
  readonly items?: readonly Value[];
  readonly fields?: Readonly<Record<string, Value>>;
  /** The fields that are a Java `char`, and not a string. */
  readonly chars?: readonly string[];
  /** How many items there are, where only the first are given. */
  readonly size?: number;
  /** It holds variables, so a search starts from it. */
  readonly isScope?: boolean;
  /** It cannot be changed, like a tuple. */
  readonly isFixed?: boolean;
}

export interface Call {
  readonly file: string;
  readonly line: number;
  /** The id of the holder of its variables, which is its depth and its name. */
  readonly scope: string;
  /** The id of the holder of its class's static fields, or of its module's variables. */
  readonly outer?: string;
}

/** The program is about to run a line, or to go on with one after a call. */
export interface Stop {
  /** Outermost first. */
  readonly stack: readonly Call[];
  /** The holders that are new or different since the last stop, by id. */
  readonly changed: Readonly<Record<string, Holder>>;
  /** The fields assigned since the last stop, as "id.field", even where the value is the same. */
  readonly written?: readonly string[];
}

/** Each stop with what was printed between it and the next. The first is inside the read. */
export type Recording = readonly (Stop & { readonly printed: string })[];

export interface SourceFile {
  /** The student's own path. */
  readonly file: string;
  readonly lines: readonly string[];
}

/** All the holders at one stop. */
export type Memory = ReadonlyMap<string, Holder>;

/** Field names and indices, to be followed one after another. */
export type Keys = readonly string[];

export function memoriesOf(recording: Recording): Memory[] {
  let memory: Memory = new Map();
  return recording.map(({ changed }) => {
    memory = new Map([...memory, ...Object.entries(changed)]);
    return memory;
  });
}

export function idOf(value: Value | undefined): string | undefined {
  return typeof value === 'object' ? value?.id : undefined;
}

export function holderOf(memory: Memory, value: Value | undefined): Holder | undefined {
  return memory.get(idOf(value) ?? '');
}

export function contentsOf(memory: Memory, value: Value): [key: string, value: Value][] {
  const holder = holderOf(memory, value);
  return Object.entries(holder?.items ?? holder?.fields ?? {});
}

export function follow(memory: Memory, start: Value, keys: Keys): Value | undefined {
  return keys.reduce<Value | undefined>((value, key) => {
    const holder = holderOf(memory, value);
    return holder?.items ? holder.items[Number(key)] : holder?.fields?.[key];
  }, start);
}
