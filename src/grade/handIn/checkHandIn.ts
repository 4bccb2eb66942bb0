// Checks what one student handed in. Whatever goes wrong with it ends up in its report.

import { basename, join } from 'node:path';
import type { Finding } from '../../check/causes';
import type { Report } from '../../check/report';
import { JUDGES } from '../../check/judges';
import { Scorecard } from '../../check/scorecard';
import { messageOf } from '../../core/result';
import { listed, printable } from '../../core/text';
import { checkProgram, type CheckRequest } from '../../run/checkProgram';
import { filesUnder } from '../../run/files';
import { isSource } from '../../run/findProgram';
import { Scratch } from '../../run/scratch';
import type { HandIn } from './classList';
import { provide, untouchedIn, type HandOuts } from './handOuts';
import { withoutOurPaths } from './hidePaths';
import { Refusal } from './items';
import { Unpacker } from './unpack';

export interface HandInRequest extends Omit<CheckRequest, 'target' | 'isolated'> {
  readonly handOuts: HandOuts;
}

const HAND_IN_AGAIN = "Put the project's folder alone into an ordinary zip, and check that.";

/** Every path in the report is one within the hand-in. Rejects only if it is cancelled. */
export async function checkHandIn(
  handIn: Pick<HandIn, 'files'>,
  request: HandInRequest,
): Promise<Report> {
  const { game, handOuts, signal } = request;
  let scratch: Scratch | undefined;
  try {
    scratch = await Scratch.create();
    const root = join(scratch.project, 'hand-in');
    const unpacker = new Unpacker(root, scratch.build, signal);
    await unpacker.unpack(await handIn.files());
    await refuseIfEmpty(unpacker);

    const path = unpacker.top;
    const untouched = await untouchedIn(path, handOuts);
    const added = await provide(handOuts, path, game, untouched);
    const target = { path, untouched: new Set([...untouched, ...added]) };
    const report = await checkProgram({ ...request, target, isolated: true });
    const names = listed(
      added.map((file) => printable(basename(file))),
      'and',
    );
    const notes = added.length > 0 ? [`The course's own ${names} had to be added.`] : [];
    return withoutOurPaths({ ...report, notes: [...notes, ...report.notes] }, root);
  } catch (error) {
    signal.throwIfAborted();
    const finding: Finding =
      error instanceof Refusal
        ? { cause: 'refused-hand-in', message: error.message, next: HAND_IN_AGAIN }
        : {
            cause: 'our-fault',
            message: `The hand-in could not be unpacked: ${printable(messageOf(error), 400)}`,
          };
    return withoutOurPaths(unchecked(finding, request), join(scratch?.project ?? '', 'hand-in'));
  } finally {
    await scratch?.remove();
  }
}

async function refuseIfEmpty({ top, unopened: [archive] }: Unpacker): Promise<void> {
  const files = await filesUnder(top);
  if (files.some(isSource)) return;
  if (archive) throw new Refusal(`"${printable(archive)}" is no zip, and only zips are opened.`);
  const some = files.slice(0, 3).map((file) => printable(basename(file), 40));
  const only =
    files.length > 0 ? `, only ${some.join(', ')}${files.length > 3 ? ' and more' : ''}` : '';
  throw new Refusal(`The hand-in holds no source file${only}.`);
}

function unchecked(finding: Finding, { game, seed }: HandInRequest): Report {
  const scorecard = new Scorecard(game);
  scorecard.expectRun();
  scorecard.expect(JUDGES[game].referee.checks);
  scorecard.record('runs', finding);
  return { ...scorecard.report(), seed, repeatable: false };
}
