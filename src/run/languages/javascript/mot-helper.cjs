// Node loads this before a student's program. It tells the checker what the program does;
// helperEvents.ts lists the events.

const crypto = require('node:crypto');
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { Readable } = require('node:stream');
const timers = require('node:timers');
const timerPromises = require('node:timers/promises');
const { fileURLToPath } = require('node:url');
const { promisify } = require('node:util');
const { isMainThread, Worker, workerData } = require('node:worker_threads');

const TICK = 200;
/** A longer timer is a deadline for the player, not a pause, and never comes. */
const LONGEST_PAUSE = 10_000;
/** A timer that has fired this often without a read is a clock, and must not keep input waiting. */
const MAX_REPEATS = 2000;
const { readSync, writeSync, openSync, closeSync } = fs;

function tell(kind, fields = [], stream = 2) {
  writeSync(stream, `\x1emot?${new URLSearchParams([['kind', kind], ...fields])}\n`);
}

const place = (file, line) => [
  'at',
  `${file.startsWith('file:') ? fileURLToPath(file) : file}:${line}`,
];

/** Is 1 while the program waits for input. */
const reading = isMainThread ? new Int32Array(new SharedArrayBuffer(4)) : workerData?.motReading;
let unread = Buffer.alloc(0);

function takeInput(count = Infinity) {
  if (unread.length === 0) {
    reading[0] = 1;
    for (const stream of [1, 2]) tell('read', [], stream);
    const buffer = Buffer.alloc(1024);
    unread = buffer.subarray(0, readSync(0, buffer));
    if (unread.length === 0) process.exit();
    reading[0] = 0;
  }
  const taken = unread.subarray(0, count);
  unread = unread.subarray(taken.length);
  return taken;
}

/** Packages such as prompt-sync open the terminal, and expect one key at a time. */
function watchDirectReads() {
  const opened = new Map([[0, '/dev/stdin']]);
  fs.openSync = (path, ...rest) => {
    if (path !== '/dev/tty' && path !== '/dev/stdin') return openSync(path, ...rest);
    if (rest[0] === 'w') return 1;
    const descriptor = openSync(__filename, 'r');
    opened.set(descriptor, path);
    return descriptor;
  };
  fs.closeSync = (descriptor) => {
    if (descriptor > 2) closeSync(descriptor);
    if (descriptor > 2) opened.delete(descriptor);
  };
  fs.readSync = (descriptor, buffer, ...rest) => {
    if (!opened.has(descriptor)) return readSync(descriptor, buffer, ...rest);
    const given = typeof rest[0] === 'object' ? rest[0] : { offset: rest[0], length: rest[1] };
    const offset = given?.offset ?? 0;
    const isKeys = opened.get(descriptor) === '/dev/tty';
    const taken = takeInput(isKeys ? 1 : (given?.length ?? buffer.byteLength - offset));
    buffer.set(isKeys && taken[0] === 10 ? [13] : taken, offset);
    return taken.length;
  };
}

/** Timers wait in a queue of ours, and fire in their order as soon as nothing else is to do. */
function skipSleeps() {
  const pending = new Set();
  const realNow = Date.now;
  let skipped = process.env.MOT_SECONDS_AHEAD * 1000;
  const schedule =
    (repeats) =>
    (callback, delay, ...args) => {
      const wait = Math.max(1, Number(delay) || 1);
      const timer = { due: skipped + wait, wait, repeats, run: () => callback(...args) };
      timer.ref = () => timer;
      timer.unref = () => (pending.delete(timer), timer);
      if (wait <= LONGEST_PAUSE) pending.add(timer);
      return timer;
    };
  const clear = (timer) => void pending.delete(timer);
  const fakes = {
    setTimeout: schedule(false),
    setInterval: schedule(true),
    clearTimeout: clear,
    clearInterval: clear,
  };
  timerPromises.setTimeout = (delay, value) =>
    new Promise((done) => fakes.setTimeout(done, delay, value));
  fakes.setTimeout[promisify.custom] = timerPromises.setTimeout;
  Object.assign(globalThis, fakes);
  Date.now = () => realNow() + skipped;
  Atomics.wait = (array, index, value, delay) => ((skipped += delay ?? 0), 'timed-out');

  return function fireNext() {
    const [timer] = [...pending].sort((a, b) => a.due - b.due);
    if (!timer) return false;
    skipped = Math.max(skipped, timer.due);
    timer.due = skipped + timer.wait;
    if (!timer.repeats) pending.delete(timer);
    timers.setImmediate(timer.run);
    return true;
  };
}

/** Nothing holds the event loop open, so it runs dry exactly when the program would wait. */
function watchStream(fireNext) {
  const stdin = new Readable({ read() {} });
  const same = () => stdin;
  Object.assign(stdin, { fd: 0, ref: same, unref: same, _handle: { setRawMode: () => 0 } });
  Object.defineProperty(process, 'stdin', { value: stdin, configurable: true });
  let fired = 0;
  process.on('beforeExit', () => {
    const isWanted =
      !stdin.destroyed && (stdin.readableFlowing || stdin.listenerCount('readable') > 0);
    if ((!isWanted || fired++ < MAX_REPEATS) && fireNext()) return;
    if (!isWanted) return;
    fired = 0;
    const line = takeInput();
    timers.setImmediate(() => stdin.push(line));
  });
}

function seedGenerators() {
  let count = 0;
  Math.random = () =>
    crypto
      .createHash('sha256')
      .update(`${process.env.MOT_SEED} ${count++}`)
      .digest()
      .readUIntBE(0, 6) /
    2 ** 48;
  const { randomInt } = crypto;
  crypto.randomInt = (...args) => {
    const [low, high] = args.length === 1 ? [0, ...args] : args;
    const isPlain = args.length <= 2 && args.every(Number.isInteger) && low < high;
    return isPlain ? low + Math.floor(Math.random() * (high - low)) : randomInt(...args);
  };
}

function reportCrash(error) {
  if (process.listenerCount('uncaughtException') > 0) return;
  const frames = String(error?.stack).matchAll(
    /^(?: +at (?:.*?\()?(?:async )?)?(.+?):(\d+)(?::\d+\)?)?$/gm,
  );
  const places = [...frames].map(([, file, line]) => place(file, line));
  tell('crash', [['what', String(error).split('\n')[0].slice(0, 300)], ...places]);
}

/** Runs in a thread of its own, since an endless loop blocks the program's. */
function watchFromAside() {
  const files = new Map();
  let session;
  let wasBusy = false;
  timers.setInterval(() => {
    const isStuck = wasBusy && !reading[0];
    wasBusy = !reading[0];
    if (!isStuck) return;
    if (!session) {
      session = new (require('node:inspector').Session)();
      session.connectToMainThread();
      session.on('Debugger.scriptParsed', ({ params }) => files.set(params.scriptId, params.url));
      session.on('Debugger.paused', ({ params }) => {
        const stack = params.callFrames.slice(0, 20).map(({ location }) => location);
        tell(
          'busy',
          stack.map(({ scriptId, lineNumber }) => place(files.get(scriptId) ?? '', lineNumber + 1)),
        );
        session.post('Debugger.resume');
      });
      session.post('Debugger.enable');
    }
    session.post('Debugger.pause');
  }, TICK);
}

if (isMainThread) {
  new Worker(__filename, { workerData: { motReading: reading }, execArgv: [] }).unref();
  // Output has to be on its way before the event that follows it.
  for (const stream of [process.stdout, process.stderr]) stream._handle?.setBlocking?.(true);
  watchDirectReads();
  watchStream(skipSleeps());
  seedGenerators();
  syncBuiltinESMExports();
  process.on('uncaughtExceptionMonitor', reportCrash);
  tell('start');
} else if (reading) watchFromAside();
