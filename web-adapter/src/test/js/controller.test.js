// Plays games against the page's logic, with a fake clock and the messages that RecordedGamesTest heard from the server.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, mock, test } from 'node:test';
import { buttonsFor } from '../../main/resources/laststick/web/page/game/buttons.js';
import { createController } from '../../main/resources/laststick/web/page/game/controller.js';
import { initialState, score, standing } from '../../main/resources/laststick/web/page/game/state.js';
import { createSession } from '../../main/resources/laststick/web/page/shared/session.js';

const [bot, fuse, two, duel] = ['bot', 'fuse', 'two', 'duel'].map((name) =>
  JSON.parse(readFileSync(new URL(`../recordings/${name}.json`, import.meta.url), 'utf8')),
);
const [RED, BLUE] = [0, 1];

let state, session, page, sent, felt, now, shelved;

beforeEach(() => {
  [now, shelved] = [0, null];
  mock.timers.enable({ apis: ['setTimeout'] });
  mock.method(performance, 'now', () => now);
  load();
});
afterEach(() => mock.reset());

function load() {
  [state, sent, felt] = [initialState(), [], []];
  const effects = new Proxy({}, { get: (_, name) => async () => felt.push(name) });
  const request = (message) => new Promise((resolve) => sent.push({ ...message, resolve }));
  session = createSession(
    request,
    () => {},
    () => {},
    () => {},
  );
  page = createController(
    state,
    session,
    effects,
    { read: () => shelved, write: (text) => (shelved = text) },
    () => {},
  );
}

function setVisible(visible) {
  session.visible = visible;
  page.visibilityChanged();
}

async function pass(millis) {
  for (const end = now + millis; now < end; now += 50) {
    await new Promise(setImmediate);
    mock.timers.tick(50);
  }
  await new Promise(setImmediate);
}

function answer(changes) {
  sent.at(-1).resolve({ done: true, text: null, review: null, ...changes });
  return pass(0);
}

const rows = () => state.board.rows.map((_, row) => standing(state.board, row).length);
const actions = () => sent.map(({ action, count }) => `${action}${count ?? ''}`);

const buttons = (seat = RED) => buttonsFor(state, state.scene, seat, page);
const names = (seat) =>
  buttons(seat)
    .map(({ name, press }) => (press ? name : `(${name})`))
    .join(' ');
const press = (wanted, seat) =>
  buttons(seat)
    .find(({ name }) => name === wanted)
    .press();

test('a sweep shows at once, and costs two messages however long it is', async () => {
  page.receive(bot.replied);
  [0, 1, 2].forEach((slot) => page.setLifted(2, slot, true));
  assert.deepEqual(state.lift, { row: 2, slots: [0, 1, 2] });

  page.receive(bot.lifted);
  await answer();
  assert.deepEqual(state.lift.slots, [0, 1, 2]);
  assert.deepEqual(actions(), ['lift1', 'lift3']);
});

test('a stick in another row moves the pick, and one too many is refused', async () => {
  page.receive(bot.opened);
  await pass(1900);
  page.setLifted(1, 0, true);
  [0, 1, 2, 3].forEach((slot) => page.setLifted(2, slot, true));
  assert.deepEqual(state.lift, { row: 2, slots: [0, 1, 2] });
  assert.deepEqual(session.notice, { text: 'table.most', error: true, seat: RED });
});

test('an onlooker lifts nothing and is told why', () => {
  page.receive({ ...bot.replied, scene: { ...bot.replied.scene, own: [] } });
  page.setLifted(2, 0, true);
  assert.deepEqual([state.lift, sent, session.notice.text, names()], [null, [], 'table.watching', '(watching)']);
});

test('the very sticks that were lifted leave, once the server has the move, and then the bot replies', async () => {
  page.receive(bot.replied);
  page.setLifted(2, 1, true);
  press('take');
  press('take');
  assert.deepEqual(actions(), ['lift1', 'take1']);
  assert.deepEqual(rows(), [0, 3, 3]);

  page.receive(bot.repliedToOne);
  assert.deepEqual([standing(state.board, 2), names()], [[0, 2], 'resign (undo) (hint) (take)']);
  await pass(1100);
  assert.deepEqual([rows(), state.lift], [[0, 3, 2], { row: 1, slots: [2] }]);
  await pass(600);
  assert.deepEqual([rows(), state.animation, names()], [[0, 2, 2], null, 'resign undo hint take']);
});

test('Enter lifts a stick and those to its right, and then takes them once', () => {
  page.receive(bot.replied);
  [1, 2, 3].forEach(() => page.liftOrTake(2, 1));
  assert.deepEqual(actions(), ['lift2', 'take2']);
});

test('Undo brings the sticks back', () => {
  page.receive(bot.repliedToThree);
  assert.deepEqual(rows(), [0, 1, 0]);
  page.receive(bot.undone);
  assert.deepEqual(rows(), [0, 3, 3]);
});

test('the fuse is lit once, after the countdown, and again for a server that has come back', async () => {
  page.receive(fuse.opened);
  await pass(1500);
  assert.deepEqual([state.animation.count, sent], [1, []]);
  await pass(400);
  page.receive(fuse.opened);
  assert.deepEqual(actions(), ['shown']);
  session.admit();
  page.receive(fuse.opened);
  assert.deepEqual(actions(), ['shown', 'shown']);
});

test('no animation uses up a fuse that the card has lit', async () => {
  page.receive(fuse.lit);
  await pass(0);
  page.receive(fuse.repliedAndLit);
  await pass(0);
  assert.deepEqual([rows(), state.animation], [[0, 3, 3], null]);
});

test('the last stick burns before the score changes and the next board is laid', async () => {
  page.receive(two.oneLeft);
  page.receive(two.secondBoard);
  assert.equal(score(state.scene, state.board, RED), 0);
  await pass(100);
  assert.deepEqual(felt, ['take', 'burn', 'result']);
  assert.deepEqual([rows(), score(state.scene, state.board, RED)], [[0, 0], 1]);
  await pass(1600);
  assert.deepEqual([rows(), state.animation.kind], [[1, 3], 'countdown']);
});

test('only the chooser has the choice, and the buttons keep their places until the last stick has burnt', async () => {
  page.receive(two.choosing);
  assert.deepEqual([names(RED), names(BLUE)], ['resign (take)', 'resign first second']);
  page.receive(two.beforeTheEnd);
  await pass(0);
  page.receive(two.over);
  assert.deepEqual([state.animation.kind, names()], ['flame', '(resign) (take)']);
  await pass(0);
  assert.equal(names(), 'review rematch');
});

test('Resign and Claim win each ask twice, and forget a first press', async () => {
  const claim = () => page.choose(RED, { code: 'claim', role: 'claim' });
  page.receive(bot.replied);
  press('resign');
  claim();
  assert.deepEqual(session.notice, { text: 'table.claim.again', error: false, seat: RED });
  await pass(5000);
  claim();
  assert.deepEqual(sent, []);
  claim();
  assert.deepEqual(actions(), ['claim']);
});

test('a review keeps its place when the scene comes again', async () => {
  page.receive(two.over);
  press('review');
  await answer({ review: two.review });
  press('following');
  page.receive({ ...two.over });
  assert.deepEqual([rows(), state.lift], [[1, 0], { row: 0, slots: [0] }]);
});

/** The rows after the bot's first move. */
function afterTheRace() {
  const [
    {
      rows: dealt,
      moves: [{ row, count }],
    },
  ] = duel.beaten.scene.boards;
  return dealt.with(row, dealt[row] - count);
}

test('a duel counts down, keeps its lift private, and drops it when the bot is quicker', async () => {
  page.receive(duel.preparing);
  await pass(1700);
  assert.deepEqual(actions(), []);
  await pass(200);
  assert.deepEqual(actions(), ['shown']);

  page.receive(duel.dealtAgain);
  page.setLifted(2, 0, true);
  page.receive(duel.dealtAgain);
  assert.deepEqual(state.lift, { row: 2, slots: [0] });
  assert.deepEqual(actions(), ['shown', 'shown']);

  page.receive(duel.beaten);
  await pass(0);
  assert.deepEqual([rows(), state.lift, state.animation], [afterTheRace(), null, null]);
});

test('a race that was dealt again while the page was away shows its new rows, and no old lift', () => {
  assert.notDeepEqual(duel.racing.scene.nextRows, duel.dealtAgain.scene.nextRows);
  page.receive(duel.racing);
  page.setLifted(2, 0, true);
  page.receive(duel.dealtAgain);
  assert.deepEqual([rows(), state.lift], [duel.dealtAgain.scene.nextRows, null]);
});

test('so does one that the rival has won meanwhile', async () => {
  page.receive(duel.racing);
  page.receive(duel.beaten);
  await pass(0);
  assert.deepEqual(rows(), afterTheRace());
});

test('a hidden page starts neither a fuse nor a race until it is looked at', async () => {
  for (const timed of [fuse.opened, duel.racing]) {
    sent.length = 0;
    setVisible(false);
    page.receive(timed);
    await pass(1900);
    assert.deepEqual(actions(), timed.scene.rules.duel ? ['left'] : []);
    sent.length = 0;
    setVisible(true);
    setVisible(true);
    assert.deepEqual(actions(), ['shown']);
  }
});

test('taps that run on after a lost race lift nothing until they have stopped', async () => {
  const row = afterTheRace().findIndex((sticks) => sticks > 0);
  page.receive(duel.dealtAgain);
  page.setLifted(row, 0, true);
  page.receive(duel.beaten);
  for (let tap = 0; tap < 3; tap++) {
    await pass(400);
    page.setLifted(row, 0, true);
  }
  page.take(RED);
  assert.deepEqual([state.lift, actions()], [null, ['shown']]);
  assert.deepEqual(session.notice, { text: 'refusal.beaten', error: true, seat: RED });
  await pass(700);
  page.setLifted(row, 0, true);
  assert.deepEqual(state.lift, { row, slots: [0] });
});

test('a reload keeps the gap of lifted sticks that were taken meanwhile, and none of a move that was undone', () => {
  page.receive(bot.replied);
  page.setLifted(2, 1, true);
  load();
  page.receive(bot.repliedToOne);
  assert.deepEqual(standing(state.board, 2), [0, 2]);
  load();
  page.receive(bot.undone);
  assert.deepEqual([standing(state.board, 2), state.lift], [[0, 1, 2], null]);
});

test('a reload replays no countdown', () => {
  for (const first of [bot.opened, duel.preparing]) {
    page.receive(first);
    load();
    page.receive(first);
    assert.deepEqual([state.animation, felt], [null, []]);
  }
});

test('a page that wakes asks for its clocks again', () => {
  page.receive(fuse.repliedAndLit);
  setVisible(false);
  setVisible(true);
  assert.deepEqual(
    sent.map(({ type, match }) => [type, match]),
    [['open', 'fuse']],
  );
});
