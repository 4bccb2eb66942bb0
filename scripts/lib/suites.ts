// Runs test suites, and accounts for every one that was asked for.

import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf } from '../../src/core/result';

export interface SuiteRun {
  /** Gets a line for each test: "pass", or else "fail" or "absent" and its title. */
  readonly resultsFile: string;
  readonly output: 'inherit' | number;
}

export interface Suite {
  readonly name: string;
  /** Why it cannot exist on this platform, if it cannot. */
  readonly absent?: string | undefined;
  /** It runs beside the other suites, and its output is held back until they end. */
  readonly inBackground?: boolean;
  /** Finds or fetches what it needs, or throws the cure. Returns the function that runs it. */
  prepare(): Promise<(run: SuiteRun) => Promise<void>>;
}

export interface Summary {
  readonly lines: readonly string[];
  readonly ok: boolean;
}

interface Surroundings {
  /** Called once all is fetched, unless no suite can run. */
  readonly beforeFirst: () => Promise<void>;
  readonly print: (text: string) => void;
}

type Ready = Suite & { run: Awaited<ReturnType<Suite['prepare']>> };

export async function runSuites(
  suites: readonly Suite[],
  { beforeFirst, print }: Surroundings,
): Promise<Summary> {
  const folder = mkdtempSync(join(tmpdir(), 'mot-results-'));
  const lines: string[] = [];
  const problems: string[] = [];
  const totals = { pass: 0, fail: 0 };

  async function runOne({ name, run }: Ready, output: SuiteRun['output']): Promise<void> {
    const resultsFile = join(folder, name);
    writeFileSync(resultsFile, '');
    const start = Date.now();
    let problem = await run({ resultsFile, output }).catch(messageOf);

    const results = readFileSync(resultsFile, 'utf8').split('\n');
    const passes = results.filter((result) => result === 'pass').length;
    const failures = results.filter((result) => result.startsWith('fail '));
    totals.pass += passes;
    totals.fail += failures.length;
    if (failures.length > 0) {
      // Named again here, since the end may be all that is kept of a long log.
      const named = failures.map((failure) => failure.replace('fail', '  -'));
      problem = [`${failures.length} of its tests failed.`, ...named].join('\n');
    }
    if (passes === 0) problem ??= 'it ran no test.';
    if (problem !== undefined) problems.push(`The ${name} suite FAILED: ${problem}`);
    lines.push(`The ${name} suite took ${Math.round((Date.now() - start) / 1000)} s.`);
    for (const result of results.filter((line) => line.startsWith('absent '))) {
      lines.push(result.replace('absent', `Not on this platform, in the ${name} suite:`));
    }
  }

  const ready: Ready[] = [];
  for (const suite of suites) {
    try {
      if (suite.absent) {
        lines.push(`Not on this platform: the ${suite.name} suite. ${suite.absent}`);
      } else ready.push({ ...suite, run: await suite.prepare() });
    } catch (error) {
      problems.push(`The ${suite.name} suite DID NOT RUN: ${messageOf(error)}`);
    }
  }

  const held = ready.every((suite) => suite.inBackground)
    ? []
    : ready.filter((suite) => suite.inBackground);
  const logFile = join(folder, 'held.log');
  const log = openSync(logFile, 'a');
  async function runInTurn(lane: readonly Ready[], output: SuiteRun['output']): Promise<void> {
    for (const suite of lane) {
      const heading = `\n=== ${suite.name} ===\n`;
      if (output === 'inherit') print(heading);
      else writeFileSync(output, heading);
      await runOne(suite, output);
    }
  }
  try {
    if (ready.length > 0) await beforeFirst();
    await Promise.all([
      runInTurn(
        ready.filter((suite) => !held.includes(suite)),
        'inherit',
      ),
      runInTurn(held, log),
    ]);
    print(readFileSync(logFile, 'utf8'));
  } finally {
    closeSync(log);
    rmSync(folder, { recursive: true });
  }

  return {
    lines: [...lines, ...problems, `${totals.pass} passed, ${totals.fail} failed`],
    ok: problems.length === 0 && totals.pass > 0,
  };
}
