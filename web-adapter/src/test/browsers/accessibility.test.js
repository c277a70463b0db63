import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { AS_IF_ON_THE_NETWORK, chromium, playAMatch, serveTable } from './browsers.js';

/** A table without a chat has no tournaments, so the page is handed this one. */
const BRACKET = {
  type: 'bracket',
  place: 'bracket-cup',
  title: 'Friday Cup',
  over: false,
  rounds: ['Final', 'Semi-finals', 'Quarter-finals'],
  names: ['Ada', 'Ben', 'Cleo', null, 'Eve', 'Finn', 'Gus'],
  own: 2,
  pairs: [
    { state: 'waiting', players: [null, null] },
    { state: 'live', players: [0, 2], score: [1, 0], match: 'semi' },
    { state: 'waiting', players: [4, null] },
    { state: 'bye', players: [0, null], winner: 0 },
    { state: 'played', players: [1, 2], score: [1, 2], winner: 2, match: 'past' },
    { state: 'forfeit', players: [3, 4], winner: 4 },
    { state: 'live', players: [5, 6], score: [0, 0], match: 'quarter' },
  ].map((pair, index) => ({ number: index + 1, score: [], winner: null, match: null, ...pair })),
};

/** Runs in the page. */
function keepTheSocket() {
  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      window.socket = this;
    }
  };
}

/** Runs in the page. */
async function violations() {
  const { violations } = await window.axe.run({ preload: false, resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}

test('axe-core finds nothing on any screen, light or dark', async (t) => {
  const address = await serveTable(t);
  const browser = await chromium(t);
  const { page, tap, awaitText, awaitButton } = browser;
  const found = [];
  const useScheme = (value) =>
    page.emulateMediaFeatures([
      { name: 'prefers-color-scheme', value },
      { name: 'prefers-reduced-motion', value: 'reduce' },
    ]);
  async function audit(screen) {
    if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
    for (const scheme of ['dark', 'light']) {
      await useScheme(scheme);
      await browser.screenshot(`chromium-${screen}-${scheme}`);
      found.push(...(await page.evaluate(violations)).map((fault) => `${screen}, ${scheme}: ${fault}`));
    }
  }
  await useScheme('light');
  await page.evaluateOnNewDocument(keepTheSocket);
  await browser.open(address);

  await playAMatch(browser, audit);
  await tap('Home');
  await tap('Record');
  await awaitText('best streak');
  await audit('record');
  await page.evaluate((data) => window.socket.onmessage({ data }), JSON.stringify(BRACKET));
  await tap('Quarter-finals');
  await audit('bracket');
  await browser.open(`${address}?match=puzzle`);
  await awaitButton('Solve it');
  await audit('puzzle');
  await tap('Home');
  await tap('Play the bot');
  await tap('Take');
  await awaitText('Tap sticks in one row');
  await audit('bot-and-notice');
  await tap('Home');
  await tap('Party');
  await tap('Add bot');
  await tap('Add bot');
  await awaitButton('Start');
  await audit('party-sign-up');
  await tap('Start');
  await awaitButton('Take');
  await audit('party');
  await tap('Home');
  await awaitButton('Two players');
  await page.evaluate(() => document.querySelectorAll('details').forEach((details) => (details.open = true)));
  await audit('options');

  await tap('Learn');
  await awaitButton('4s, 2s');
  await audit('lessons');
  await tap('4s, 2s');
  await awaitText('odd');
  await audit('lesson');
  await browser.take('B', 1);
  await audit('lesson-answered');
  await tap('Learn');
  await tap('Home');
  await tap('Rush');
  await awaitButton('Go');
  await audit('rush');
  await tap('Go');
  await awaitText('0 solved');
  await audit('run');
  // One stick from row A soon misses three times.
  while (await page.$('.run-result[hidden]')) {
    await browser.lift('A', 1);
    await tap('Take 1');
    await page.waitForFunction(() => !document.querySelector('.waiting, .take.loaded'));
  }
  await audit('run-result');
  await tap('Home');

  await tap('Play a friend');
  await awaitButton('Copy');
  await audit('invite');
  const link = await page.evaluate(() => document.querySelector('.invite-screen .address').textContent);
  await tap('Enter a code');
  await awaitButton('Join');
  await audit('join');
  await browser.open(link.replace('127.0.0.1', AS_IF_ON_THE_NETWORK));
  await awaitButton('Join');
  await audit('invited');
  await page.type('.field input', 'Kim');
  await tap('Join');
  await awaitButton('Ready');
  await tap('Home');
  await tap('Erase me');
  await awaitButton('Erase everything');
  await audit('visitor');

  await page.evaluateOnNewDocument(
    () =>
      (window.WebSocket = class {
        close() {}
      }),
  );
  await browser.open(address);
  await audit('connecting');
  await page.evaluateOnNewDocument(() => delete window.HTMLDialogElement);
  await browser.open(address);
  await awaitText('too old');
  await audit('refused');

  assert.deepEqual(found, []);
  await page.evaluate(() => document.querySelector('main').append(document.createElement('button')));
  assert.match((await page.evaluate(violations)).join(), /button-name/, 'axe-core missed a planted fault');
});
