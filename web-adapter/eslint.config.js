import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' } },
  {
    files: ['src/main/**/*.js'],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
          property,
          message: "A player's name must stay text. Use setText or create.",
        })),
      ],
    },
  },
  { files: ['src/test/**/*.js'], languageOptions: { globals: globals.node } },
];
