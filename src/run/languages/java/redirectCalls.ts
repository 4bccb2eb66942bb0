// Makes a compiled class call Hooks.java in place of the library's chance and time. Every changed
// instruction keeps its length, so jumps and line numbers stay as they are. It is done once for a
// check, where an agent would cost time at every start. The format is chapter 4 of the JVM's
// specification.

const HOOKS = 'motcheck/Hooks';

/** Subclasses of ours, which take the place of these in `new` and in `extends`. */
const CHANCE = ['java/util/Random', `${HOOKS}$Chance`] as const;
const FRAME = ['javax/swing/JFrame', `${HOOKS}$QuietFrame`] as const;

/** Each hook has the name of what it replaces. That of a constructor is "new" and the class. */
const STATIC = new Set([
  'java/lang/Math.random()D',
  'java/lang/StrictMath.random()D',
  'java/util/Collections.shuffle(Ljava/util/List;)V',
  'java/util/Collections.shuffle(Ljava/util/List;Ljava/util/Random;)V',
  'java/lang/Thread.sleep(J)V',
  'java/lang/Thread.sleep(Ljava/time/Duration;)V',
  'java/lang/System.currentTimeMillis()J',
  'java/lang/System.nanoTime()J',
  'java/lang/System.console()Ljava/io/Console;',
  'java/lang/System.exit(I)V',
]);
const OF_OBJECTS = new Set([
  'java/util/SplittableRandom.<init>()V',
  'java/security/SecureRandom.<init>()V',
  'java/util/concurrent/ThreadLocalRandom.nextInt(I)I',
  'java/util/concurrent/ThreadLocalRandom.nextInt(II)I',
  'java/util/concurrent/ThreadLocalRandom.nextDouble()D',
  'java/util/concurrent/TimeUnit.sleep(J)V',
]);

/** After the constants come the flags and the class itself. */
const SUPERCLASS = 4;
const TAG = { text: 1, long: 5, double: 6, class: 7, method: 10, nameAndType: 12 };
/** The bytes after each tag. The rest have four, but for a text, which gives its own length. */
const CONSTANT_SIZES: Partial<Record<number, number>> = {
  5: 8,
  6: 8,
  7: 2,
  8: 2,
  15: 3,
  16: 2,
  19: 2,
  20: 2,
};
const OP = {
  dup: 0x59,
  iinc: 0x84,
  tableSwitch: 0xaa,
  lookupSwitch: 0xab,
  virtual: 0xb6,
  special: 0xb7,
  static: 0xb8,
  new: 0xbb,
  wide: 0xc4,
};
/** First opcode, last opcode and length of the instructions that are longer than a byte. */
const LENGTHS = [
  [0x10, 0x10, 2], [0x11, 0x11, 3], [0x12, 0x12, 2], [0x13, 0x14, 3], [0x15, 0x19, 2], [0x36, 0x3a, 2],
  [0x84, 0x84, 3], [0x99, 0xa8, 3], [0xa9, 0xa9, 2], [0xb2, 0xb8, 3], [0xb9, 0xba, 5], [0xbb, 0xbb, 3],
  [0xbc, 0xbc, 2], [0xbd, 0xbd, 3], [0xc0, 0xc1, 3], [0xc5, 0xc5, 4], [0xc6, 0xc7, 3], [0xc8, 0xc9, 5],
] as const; // prettier-ignore

/** A program that opens no window is spared loading the classes for one. */
export function redirectCalls(original: Buffer, opensWindows: boolean): Buffer {
  const file = Buffer.from(original);
  const pool = new ConstantPool(file);
  const standIns = new Map<string, string>(opensWindows ? [CHANCE, FRAME] : [CHANCE]);
  const replaceClass = (bytes: Buffer, at: number): void => {
    const standIn = standIns.get(pool.className(bytes.readUInt16BE(at)));
    if (standIn) bytes.writeUInt16BE(pool.addClass(standIn), at);
  };
  // A call and a method reference, such as Math::random, both go through these constants.
  for (const { index, at } of pool.methods) {
    const { owner, name, type } = pool.method(index);
    if (STATIC.has(`${owner}.${name}${type}`)) file.writeUInt16BE(pool.addClass(HOOKS), at);
    else if (name === '<init>') replaceClass(file, at);
  }
  replaceClass(file, pool.end + SUPERCLASS);
  for (const code of methodBodies(file, pool)) {
    let previous: number[] = [];
    for (let at = 0; at < code.length; at += lengthAt(code, at)) {
      const op = code.readUInt8(at);
      if (op === OP.new) replaceClass(code, at + 1);
      const isCall = op === OP.virtual || op === OP.special;
      const {
        owner = '',
        name = '',
        type = '',
      } = isCall ? pool.method(code.readUInt16BE(at + 1)) : {};
      const isNew = previous[0] === OP.new && previous[1] === OP.dup;
      previous = [...previous.slice(-1), op];
      // A subclass calls the constructor too, with no "new" before it.
      if (!OF_OBJECTS.has(`${owner}.${name}${type}`) || (op === OP.special && !isNew)) continue;
      const hook =
        op === OP.special
          ? pool.addHook(`new${owner.slice(owner.lastIndexOf('/') + 1)}`, `()L${owner};`)
          : pool.addHook(name, `(L${owner};${type.slice(1)}`);
      if (op === OP.special) code.fill(0, at - 4, at);
      code.writeUInt8(OP.static, at);
      code.writeUInt16BE(hook, at + 1);
    }
  }
  return pool.extendedFile();
}

class ConstantPool {
  /** Where the pool ends in the file. */
  readonly end: number;
  readonly methods: { index: number; at: number }[] = [];
  readonly #offsets: number[] = [0];
  readonly #added: Buffer[] = [];

  constructor(private readonly file: Buffer) {
    let at = 10;
    while (this.#offsets.length < file.readUInt16BE(8)) {
      const tag = file.readUInt8(at++);
      if (tag === TAG.method) this.methods.push({ index: this.#offsets.length, at });
      this.#offsets.push(...(tag === TAG.long || tag === TAG.double ? [at, at] : [at]));
      at += tag === TAG.text ? 2 + file.readUInt16BE(at) : (CONSTANT_SIZES[tag] ?? 4);
    }
    this.end = at;
  }

  text(index: number): string {
    const start = (this.#offsets[index] ?? 0) + 2;
    return this.file.toString('utf8', start, start + this.#field(index));
  }

  /** Empty for a class that has been added. */
  className(index: number): string {
    return index > 0 && index < this.#offsets.length ? this.text(this.#field(index)) : '';
  }

  addClass(name: string): number {
    return this.#add(TAG.class, [this.#add(TAG.text, [name.length], name)]);
  }

  method(index: number): { owner: string; name: string; type: string } {
    const signature = this.#field(index, 1);
    return {
      owner: this.className(this.#field(index)),
      name: this.text(this.#field(signature)),
      type: this.text(this.#field(signature, 1)),
    };
  }

  addHook(name: string, type: string): number {
    const text = (value: string): number => this.#add(TAG.text, [value.length], value);
    const signature = this.#add(TAG.nameAndType, [text(name), text(type)]);
    return this.#add(TAG.method, [this.addClass(HOOKS), signature]);
  }

  extendedFile(): Buffer {
    const { file, end } = this;
    file.writeUInt16BE(this.#offsets.length + this.#added.length, 8);
    return Buffer.concat([file.subarray(0, end), ...this.#added, file.subarray(end)]);
  }

  #field(index: number, field = 0): number {
    return this.file.readUInt16BE((this.#offsets[index] ?? 0) + 2 * field);
  }

  #add(tag: number, fields: readonly number[], text = ''): number {
    const bytes = [tag, ...fields.flatMap((field) => [field >> 8, field & 0xff])];
    return (
      this.#offsets.length + this.#added.push(Buffer.from([...bytes, ...Buffer.from(text)])) - 1
    );
  }
}

/** Views into the file, so writing to one changes it. */
function methodBodies(file: Buffer, pool: ConstantPool): Buffer[] {
  const bodies: Buffer[] = [];
  let at = pool.end + 6;
  const next = (): number => file.readUInt16BE((at += 2) - 2);
  const interfaces = next();
  at += 2 * interfaces;
  // The fields come first, and are laid out like the methods.
  for (let table = 0; table < 2; table++) {
    for (let members = next(); members > 0; members--) {
      at += 6;
      for (let attributes = next(); attributes > 0; attributes--) {
        const isCode = pool.text(next()) === 'Code';
        if (isCode) bodies.push(file.subarray(at + 12, at + 12 + file.readUInt32BE(at + 8)));
        at += 4 + file.readUInt32BE(at);
      }
    }
  }
  return bodies;
}

function lengthAt(code: Buffer, at: number): number {
  const op = code.readUInt8(at);
  const table = (at + 4) & ~3;
  if (op === OP.tableSwitch) {
    return table - at + 16 + 4 * (code.readInt32BE(table + 8) - code.readInt32BE(table + 4));
  }
  if (op === OP.lookupSwitch) return table - at + 8 + 8 * code.readInt32BE(table + 4);
  if (op === OP.wide) return code[at + 1] === OP.iinc ? 6 : 4;
  return LENGTHS.find(([first, last]) => op >= first && op <= last)?.[2] ?? 1;
}
