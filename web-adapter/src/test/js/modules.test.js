import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';

const PAGE = new URL('../../main/resources/laststick/web/page/', import.meta.url);
const ENTRY_POINTS = ['boot.js', 'main.js'];

// Node has no document, so a module that touched it would throw.
test('no module but the entry points needs a browser to be imported', async () => {
  const modules = readdirSync(PAGE, { recursive: true }).filter(
    (file) => file.endsWith('.js') && !ENTRY_POINTS.includes(file),
  );
  assert.ok(modules.includes('router.js'));
  for (const file of modules) await assert.doesNotReject(import(new URL(file, PAGE)), file);
});
