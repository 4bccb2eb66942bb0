import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findCodeServer } from './findCodeServer';
import { CACHE, run } from './system';

export interface ServerOptions {
  /** Holds the settings, extensions and state, so that the user's own are never touched. */
  profile: string;
  /** `.vsix` files to install first. */
  extensions?: string[];
  /** Only throwaway test profiles go without one. */
  password?: string;
  port?: number;
  /** Windows open a third sooner, with no built-in extensions but those that a test needs. */
  frugal?: boolean;
}

const NEEDED_BUILT_INS = [
  ...['theme-defaults', 'theme-seti', 'markdown-basics', 'markdown-language-features'],
  ...['java', 'python', 'javascript', 'cpp'],
];

export interface Server {
  url: string;
  pid: number | undefined;
  /** Settles when the server has ended. */
  ended: Promise<unknown>;
  stop(): Promise<void>;
}

/** Starts code-server, a real VS Code served to a browser, on loopback. */
export async function startCodeServer(options: ServerOptions): Promise<Server> {
  const { profile, extensions = [], password, port = 0 } = options;
  const [command = '', ...entry] = await findCodeServer();
  const args = [
    ...entry,
    ...['--user-data-dir', profile, '--extensions-dir', join(profile, 'extensions')],
    ...['--config', join(profile, 'config.yaml')],
  ];
  const env = {
    // Inside another editor's terminal these would hand the job to that editor.
    ...Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !/^(VSCODE_|CODE_SERVER_|PORT$)/.test(name)),
    ),
    EXTENSIONS_GALLERY: '{}',
    ...(options.frugal && { NODE_COMPILE_CACHE: join(CACHE, 'compiled') }),
  };

  mkdirSync(join(profile, 'User'), { recursive: true });
  const auth = password ? `auth: password\npassword: "${password}"\n` : 'auth: none\n';
  writeFileSync(join(profile, 'config.yaml'), auth, { mode: 0o600 });
  for (const file of extensions) {
    run(command, [...args, '--force', '--install-extension', file], { env, stdio: 'pipe' });
  }

  if (options.frugal) args.push(...fewerBuiltIns(entry[0] ?? command, profile));
  const quiet = ['--disable-telemetry', '--disable-update-check', '--disable-proxy'];
  const child = spawn(command, [...args, ...quiet, '--bind-addr', `127.0.0.1:${port}`], { env });
  const ended = once(child, 'exit');
  let log = '';
  const url = await new Promise<string>((resolve, reject) => {
    const read = (data: Buffer): void => {
      log = (log + data.toString()).slice(-4000);
      const address = /listening on (http:\/\/[\d.:]+)/.exec(log)?.[1];
      if (address) resolve(address);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    ended.then(() => reject(new Error(`code-server stopped:\n${log}`)), reject);
  });

  return {
    url,
    pid: child.pid,
    ended,
    async stop() {
      child.kill();
      await ended;
    },
  };
}

/** No options for an install that is laid out in another way. */
function fewerBuiltIns(program: string, profile: string): string[] {
  const all = ['../..', '../../..']
    .map((up) => join(realpathSync(program), up, 'lib', 'vscode', 'extensions'))
    .find((path) => existsSync(path));
  if (!all) return [];
  const few = join(profile, 'built-in');
  mkdirSync(few);
  for (const name of NEEDED_BUILT_INS) symlinkSync(join(all, name), join(few, name));
  return ['--builtin-extensions-dir', few];
}
