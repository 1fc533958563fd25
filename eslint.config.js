import js from '@eslint/js';
import typescript from 'typescript-eslint';

const forbid = (message, ...selectors) => selectors.map((selector) => ({ selector, message }));
const TESTS = ['**/*.test.ts', 'test/**'];

export default typescript.config(
  { ignores: ['dist'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { process: 'readonly', console: 'readonly' } } },
  {
    files: ['{src,bench,scripts}/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // One line does one thing.
      'no-nested-ternary': 'error',
      'no-sequences': ['error', { allowInParentheses: false }],
      'no-multi-assign': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: ['src/{game,knowledge,machine,review,puzzle}/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'console', 'crypto', 'setTimeout', 'fetch'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Take a Random.' }],
    },
  },
  {
    files: ['src/script/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        ...forbid(
          'The scripted game is procedural: functions over arrays and strings.',
          'ClassDeclaration',
          'ClassExpression',
          'TSInterfaceDeclaration',
          'TSTypeLiteral',
          'TSTupleType',
          'NewExpression[callee.name=/Map$|Set$/]',
          'Program > VariableDeclaration[kind!="const"]',
        ),
      ],
    },
  },
);
