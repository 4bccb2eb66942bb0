import { basename } from 'node:path';
import { commands, env, Uri, window } from 'vscode';
import { ASSIGNMENTS } from '../../../assignments/assignments';
import { messageOf } from '../../../core/result';
import { listed, printable } from '../../../core/text';
import { packHandIn } from '../../../grade/handIn/pack';
import { folderNameOf } from '../../../run/project/starter';
import { filesOf, projectOf } from '../../check/desktop/programs';
import type { Subject } from '../../check/storedReports';
import { asPlainText, warn } from '../../notices';

const MAX_NAMED = 5;

export async function makeZip(subject: Subject): Promise<void> {
  const sources = await filesOf(subject);
  if (subject.project === undefined || sources.length === 0) {
    warn('No zip was made, because no program was found. Use Check My Program to see why.');
    return;
  }
  try {
    const name = folderNameOf(ASSIGNMENTS[subject.game]);
    const { zip, held, leftOut } = await packHandIn(projectOf(subject), sources, name);
    const rest =
      leftOut.length > 0 ? ` It leaves out ${some(leftOut)}, which your program does not use.` : '';
    const older =
      basename(zip) === `${name}.zip` ? '' : ` ${name}.zip is older, and has not been changed.`;
    void offerToShow(
      `Hand in ${basename(zip)}, which holds ${some(held)}.${rest}${older}`,
      Uri.file(zip),
    );
  } catch (error) {
    warn(`No zip was made. ${printable(messageOf(error), 400)}`);
  }
}

async function offerToShow(message: string, zip: Uri): Promise<void> {
  if (!(await window.showInformationMessage(asPlainText(message), 'Show the Zip'))) return;
  // A remote file is in no folder of this computer, and the Explorer can download it.
  await commands.executeCommand(env.remoteName ? 'revealInExplorer' : 'revealFileInOS', zip);
}

function some(paths: readonly string[]): string {
  const more = paths.length > MAX_NAMED + 1 ? [`${paths.length - MAX_NAMED} more files`] : [];
  const named = more.length > 0 ? paths.slice(0, MAX_NAMED) : paths;
  return listed([...named.map((path) => printable(path)), ...more], 'and');
}
