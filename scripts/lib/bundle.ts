import { build, type BuildOptions } from 'esbuild';
import { cpSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ODDS_FILE } from '../../src/games/mot/coach/oddsTable';
import { solvedOdds } from './solvedOdds';

const SHARED: BuildOptions = {
  bundle: true,
  minify: true,
  sourcemap: true,
  target: 'es2022',
  outdir: 'dist',
  logLevel: 'warning',
};
const HOST: BuildOptions = {
  format: 'cjs',
  external: ['vscode'],
  supported: {
    // VS Code hands out its API through `require` alone, so `import()` has to become that.
    'dynamic-import': false,
    // A literal with \p{…} is checked while the bundle loads, which would slow every activation.
    'regexp-unicode-property-escapes': false,
  },
};
const RUN = 'src/run';
const LAZY_BUNDLE = 'host/check/desktop/lazyBundle';
const WORKER = 'host/check/transcriptWorker';

/** The page travels inside the host's bundles, so that opening a table loads no file. */
export async function bundleWebview(): Promise<{ script: string; style: string }> {
  const { outputFiles } = await build({
    ...SHARED,
    entryPoints: ['src/webview/main.tsx', 'media/styles/main.css'],
    loader: { '.svg': 'dataurl' },
    sourcemap: false,
    write: false,
  });
  const [script = '', style = ''] = ['.js', '.css'].map(
    (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text,
  );
  return { script: `${script}//# sourceURL=table.js`, style };
}

const BUNDLES: BuildOptions[] = [
  {
    // The helpers, which run inside or beside a student's program.
    entryPoints: readdirSync(RUN, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(java|py|cjs|c)$/.test(file))
      .map((file) => join(RUN, file)),
    entryNames: '[name]',
    loader: { '.java': 'copy', '.py': 'copy', '.cjs': 'copy', '.c': 'copy' },
  },
  {
    ...HOST,
    entryPoints: ['src/extension.ts', `src/${LAZY_BUNDLE}.ts`],
    platform: 'node',
    external: ['vscode', `./${LAZY_BUNDLE}.js`],
  },
  { ...HOST, entryPoints: ['src/browser.ts'], platform: 'browser' },
  { entryPoints: { [WORKER]: `src/${WORKER}.ts` }, platform: 'browser' },
  { entryPoints: ['media/styles/class.css'], sourcemap: false },
  {
    entryPoints: { cli: 'src/cli/main.ts' },
    platform: 'node',
    banner: { js: '#!/usr/bin/env node' },
  },
];

/** Writes all of `dist/`. */
export async function bundle(): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  const define = { WEBVIEW: JSON.stringify(await bundleWebview()) };
  await Promise.all(BUNDLES.map((options) => build({ ...SHARED, define, ...options })));
  writeFileSync(`dist/${ODDS_FILE}`, solvedOdds());
  cpSync('media/starter', 'dist/starter', { recursive: true });
}
