// A run of the rush: one position after another against the clock, and the result.

import { effects } from '../game/effects.js';
import { latestBoard, letter, turnOf } from '../game/state.js';
import { asClock, now } from '../shared/clock.js';
import { create, find, setAttributes, setChildCount, setClasses, setText, setVariables } from '../shared/dom.js';
import { loadMarkup } from '../shared/markup.js';
import { signalRefusal, sounds, vibrate } from '../shared/sound.js';
import { say } from '../shared/words.js';
import { createHand } from '../solo/hand.js';
import { drawResult } from './result.js';

/** @import { Progress, Run } from '../solo/protocol.js' */

const URGENT_SECONDS = 10;
const TICKING_SECONDS = 5;

/** @type {import('../router.js').CreateScreen} */
export async function createScreen(session) {
  const root = await loadMarkup(
    import.meta.url,
    'run.html',
    '../game/board.css',
    '../game/player-panel.css',
    '../game/effects.css',
    '../solo/solo.css',
    'run.css',
  );
  const part = (/** @type {string} */ name) => find(`.run-${name}`, root);
  const hand = createHand(root, session, ({ row, slots }) => {
    if (run) void session.ask({ ...act(run, 'take'), row, count: slots.length });
  });
  /** @type {Run | null} */
  let run = null;
  let receivedAt = 0;
  let lastShown = '';
  let lastSeconds = 0;
  part('again').onclick = () => session.ask({ type: 'rush' });
  part('dare').onclick = () => run && session.ask({ type: 'dare', match: run.scene.id, step: run.scene.step });
  part('share').onclick = () => session.open(run?.progress.result?.share ?? '');

  /** @param {Run} message */
  function receive(message) {
    const [before, { scene, progress }] = [run, message];
    const moved = turnOf(before?.scene ?? null) !== turnOf(scene);
    [run, receivedAt] = [message, now()];
    const board = latestBoard(scene);
    // Each position is laid afresh, even if an earlier one had the same rows.
    Object.assign(hand.state, { scene, board: board && { ...board, index: scene.step } });
    if (moved || !board) hand.state.lift = null;
    if (moved) session.notice = null;
    if (moved) drawResult(part('result'), progress);
    session.draw();
    if (before && moved) react(before.progress, progress);
    reportShown();
  }

  /** @param {Progress} before @param {Progress} progress */
  function react(before, { solved, misses, result }) {
    if (result) return effects.result(result.isRecord || misses === 0, result.isRecord);
    const right = solved > before.solved;
    if (!right && misses <= before.misses) return;
    if (right) {
      sounds.tune(solved % 8, (solved % 8) + 7);
      vibrate('light');
    } else {
      signalRefusal();
    }
    root.removeAttribute('data-flash');
    // Reading the layout lets the same animation run again.
    void root.offsetWidth;
    root.dataset.flash = right ? 'right' : 'wrong';
  }

  /** Asks for the rows, or says that they show. Either starts the time, so a hidden page must not. */
  function reportShown() {
    const turn = run && `${session.connections} ${turnOf(run.scene)} ${run.scene.stage}`;
    if (!run || !turn || run.progress.result || !session.visible || lastShown === turn) return;
    lastShown = turn;
    void session.request(act(run, 'shown'));
  }

  function draw() {
    if (!run) return;
    const { scene, progress } = run;
    const { result, last, lives, misses } = progress;
    setClasses(root, { 'run-over': result });
    setText(find('h1', root), `${scene.caption.title} · ${scene.caption.heading}`);
    setText(part('score'), result ? '' : progress.score);
    setAttributes(part('lives'), { 'aria-label': say('table.rush.lives', lives - misses) });
    setChildCount(part('lives'), lives, () => create('span', '', create('i', 'match'), create('i', 'flame'))).forEach(
      (life, index) => find('.match', life).classList.toggle('burnt', index >= lives - misses),
    );
    setText(part('verdict'), result ? '' : (last?.text ?? say('legend.loses')));
    setText(part('ask'), result ? '' : progress.ask);
    const rows = scene.boards[0]?.rows.map((sticks, row) => say('table.row', letter(row), sticks)) ?? [];
    setText(
      part('spoken'),
      result ? `${result.ending} ${progress.score}. ${result.best} ${result.versus}` : rows.join('. '),
    );
    setText(part('again'), scene.actions[0]?.label ?? '');
    for (const name of ['result', 'again', 'learn']) part(name).hidden = !result;
    find('.take', root).hidden = part('plate').hidden = Boolean(result);
    hand.draw();
  }

  function tick() {
    const fuse = run?.scene.turn.fuse;
    if (!run || !fuse) return;
    const lit = fuse.leftMillis !== null;
    const burnt = lit ? now() - receivedAt : 0;
    const left = Math.max(0, Math.min(fuse.millis, fuse.leftMillis ?? Infinity) - burnt);
    const seconds = Math.ceil(left / 1000);
    setVariables(find('.fuse', root), { left: left / run.progress.totalMillis });
    setClasses(find('.fuse', root), { lit });
    setClasses(part('clock'), { 'run-urgent': seconds <= URGENT_SECONDS });
    setText(part('clock'), asClock(left));
    if (lit && seconds && seconds !== lastSeconds && seconds <= TICKING_SECONDS) sounds.tick(12 - seconds);
    lastSeconds = seconds;
  }

  return {
    root,
    on: { run: receive },
    draw,
    tick,
    trail: () => (run ? [run.scene.id] : []),
    visibilityChanged() {
      // A scene that came while the phone slept is read only now, so its clock is behind.
      if (session.visible && run && !run.progress.result) void session.request({ type: 'open', match: run.scene.id });
    },
    leave() {
      hand.leave();
      [run, lastShown] = [null, ''];
      root.removeAttribute('data-flash');
    },
    isInUse: () => session.connected && Boolean(run && !run.progress.result),
  };
}

/** @param {Run} run @param {string} action @returns {import('../protocol.js').Act} */
const act = ({ scene }, action) => ({ type: 'act', match: scene.id, step: scene.step, seat: 0, action });
