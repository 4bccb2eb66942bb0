// A bundle of its own: it is half of the code, and compiling it would slow every activation.

import { join } from 'node:path';
import type { ExtensionContext } from 'vscode';
import { CheckDesk, type Surroundings } from '../checkDesk';
import { programChecker } from './programs';
import { starter } from './start';

export function openDesk(context: ExtensionContext, around: Surroundings): Promise<CheckDesk> {
  const resources = join(context.extensionPath, 'dist');
  return CheckDesk.open(around, {
    ...programChecker(resources),
    ...starter(resources, context.globalState, around.sideBar),
  });
}
