import { build, type BuildOptions } from 'esbuild';
import { rmSync, writeFileSync } from 'node:fs';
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
const HOST: BuildOptions = { format: 'cjs', external: ['vscode'] };

const BUNDLES: BuildOptions[] = [
  {
    entryPoints: ['src/node/check/CardProbe.java', 'src/node/check/unbuffered.h'],
    loader: { '.java': 'copy', '.h': 'copy' },
  },
  {
    ...HOST,
    entryPoints: ['src/extension.ts', 'src/checker.ts'],
    platform: 'node',
    external: ['vscode', './checker.js'],
    // VS Code hands out its API through `require` alone, so `import()` has to become that.
    supported: { 'dynamic-import': false },
  },
  { ...HOST, entryPoints: ['src/browser.ts'], platform: 'browser' },
  { entryPoints: ['src/cli.ts'], platform: 'node', banner: { js: '#!/usr/bin/env node' } },
  {
    entryPoints: ['src/webview/main.tsx', 'media/styles/main.css'],
    entryNames: '[name]',
    outdir: 'dist/webview',
    loader: { '.ttf': 'file' },
  },
];

/** Writes all of `dist/`. */
export async function bundle(): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  await Promise.all(BUNDLES.map((options) => build({ ...SHARED, ...options })));
  writeFileSync(`dist/${ODDS_FILE}`, solvedOdds());
}
