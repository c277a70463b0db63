// Remembers through a reload what only this page knows of a match: which of a row's sticks are gone or lifted.

import { sticksOf } from './state.js';

/** @import { Scene } from '../protocol.js' */
/** @import { ShownBoard, State, Sticks } from './state.js' */

/** @typedef {{match: string, step: number, board: ShownBoard | null, lift: Sticks | null}} Seen */
/** @typedef {{read: () => string | null, write: (text: string) => void}} Shelf */
/** @typedef {ReturnType<typeof createMemory>} Memory */

const KEY = 'last-stick-boards';
const MOST_MATCHES = 5;

/** A framed page may be refused storage, but its window's name outlasts a reload too. @type {Shelf} */
export const tabShelf = {
  read() {
    if (window.name.startsWith(KEY)) return window.name.slice(KEY.length);
    return sessionStorage.getItem(KEY);
  },
  write(text) {
    try {
      sessionStorage.setItem(KEY, text);
      if (window.name.startsWith(KEY)) window.name = '';
    } catch {
      window.name = KEY + text;
    }
  },
};

/** @param {Shelf} shelf */
export function createMemory(shelf) {
  let written = '[]';
  try {
    written = JSON.stringify([...JSON.parse(shelf.read() ?? '[]')]);
  } catch (error) {
    console.info('What this tab showed before could not be read.', error);
  }
  /** @returns {Seen[]} The latest first. */
  const all = () => JSON.parse(written);

  return {
    /** @param {State} state */
    note({ scene, board, lift, review }) {
      if (!scene || review) return;
      const others = all().filter(({ match }) => match !== scene.id);
      const text = JSON.stringify(
        [{ match: scene.id, step: scene.step, board, lift }, ...others].slice(0, MOST_MATCHES),
      );
      if (text !== written) shelf.write((written = text));
    },
    /** @param {Scene} scene */
    recall: (scene) => all().find(({ match }) => match === scene.id),
  };
}

/**
 * The board with its gaps where they were seen, as far as its moves are still those.
 *
 * @param {Scene} scene @param {ShownBoard | null} board @param {Seen} seen @returns {Pick<State, 'board' | 'lift'>}
 */
export function asSeen(scene, board, seen) {
  if (!board || seen.board?.index !== board.index || seen.board.rows.join() !== board.rows.join()) {
    return { board, lift: null };
  }
  /** @type {ShownBoard} */
  const restored = { ...board, moves: [] };
  const picks = [...seen.board.moves, seen.lift];
  for (const move of board.moves) {
    const pick = picks.shift();
    const { row, slots } = sticksOf(restored, move, pick);
    if (row !== pick?.row || slots.length !== pick.slots.length) picks.length = 0;
    restored.moves.push({ ...move, row, slots });
  }
  return { board: restored, lift: seen.step === scene.step && picks.length === 1 ? seen.lift : null };
}
