import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ESLint } from 'eslint';

const eslint = new ESLint();

async function faults(kind, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/main/sample.${kind}` });
  return messages.filter(({ ruleId, fatal }) => fatal || ruleId.startsWith('floor/')).map(({ message }) => message);
}

for (const [kind, code, fault] of [
  [
    'css',
    'a { color: color-mix(in srgb, red, blue) }',
    'color-mix() is missing in safari_ios 15.4 and webview_android 92',
  ],
  ['css', 'a { --face: color-mix(in srgb, red, blue) }', 'color-mix()'],
  ['css', 'a { rotate: 180deg }', 'rotate is missing in webview_android 92'],
  ['css', 'a:has(b) { color: red }', ':has'],
  ['css', 'a { height: 100dvh }', 'dvh'],
  ['css', 'a { overflow: clip }', 'overflow: clip'],
  ['css', 'a { & b { color: red } }', 'Nesting'],
  ['css', '@media (width < 30rem) { a { color: red } }', 'range'],
  ['css', '@container (min-width: 1px) { a { color: red } }', '@container'],
  ['js', '[].toSorted()', 'toSorted'],
  ['js', '[].findLast(Boolean)', 'findLast is missing in webview_android 92'],
  ['js', 'Object.hasOwn({}, "a")', 'hasOwn'],
  ['js', 'structuredClone({})', 'structuredClone'],
  ['js', 'AbortSignal.timeout(1)', 'timeout'],
  ['js', 'document.body.checkVisibility()', 'checkVisibility'],
  ['js', '/(?<=a)b/', 'lookbehind'],
  ['js', 'class A { static {} }', 'static block'],
]) {
  test(`the floor refuses ${code}`, async () => {
    const found = (await faults(kind, code)).join();
    assert.ok(found.includes(fault), found);
  });
}

test('the floor admits what is old enough, and what allows for its absence', async () => {
  assert.deepEqual(await faults('js', '[].at(-1); document.body.checkVisibility?.()'), []);
  assert.deepEqual(await faults('css', 'a { inset: 0 } @supports (rotate: 1deg) { a { rotate: 1deg } }'), []);
});
