// One lesson: its text, its position to solve, and why an answer was right or wrong.

import { effects } from '../game/effects.js';
import { letter, sticksOf } from '../game/state.js';
import { find, setAttributes, setLines, setText } from '../shared/dom.js';
import { loadMarkup } from '../shared/markup.js';
import { setEnabled } from '../shared/settle.js';
import { sounds } from '../shared/sound.js';
import { say } from '../shared/words.js';
import { createHand } from '../solo/hand.js';
import { drawGroups } from './groups.js';

/** @import { ShownBoard } from '../game/state.js' */
/** @import { Scene } from '../protocol.js' */
/** @import { Exercise, Lesson } from '../solo/protocol.js' */

/** The sticks first lie as they are for this long, so that they are seen to group. */
const BEFORE_GROUPING_MILLIS = 550;

/** @type {import('../router.js').CreateScreen} */
export async function createScreen(session) {
  const root = await loadMarkup(
    import.meta.url,
    'lesson.html',
    '../game/board.css',
    '../game/player-panel.css',
    '../game/effects.css',
    '../solo/solo.css',
    'lesson.css',
  );
  const part = (/** @type {string} */ name) => find(`.lesson-${name}`, root);
  const token = find('.token', root);
  const hand = createHand(root, session, ({ row, slots }) => answerWith(`${letter(row)}${slots.length}`));
  /** @type {Exercise | null} */
  let exercise = null;
  let grouped = false;
  /** Whether the learner has switched the groups on, which holds for the lessons that follow. */
  let wanted = false;
  let missed = false;
  let grouping = 0;

  const answerWith = (/** @type {string} */ action) =>
    session.ask({ type: 'rung', text: exercise?.code ?? '', action });
  token.onclick = () => exercise?.answer || answerWith('pass');
  part('group').onclick = () => exercise?.groups && setGrouped((wanted = !grouped));
  part('onward').onclick = () =>
    exercise?.answer?.right ? session.ask({ type: 'rung', text: '' }) : session.open(`learn-${exercise?.code}`);
  new ResizeObserver(() => exercise && draw()).observe(find('.solo-board', root));

  /** @param {boolean} on */
  function setGrouped(on) {
    clearTimeout(grouping);
    if (on && !grouped) sounds.clack();
    grouped = on;
    session.draw();
  }

  /** @param {Lesson} message */
  function receive({ exercise: now }) {
    const [before, { answer, groups, rows }] = [exercise, now];
    const sameLesson = before?.code === now.code;
    exercise = now;
    // A reconnect brings the same again.
    if (sameLesson && before.answer?.code === answer?.code) return;
    missed = answer ? !answer.right : sameLesson && missed;

    /** @type {ShownBoard} */
    const board = { index: 0, rows, moves: [], opened: true, decided: false };
    if (answer)
      board.moves.push({ ...answer.pick, ...sticksOf(board, answer.pick, hand.state.lift), seat: 0, byFuse: false });
    Object.assign(hand.state, { scene: sceneOf(now), board, lift: null });

    const groupsNow = groups !== null && (groups.unasked || wanted);
    const atOnce = (sameLesson && grouped) || matchMedia('(prefers-reduced-motion: reduce)').matches;
    clearTimeout(grouping);
    grouped = groupsNow && atOnce;
    if (groupsNow && !atOnce) grouping = setTimeout(setGrouped, BEFORE_GROUPING_MILLIS, true);
    session.draw();
    part('text').scrollTop = 0;
    if (answer && sameLesson) effects.result(answer.right, false);
  }

  function draw() {
    if (!exercise) return;
    const { title, standing, text, ask, tip, answer, groups } = exercise;
    const reasons = answer && [answer.verdict, ...answer.lines, ...(answer.right ? [standing] : [])];
    setAttributes(root, { 'data-answer': answer && (answer.right ? 'right' : 'wrong') });
    setText(find('h1', root), title);
    setLines(part('text'), reasons ?? [...text.split('\n\n'), standing]);
    setText(part('ask'), answer?.right ? '' : missed ? tip : ask);
    setText(part('spoken'), grouped && groups ? groups.spoken : '');
    part('group').hidden = !groups;
    setAttributes(part('group'), { 'aria-pressed': grouped });
    setText(part('onward'), say(answer?.right ? 'button.next' : 'button.again'));
    part('onward').hidden = !answer;
    find('.take', root).hidden = Boolean(answer);
    token.hidden = !exercise.token;
    setAttributes(token, { 'data-token': answer?.pick.count === 0 ? 'spent' : 'held' });
    setEnabled(token, !answer);
    hand.draw();
    if (hand.state.board) drawGroups(root, hand.state.board, groups, grouped);
  }

  return {
    root,
    on: { lesson: receive },
    draw,
    trail: () =>
      exercise ? ['learn', `learn-${exercise.code}${exercise.answer ? `-${exercise.answer.code}` : ''}`] : [],
    leave() {
      clearTimeout(grouping);
      hand.leave();
      exercise = null;
    },
  };
}

/** As much of a scene as the board and the fingers look at. @param {Exercise} exercise */
function sceneOf({ code, answer }) {
  const turn = { mover: 0, lift: null, hint: null, fuse: null, limitMillis: null };
  return /** @type {Scene} */ ({ id: code, step: answer ? 1 : 0, stage: answer ? 'over' : 'playing', own: [0], turn });
}
