import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layOut } from '../../main/resources/laststick/web/page/game/layout.js';

test('every stick has a target of 24 px, and the rows scroll only if they must, from a small phone to a desktop', () => {
  for (const [width, height] of [
    [270, 220],
    [230, 200],
    [360, 520],
    [650, 620],
  ]) {
    for (let count = 1; count <= 5; count++) {
      for (let longest = 1; longest <= 21; longest++) {
        const rows = Array.from({ length: count }, (_, row) => Math.max(1, longest - row * 3));
        const { slotWidth, lineHeight, scrolls, columns } = layOut(rows, width, height, 160);
        const lines = rows.reduce((sum, sticks, row) => sum + Math.ceil(sticks / columns[row]), 0);
        const board = `${rows} in ${width} by ${height}`;
        const fewestLines = rows.reduce((sum, sticks) => sum + Math.ceil(sticks / Math.floor(width / 24)), 0);
        assert.ok(Math.max(...columns) * slotWidth < width + 0.01 && Math.min(slotWidth, lineHeight) >= 24, board);
        assert.equal(scrolls, lines * lineHeight > height + 0.01, board);
        assert.equal(scrolls, fewestLines * 24 > height, board);
      }
    }
  }
});

test('21 sticks wrap to three lines on a phone, and the classic rows never wrap', () => {
  assert.deepEqual(layOut([21], 270, 300, 120).columns, [7]);
  assert.deepEqual(layOut([1, 3, 5, 7], 200, 900, 120).columns, [1, 3, 5, 7]);
});
