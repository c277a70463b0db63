import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { say, useWords } from '../../main/resources/laststick/web/page/shared/words.js';

const PAGE = new URL('../../main/resources/laststick/web/page/', import.meta.url);
const LANGUAGES = new URL('../../../../bot-core/src/main/resources/laststick/text/', import.meta.url);

function linesOf(language) {
  const file = readFileSync(new URL(`${language}.properties`, LANGUAGES), 'utf8');
  return Object.fromEntries([...file.matchAll(/^([\w.]+)=(.*)$/gm)].map(([, key, line]) => [key, line]));
}

function coins(language, ...counts) {
  useWords({ language, lines: linesOf(language) });
  return counts.map((count) => say('table.coins', count));
}

test('a counted word takes the form that its language asks for', () => {
  assert.deepEqual(coins('en', 0, 1), ['0 coins', '1 coin']);
  assert.deepEqual(coins('es', 1, 2), ['1 moneda', '2 monedas']);
  assert.deepEqual(coins('pt', 0, 2), ['0 moeda', '2 moedas']);
  assert.deepEqual(coins('ru', 21, 3, 11), ['21 монета', '3 монеты', '11 монет']);
});

test("a line's marks are dropped, and a name's are kept", () => {
  useWords({ language: 'en', lines: { line: '*{0}* took `{1}`' } });
  assert.equal(say('line', '*{1}* $&', 2), '*{1}* $& took 2');
});

test('every key that the page names is in the language files', () => {
  const source = readdirSync(PAGE, { recursive: true })
    .filter((file) => file.includes('.'))
    .map((file) => readFileSync(new URL(file, PAGE), 'utf8'));
  const keys = [...source.join().matchAll(/['"]([a-z]+(?:\.[a-z_]+)+)['"]/g)].map(([, key]) => key);
  const english = linesOf('en');
  assert.ok(keys.includes('table.stick') && keys.includes('lesson.copy.text'));
  assert.deepEqual(
    keys.filter((key) => !(key in english) && !/\.(js|css|svg|html)$/.test(key)),
    [],
  );
});
