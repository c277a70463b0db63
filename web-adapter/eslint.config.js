import css from '@eslint/css';
import js from '@eslint/js';
import globals from 'globals';
import floor from './browser-floor.js';

export default [
  { ignores: ['target'] },
  {
    files: ['**/*.js'],
    rules: { ...js.configs.recommended.rules, eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' },
  },
  {
    files: ['src/main/**/*.js'],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    plugins: { floor },
    rules: {
      'floor/scripts': 'error',
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: "A player's name must stay text. Use setText or create.",
        })),
      ],
    },
  },
  {
    files: ['src/main/**/boot.js'],
    languageOptions: { ecmaVersion: 5, sourceType: 'script' },
    rules: { 'no-var': 'off' },
  },
  { files: ['src/main/**/*.css'], language: 'css/css', plugins: { css, floor }, rules: { 'floor/styles': 'error' } },
  { files: ['src/test/browsers/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['src/test/**/*.js'], languageOptions: { globals: globals.node } },
];
