// Run from the project's folder, so the paths below start there.
import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TYPESCRIPT = ['**/*.{ts,mts,tsx}'];
const COURSE_FUNCTIONS = Object.fromEntries(['ask', 'minimax', 'other', 'show', 'winner'].map((name) => [name, 'readonly']));

export default [
  // Learners' programs, which the tests need with their faults.
  { ignores: ['src/test/resources/tictactoe/{check,cli}/**'] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: TYPESCRIPT })),
  // Only `var` declares a property of globalThis.
  { files: ['webapp/tic-tac-toe.d.ts'], rules: { 'no-var': 'off' } },
  { files: ['src/{tools,test}/**'], languageOptions: { globals: globals.nodeBuiltin } },
  {
    files: ['src/main/{bundles,drivers}/**/*.js'],
    languageOptions: { globals: globals.browser },
    rules: { 'no-redeclare': ['error', { builtinGlobals: false }] },
  },
  { files: ['src/main/drivers/**/*.cjs'], languageOptions: { globals: globals.node } },
  // The course's listings call one another's functions, and the check calls the starters'.
  {
    files: ['src/main/course/**/*.js'],
    languageOptions: { sourceType: 'script', globals: { ...globals.browser, ...COURSE_FUNCTIONS } },
    rules: { 'no-redeclare': ['error', { builtinGlobals: false }], 'no-unused-vars': ['error', { vars: 'local', args: 'none' }] },
  },
  { files: ['src/main/js/**'], languageOptions: { sourceType: 'script', globals: globals.browser } },
  { files: ['webapp/sw.js'], languageOptions: { sourceType: 'script', globals: globals.serviceworker } },
];
