import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** Holds the one-way imports that docs/architecture.md describes. */
function mayNotImport(files, ...names) {
  const regex = names.map((name) => (name === 'vscode' ? '^vscode$' : `/${name}(/|$)`)).join('|');
  const patterns = [{ regex, message: 'Imports point one way: see docs/architecture.md.' }];
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const ABOVE_GAMES = ['check', 'node', 'host', 'webview', 'protocol', 'vscode'];

export default defineConfig(
  { ignores: ['dist', 'out', '.vscode-test'] },
  js.configs.recommended,
  {
    files: ['src/**/*.{ts,tsx}', 'scripts/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      curly: ['error', 'multi-line'],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  { files: ['test/**/*.ts'], extends: [tseslint.configs.recommended] },
  { files: ['test/**', '**/*.mjs'], languageOptions: { globals: globals.node } },

  mayNotImport(['src/core/**'], 'games', ...ABOVE_GAMES),
  mayNotImport(['src/games/mot/**'], 'mystery21', ...ABOVE_GAMES),
  mayNotImport(['src/games/mystery21/**'], 'mot', ...ABOVE_GAMES),
  mayNotImport(['src/check/**'], 'node', 'host', 'webview', 'vscode'),
  mayNotImport(['src/node/**', 'src/cli.ts'], 'host', 'webview', 'vscode'),
  mayNotImport(['src/host/*.ts', 'src/browser.ts'], 'node', 'desktop', 'webview'),
  mayNotImport(
    ['src/host/{aids,controller,emitter,lineEditor,saveSlot,tableLink}.ts'],
    'node',
    'webview',
    'vscode',
  ),
  {
    files: ['src/webview/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^vscode$|/(core|games|check|node|host)/|/protocol$',
              allowTypeImports: true,
              message: 'The webview knows no rule: it may import types alone.',
            },
          ],
        },
      ],
    },
  },
);
