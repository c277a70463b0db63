import assert from 'node:assert/strict';
import { test } from 'node:test';
import { firefox, playAMatch, serveTable, webkit } from './browsers.js';

/** WebKit's process has been seen to die in Mesa's software renderer. Nothing else gets a second try. */
const WEBKIT_DIED = /^WebKit refused.*(crash|invalid session)/;

for (const [name, start] of Object.entries({ firefox, webkit })) {
  test(`a whole match is played in ${name}, and nothing is thrown or blocked`, (t) =>
    play(t, name, start).catch((failure) => {
      if (!WEBKIT_DIED.test(failure.message)) throw failure;
      t.diagnostic(`Playing again: ${failure.message}`);
      return play(t, name, start);
    }));
}

async function play(t, name, start) {
  const address = await serveTable(t);
  const browser = await start(t);
  await browser.open(address);
  await browser.run(() => {
    window.faults = [];
    for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
      addEventListener(type, (event) => window.faults.push(`${event.message ?? event.reason ?? event.blockedURI}`));
    }
  });

  await playAMatch(browser, (screen) => browser.screenshot(`${name}-${screen}`)).catch(async (failure) => {
    await browser.screenshot(`${name}-failure`).catch((error) => t.diagnostic(error.message));
    throw failure;
  });

  assert.deepEqual(await browser.run(() => window.faults), []);
}
