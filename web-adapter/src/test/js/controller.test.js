// Plays matches against the page's logic, with the server's side written out by hand and a fake clock.

import assert from 'node:assert/strict';
import { afterEach, beforeEach, mock, test } from 'node:test';
import { createController } from '../../main/resources/laststick/web/page/controller.js';
import { initialState, score, standing } from '../../main/resources/laststick/web/page/state.js';

const BOT = { name: 'Bot', level: 'Hard', agreed: false, offers: [] };
const person = (name) => ({ name, level: null, agreed: false, offers: [] });

/** A board that Red started, with moves such as `C2`. */
function board(moves, winner = null) {
  const move = ([row, count], index) => ({
    seat: index % 2 ? 'blue' : 'red',
    row: 'ABC'.indexOf(row),
    count: Number(count),
    byFuse: false,
  });
  return { rows: [1, 3, 5], tokens: { red: true, blue: true }, starter: 'red', moves: moves.map(move), winner };
}

const scene = (moves, changes) => ({
  type: 'scene',
  match: 'm',
  step: moves.length,
  seats: ['red'],
  phase: 'playing',
  mostPerTurn: 3,
  players: { red: person('Ada'), blue: BOT },
  boards: [board(moves)],
  nextRows: null,
  toAct: moves.length % 2 ? 'blue' : 'red',
  lift: null,
  fuse: null,
  winner: null,
  instant: false,
  ...changes,
});

let state, page, sent, felt, now, shelved;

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
  page = createController(state, request, effects, () => {}, {
    read: () => shelved,
    write: (text) => (shelved = text),
  });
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

test('a sweep shows at once, and costs two messages however long it is', async () => {
  page.receive(scene(['A1', 'B1']));
  [0, 1, 2].forEach((slot) => page.setLifted(2, slot, true));
  assert.deepEqual(state.lift, { row: 2, slots: [0, 1, 2] });

  page.receive(scene(['A1', 'B1'], { lift: { row: 2, count: 1 } }));
  await answer();
  assert.deepEqual(state.lift.slots, [0, 1, 2]);
  assert.deepEqual(actions(), ['lift1', 'lift3']);
});

test('a stick in another row moves the pick, and one too many is refused', () => {
  page.receive(scene(['A1', 'B1']));
  page.setLifted(1, 0, true);
  [0, 1, 2, 3].forEach((slot) => page.setLifted(2, slot, true));
  assert.deepEqual(state.lift, { row: 2, slots: [0, 1, 2] });
  assert.deepEqual(state.notice, { text: 'table.most', error: true, seat: 'red' });
});

test('an onlooker lifts nothing and is told why', () => {
  page.receive(scene(['A1', 'B1'], { seats: [] }));
  page.setLifted(2, 0, true);
  assert.deepEqual([state.lift, sent, state.notice.text], [null, [], 'table.watching']);
});

test('the very sticks that were lifted leave, once the server has the move, and then the bot replies', async () => {
  page.receive(scene(['A1', 'B1']));
  page.liftOrTake(2, 1);
  page.liftOrTake(2, 1);
  page.liftOrTake(2, 1);
  assert.deepEqual(actions(), ['lift3', 'take3']);
  assert.deepEqual(rows(), [0, 2, 5]);

  page.receive(scene(['A1', 'B1', 'C3', 'B1']));
  assert.deepEqual(standing(state.board, 2), [0, 4]);
  await pass(1100);
  assert.deepEqual([rows(), state.lift], [[0, 2, 2], { row: 1, slots: [1] }]);
  await pass(600);
  assert.deepEqual([rows(), state.acting], [[0, 1, 2], null]);
});

test('Undo brings the sticks back', () => {
  page.receive(scene(['A1', 'B1', 'C3', 'B1']));
  page.receive(scene(['A1', 'B1'], { step: 5 }));
  assert.deepEqual(rows(), [0, 2, 5]);
});

test('the fuse is lit once, after the countdown', async () => {
  const fused = scene([], { fuse: { millis: 12_000, leftMillis: null } });
  page.receive(fused);
  await pass(1500);
  assert.deepEqual([state.acting.count, sent], [1, []]);
  await pass(400);
  page.receive(fused);
  assert.deepEqual(actions(), ['shown']);
});

test('no flourish uses up a fuse that the card has lit', async () => {
  page.receive(scene(['A1', 'B1']));
  page.receive(scene(['A1', 'B1', 'C3', 'B1'], { fuse: { millis: 12_000, leftMillis: 11_000 } }));
  await pass(0);
  assert.deepEqual([rows(), state.acting], [[0, 1, 2], null]);
});

test('the last stick burns before the score changes and the next board is laid', async () => {
  page.receive(scene(['A1', 'B3', 'C4'], { toAct: 'red' }));
  page.receive(scene([], { step: 5, boards: [board(['A1', 'B3', 'C4', 'C1'], 'red'), board([])] }));
  assert.equal(score(state.scene, state.board, 'red'), 0);
  await pass(1700);
  assert.deepEqual(felt, ['lift', 'take', 'burn', 'result']);
  assert.deepEqual([rows(), score(state.scene, state.board, 'red')], [[0, 0, 0], 1]);
  await pass(1600);
  assert.deepEqual([rows(), state.acting.kind], [[1, 3, 5], 'countdown']);
});

test('Resign and Claim win each ask twice, and forget a first press', async () => {
  page.receive(scene(['A1', 'B1']));
  page.press('red', 'resign');
  page.press('red', 'claim');
  assert.deepEqual(state.notice, { text: 'table.claim.again', error: false, seat: 'red' });
  await pass(5000);
  page.press('red', 'claim');
  assert.deepEqual(sent, []);
  page.press('red', 'claim');
  assert.deepEqual(actions(), ['claim']);
});

test('a review keeps its place when the rival asks for a rematch', async () => {
  const moves = ['A1', 'B3', 'C4', 'C1'];
  const over = scene([], { phase: 'over', toAct: null, boards: [1, 2, 3].map(() => board(moves, 'red')) });
  page.receive(over);
  page.press('red', 'review');
  await answer({ review: over.boards.map(() => moves.map(() => ({ verdict: 'kept', better: null, text: '' }))) });
  page.press('red', 'following');
  page.receive({ ...over });
  assert.deepEqual([rows(), state.lift], [[0, 3, 5], { row: 1, slots: [0, 1, 2] }]);
});

test('a duel counts down, keeps its lift private, and drops it when the bot is quicker', async () => {
  const duel = (step, phase, changes) => scene([], { duel: true, step, phase, boards: [], toAct: null, ...changes });
  page.receive(duel(0, 'preparing'));
  await pass(1700);
  assert.deepEqual(actions(), []);
  await pass(200);
  assert.deepEqual(actions(), ['shown']);

  page.receive(duel(1, 'racing', { nextRows: [1, 3, 5] }));
  page.setLifted(2, 0, true);
  page.receive(duel(1, 'racing', { nextRows: [1, 3, 5] }));
  assert.deepEqual(state.lift, { row: 2, slots: [0] });
  assert.deepEqual(actions(), ['shown', 'shown']);

  const first = { ...board([]), starter: 'blue', moves: [{ seat: 'blue', row: 2, count: 3, byFuse: false }] };
  page.receive(duel(2, 'playing', { boards: [first], toAct: 'red' }));
  await pass(0);
  assert.deepEqual([rows(), state.lift, state.acting], [[1, 3, 2], null, null]);
});

const race = (step, nextRows) => scene([], { duel: true, step, phase: 'racing', boards: [], toAct: null, nextRows });

test('a race that was dealt again while the page was away shows its new rows, and no old lift', () => {
  page.receive(race(1, [1, 3, 5]));
  page.setLifted(2, 0, true);
  page.receive(race(3, [2, 4, 7]));
  assert.deepEqual([rows(), state.lift], [[2, 4, 7], null]);
});

test('so does one that the rival has won meanwhile', () => {
  page.receive(race(1, [2, 4, 7]));
  page.receive(scene(['C2'], { duel: true, step: 4, seats: ['blue'] }));
  assert.deepEqual(rows(), [1, 3, 3]);
});

test('a hidden page starts neither a fuse nor a race until it is looked at', () => {
  for (const timed of [scene(['A1', 'B1'], { match: 'n', fuse: { millis: 12_000, leftMillis: null } }), race(1, [5])]) {
    sent.length = 0;
    page.setVisible(false);
    page.receive(timed);
    assert.deepEqual(actions(), timed.duel ? ['left'] : []);
    sent.length = 0;
    page.setVisible(true);
    page.setVisible(true);
    assert.deepEqual(actions(), ['shown']);
  }
});

test('taps that run on after a lost race lift nothing until they have stopped', async () => {
  page.receive({ ...race(1, [1, 3, 5]), seats: ['blue'] });
  page.setLifted(2, 0, true);
  page.receive(scene(['B1'], { duel: true, step: 2, seats: ['blue'] }));
  for (const slot of [1, 2, 3]) {
    await pass(400);
    page.setLifted(2, slot, true);
  }
  page.press('blue', 'take');
  assert.deepEqual([state.lift, actions()], [null, ['shown']]);
  assert.deepEqual(state.notice, { text: 'refusal.beaten', error: true, seat: 'blue' });
  await pass(700);
  page.setLifted(2, 0, true);
  assert.deepEqual(state.lift, { row: 2, slots: [0] });
});

test('a reload keeps the gap of lifted sticks that were taken meanwhile, and none of a move that was undone', () => {
  page.receive(scene(['A1', 'B1']));
  page.setLifted(2, 1, true);
  load();
  page.receive(scene(['A1', 'B1', 'C1', 'B1']));
  assert.deepEqual(standing(state.board, 2), [0, 2, 3, 4]);
  load();
  page.receive(scene(['A1', 'B1', 'C2', 'B1'], { step: 7 }));
  assert.deepEqual([standing(state.board, 2), state.lift], [[0, 1, 2], null]);
});

test('a reload replays no countdown', () => {
  for (const first of [scene([]), { ...race(0, null), match: 'n', phase: 'preparing' }]) {
    page.receive(first);
    load();
    page.receive(first);
    assert.deepEqual([state.acting, felt], [null, []]);
  }
});

test('a page that wakes asks for its clocks again', () => {
  page.receive(scene(['A1', 'B1'], { fuse: { millis: 12_000, leftMillis: 11_000 } }));
  page.setVisible(false);
  page.setVisible(true);
  assert.deepEqual(
    sent.map(({ type, match }) => [type, match]),
    [['open', 'm']],
  );
});
