import assert from 'node:assert/strict';
import { test } from 'node:test';
import { trickFor } from '../../main/resources/laststick/web/page/home/trick.js';

const paired = (rows) => rows.reduce((odd, row) => odd ^ row, 0) === 0;
const oddSingles = (rows) => rows.every((row) => row <= 1) && !paired(rows);
const bigRows = (rows) => rows.filter((row) => row > 1).length;

/** What a reader does after each step, who until then knew `player`. */
const READING = {
  'lesson.copy.text': (player) => player,
  'table.trick.fours.text': (player) => ({ ...player, count: (row) => row % 4 }),
  'lesson.pairs.text': (player) => ({ ...player, aim: () => paired }),
  'table.trick.small_pairs.text': (player) => ({ ...player, aim: () => paired }),
  'lesson.switch.text': (player) => ({ ...player, aim: (rows) => (bigRows(rows) <= 1 ? oddSingles : paired) }),
  'table.trick.small_switch.text': (player) => READING['lesson.switch.text'](player),
  'table.trick.no_switch.text': (player) => player,
  'table.trick.token.text': (player) => ({ ...player, passesBack: true }),
};

for (const last of ['loses', 'wins']) {
  for (const take of ['row', 'three']) {
    for (const pass of ['on', 'off']) {
      test(`the trick wins whatever can be won with last=${last} take=${take} pass=${pass}`, () =>
        check(last, take, pass));
    }
  }
}

function check(last, take, pass) {
  const reader = trickFor({ last, take, pass }).reduce((player, { text }) => READING[text](player), {
    count: (row) => row,
  });
  const takes = (rows) =>
    rows.flatMap((row, at) =>
      Array.from({ length: take === 'three' ? Math.min(row, 3) : row }, (_, n) => rows.with(at, row - n - 1)),
    );
  const known = new Map();
  function wins(rows, mine, theirs) {
    if (!rows.some(Boolean)) return last === 'loses';
    const key = `${rows} ${mine} ${theirs}`;
    if (!known.has(key))
      known.set(key, takes(rows).some((left) => !wins(left, theirs, mine)) || (mine && !wins(rows, theirs, false)));
    return known.get(key);
  }
  const token = pass === 'on';
  for (let n = 1; n < 8 ** 3; n++) {
    const rows = [n % 8, (n >> 3) % 8, n >> 6];
    for (const [mine, theirs] of [
      [token, token],
      [token, false],
      [false, false],
    ]) {
      if (!wins(rows, mine, theirs)) continue;
      const moves = takes(rows).filter((left) => reader.aim(rows.map(reader.count))(left.map(reader.count)));
      const passWins = reader.passesBack && mine && !theirs && !wins(rows, false, false);
      assert.ok(
        moves.length > 0 ? moves.every((left) => !wins(left, theirs, mine)) : passWins,
        `${rows} ${mine} ${theirs}`,
      );
    }
  }
}
