// What a stranger's program may inherit, so that it meets none of our keys and settings.

import { homedir } from 'node:os';
import { join } from 'node:path';

/** Finding programs and libraries, the language, and what Windows needs to start anything. */
const NEEDED =
  /^(PATH|JAVA_HOME|LD_LIBRARY_PATH|SDKROOT|DEVELOPER_DIR|LANG|LC_(ALL|CTYPE)|PATHEXT|SystemRoot|windir|ComSpec)$/i;
/** For a program that greets its user. */
export const USER_NAME = 'student';
const HOMES = ['HOME', 'USERPROFILE', 'APPDATA', 'LOCALAPPDATA', 'TMPDIR', 'TMP', 'TEMP'];

/** To lay over our own environment, from which `undefined` takes a variable away. */
export function isolatedEnv(home: string, usesScreen = false): NodeJS.ProcessEnv {
  const { DISPLAY, XAUTHORITY = join(homedir(), '.Xauthority') } = process.env;
  const dropped = Object.keys(process.env).filter((name) => !NEEDED.test(name));
  return {
    ...Object.fromEntries(dropped.map((name) => [name, undefined])),
    ...Object.fromEntries(HOMES.map((name) => [name, home])),
    ...{ USER: USER_NAME, LOGNAME: USER_NAME, USERNAME: USER_NAME },
    ...(usesScreen && { DISPLAY, XAUTHORITY }),
  };
}
