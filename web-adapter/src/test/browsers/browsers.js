// Starts the built jar's table, and the installed browsers. None is ever downloaded, and none can reach beyond loopback.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import puppeteer from 'puppeteer-core';

const JAR = fileURLToPath(new URL('../../../../app/target/last-stick.jar', import.meta.url));
const SCREENSHOTS = fileURLToPath(new URL('../../../target/screenshots/', import.meta.url));
const PATIENCE_MILLIS = 60_000;
const PHONE = { width: 360, height: 640 };

export async function until(condition, what) {
  for (const giveUp = performance.now() + PATIENCE_MILLIS; performance.now() < giveUp; await pause(50)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`Waited in vain for ${what}`);
}

function installed(...names) {
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const path = paths.find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on the path. .ci/run installs it.`);
  return path;
}

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), 'close');
  return port;
}

/** The port of a proxy that hangs up on everything, for whatever a browser would fetch by itself. */
const deadEnd = () => listen(createServer((socket) => socket.destroy()).unref());

/** Runs a program in a folder of its own, which is also its home, until `stop`. */
function launch(program, args, { env, stdio = 'ignore' } = {}) {
  const HOME = mkdtempSync(join(tmpdir(), 'last-stick-'));
  const child = spawn(program, args, { cwd: HOME, env: { PATH: process.env.PATH, HOME, ...env }, stdio });
  const ended = once(child, 'exit');
  async function stop() {
    child.kill();
    await ended;
    rmSync(HOME, { recursive: true, force: true, maxRetries: 5 });
  }
  return { child, stop };
}

const awaitServer = (address) => until(() => fetch(address).catch(() => false), address);

/** A table with no matches yet, until the test ends. */
export async function serveTable(t) {
  if (!existsSync(JAR)) throw new Error('Build the jar first: mvn -Dquick package');
  const port = await freePort();
  const java = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, 'bin', 'java') : installed('java');
  const args = [
    '-XX:TieredStopAtLevel=1',
    '-Duser.home=.',
    '-jar',
    JAR,
    'table',
    '--no-browser',
    '--listen',
    `${port}`,
  ];
  t.after(launch(java, args, { stdio: ['ignore', 'ignore', 'inherit'] }).stop);
  const address = `http://127.0.0.1:${port}/`;
  await awaitServer(address);
  return address;
}

async function puppet(t, options) {
  const browser = await puppeteer.launch({ ...options, defaultViewport: PHONE, timeout: PATIENCE_MILLIS });
  t.after(() => browser.close());
  const page = await browser.newPage();
  return player({
    page,
    open: (address) => page.goto(address),
    run: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    picture: () => page.screenshot(),
  });
}

/** Chromium finds loopback under this number too, and the table then takes it for another phone. */
export const AS_IF_ON_THE_NETWORK = '192.0.2.1';

export const chromium = (t) =>
  puppet(t, {
    executablePath: installed('chromium'),
    // The sandbox does not start as root, which is how containers run tests.
    args: [
      '--no-sandbox',
      '--no-proxy-server',
      '--lang=en',
      `--host-resolver-rules=MAP ${AS_IF_ON_THE_NETWORK} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });

/** Firefox speaks WebDriver BiDi itself. Puppeteer's profile switches off updates, telemetry and safe browsing. */
export async function firefox(t) {
  const port = await deadEnd();
  return puppet(t, {
    browser: 'firefox',
    executablePath: installed('firefox-esr', 'firefox'),
    extraPrefsFirefox: {
      'intl.accept_languages': 'en',
      'network.proxy.type': 1,
      'network.proxy.http': '127.0.0.1',
      'network.proxy.http_port': port,
      'network.proxy.ssl': '127.0.0.1',
      'network.proxy.ssl_port': port,
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.dns.disabled': true,
      'network.trr.mode': 5,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'dom.push.connection.enabled': false,
    },
  });
}

/** WebKitGTK has no headless mode, and speaks only classic WebDriver. */
export async function webkit(t) {
  const stops = [];
  t.after(async () => {
    for (const stop of stops.reverse()) await stop();
  });
  const screen = launch(installed('Xvfb'), ['-displayfd', '1', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  stops.push(screen.stop);
  const [display] = await once(screen.child.stdout, 'data', { signal: AbortSignal.timeout(PATIENCE_MILLIS) });
  const port = await freePort();
  const env = { DISPLAY: `:${parseInt(display)}`, NO_AT_BRIDGE: '1', LANG: 'C.UTF-8' };
  stops.push(launch(installed('WebKitWebDriver'), [`--port=${port}`, '--host=127.0.0.1'], { env }).stop);
  await awaitServer(`http://127.0.0.1:${port}/status`);

  let session = `http://127.0.0.1:${port}/session`;
  async function call(method, path, body) {
    const signal = AbortSignal.timeout(PATIENCE_MILLIS);
    const response = await fetch(session + path, { method, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}`);
    return value;
  }
  const nowhere = `127.0.0.1:${await deadEnd()}`;
  const proxy = { proxyType: 'manual', httpProxy: nowhere, sslProxy: nowhere, noProxy: ['127.0.0.1'] };
  session += `/${(await call('POST', '', { capabilities: { alwaysMatch: { proxy } } })).sessionId}`;
  stops.push(() => call('DELETE', '').catch((error) => t.diagnostic(error.message)));
  await call('POST', '/window/rect', { width: PHONE.width, height: PHONE.height + 40 });
  const press = [
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ];
  return player({
    open: (url) => call('POST', '/url', { url }),
    run: (script, ...args) => call('POST', '/execute/sync', { script: `return (${script})(...arguments)`, args }),
    click: (x, y) =>
      call('POST', '/actions', {
        actions: [{ type: 'pointer', id: 'mouse', actions: [{ type: 'pointerMove', x, y }, ...press] }],
      }),
    picture: async () => Buffer.from(await call('GET', '/screenshot'), 'base64'),
  });
}

/** Runs in the page: the middle of an enabled control whose name starts like this, unless something covers it. */
function placeOf(name) {
  for (const control of document.querySelectorAll('button, summary, label')) {
    const label = (control.getAttribute('aria-label') ?? control.textContent).trim();
    if (!control.offsetParent || control.matches('[aria-disabled=true]') || !label.startsWith(name)) continue;
    control.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = control.getBoundingClientRect();
    const place = [Math.round(x + width / 2), Math.round(y + height / 2)];
    if (control.contains(document.elementFromPoint(...place))) return place;
  }
  return null;
}

/** Runs in the page. Whether all short animations are over. */
const isStill = () =>
  document
    .getAnimations()
    .every((each) => each.playState !== 'running' || each.effect.getComputedTiming().endTime > 5000);

/** What a player does, in any browser. */
function player(browser) {
  const { run, click, picture } = browser;
  const offers = (name) => run(placeOf, name);
  const awaitButton = (name) => until(() => offers(name), `the button ${name}`);
  async function tap(name) {
    let before;
    const still = async () => {
      const place = await offers(name);
      return `${before}` === `${(before = place)}` && place;
    };
    await click(...(await until(still, `the button ${name}`)));
  }
  const sticks = () => run(() => document.querySelectorAll('button[aria-label^="Row "]:not([hidden])').length);
  async function lift(row, count) {
    await awaitButton('Take');
    for (let stick = 1; stick <= count; stick++) {
      await tap(`Row ${row}, stick ${stick}`);
      await awaitButton(`Take ${stick}`);
    }
  }
  return {
    ...browser,
    awaitButton,
    tap,
    lift,
    awaitText: (words) => until(() => run((words) => document.body.innerText.includes(words), words), words),
    async take(row, count) {
      await lift(row, count);
      const before = await sticks();
      await tap(`Take ${count}`);
      await until(async () => (await sticks()) !== before, `row ${row} to be taken`);
    },
    /** Waits for the screen to settle first. */
    async screenshot(name) {
      await until(() => run(isStill), 'animations to end');
      mkdirSync(SCREENSHOTS, { recursive: true });
      writeFileSync(join(SCREENSHOTS, `${name}.png`), await picture());
    },
  };
}

/** Two players play a match of two boards from Home to its review, and call `at` on each screen. */
export async function playAMatch({ awaitButton, awaitText, tap, lift, take }, at) {
  await awaitButton('Two players');
  await at('home');
  await tap('Two players');
  await lift('A', 1);
  await at('lifted');
  await tap('Row A, stick 1');
  for (const [row, count] of Object.entries({ D: 7, C: 5, B: 3, A: 1 })) await take(row, count);
  await awaitButton('Rival starts');
  await at('choosing');
  await tap('Rival starts');
  for (const [row, count] of Object.entries({ D: 7, C: 5, B: 3, A: 1 })) await take(row, count);
  await awaitButton('Review');
  await awaitText('wins');
  await at('result');
  await tap('Review');
  await awaitText('move 1 of');
  await at('review');
  await tap('Settings');
  await awaitButton('Close');
  await at('menu');
  await tap('Close');
}
