// A party's sign-up: the seats as they fill, the invitation, and the host's buttons. The game's screen takes over at Start.

import { asClock, now } from '../shared/clock.js';
import { copy, create, find, setAttributes, setChildCount, setClasses, setText } from '../shared/dom.js';
import { createInviteLink } from '../shared/invite-link.js';
import { loadMarkup } from '../shared/markup.js';
import { NOTICE_MILLIS } from '../shared/session.js';
import { setEnabled } from '../shared/settle.js';
import { sounds } from '../shared/sound.js';
import { say, splitName } from '../shared/words.js';

/**
 * Comes in place of a party's Game until it starts, and again whenever it changes.
 *
 * @typedef {object} Signup
 * @property {'signup'} type
 * @property {string} id
 * @property {object} party
 * @property {string} party.title
 * @property {string} party.rules Empty once there is a score.
 * @property {string} party.score The wins so far, if this party follows another.
 * @property {SignupSeat[]} party.seats Those that are taken.
 * @property {number} party.most How many there are. 0 once it is closed.
 * @property {string} party.note What it waits for, or why it is closed.
 * @property {number | null} party.leftMillis
 * @property {('leave' | 'cancel' | 'bot' | 'start')[]} party.actions What the viewer may do now.
 * @property {import('../shared/invite-link.js').InviteLink | null} link For those in a party that was begun at the table.
 */
/** @typedef {{name: string, own: boolean, host: boolean, removal: string | null}} SignupSeat */

/**
 * `signup` does one of the actions, or a seat's `removal`. `party` asks for the party that follows a finished one.
 *
 * @typedef {{type: 'signup', match: string, text: string} | {type: 'party', match: string}} PartyRequest
 */

/** @type {import('../router.js').CreateScreen} */
export async function createScreen(session, preload) {
  const [root, link] = await Promise.all([
    loadMarkup(import.meta.url, 'party.html', 'party.css'),
    createInviteLink(session),
  ]);
  find('.signup-link', root).append(link.root);
  preload('game');

  /** @type {Signup | null} */
  let shown = null;
  let receivedAt = 0;
  /** @type {{action: string} | null} What has been pressed once, and waits for a second press. */
  let armed = null;

  /** @param {Signup} message */
  function signup(message) {
    if (shown?.id === message.id && message.party.seats.length > shown.party.seats.length) sounds.tune(7, 12);
    shown = message;
    receivedAt = now();
    if (message.link) link.draw(message.link);
  }

  /** @param {HTMLElement} button @param {string} action @param {string} [question] With one, it takes two presses. */
  function wire(button, action, question) {
    const isArmed = armed?.action === action;
    setClasses(button, { armed: isArmed });
    setAttributes(button, { 'data-meaning': `${action} ${isArmed}` });
    button.onclick = () => {
      if (!shown || button.matches('[data-off]')) return;
      const asked = (armed = question && !isArmed ? { action } : null);
      if (!asked) return void session.ask({ type: 'signup', match: shown.id, text: action });
      setTimeout(() => {
        if (armed === asked) armed = null;
        session.draw();
      }, NOTICE_MILLIS);
      session.notify(question ?? null, { millis: NOTICE_MILLIS });
    };
  }

  /** @param {HTMLElement} element @param {number} index @param {SignupSeat | undefined} seat */
  function drawSeat(element, index, seat) {
    const { mark, name, visitor } = splitName(seat?.name ?? '');
    const roles = [seat?.own && say('table.party.you'), seat?.host && say('table.party.host'), visitor];
    setAttributes(element, { 'data-seat': seat ? index : null });
    setClasses(element, { own: seat?.own });
    setText(find('i', element), mark);
    setText(find('b', element), name);
    setText(find('small', element), seat ? roles.filter(Boolean).join(' · ') : say('table.party.free'));
    const button = find('button', element);
    button.hidden = !seat?.removal;
    setAttributes(button, { 'aria-label': say('table.party.remove', name) });
    // A bot is soon added again.
    const question = seat?.removal === 'remove bot' ? undefined : say('table.party.remove_again', name);
    wire(button, seat?.removal ?? '', question);
  }

  function draw() {
    if (!shown) return;
    const { title, rules, score, seats, most, note, actions } = shown.party;
    setText(find('h1', root), title);
    setChildCount(find('.signup-seats', root), most, () => copy('signup-seat')).forEach((element, index) =>
      drawSeat(element, index, seats[index]),
    );
    drawScore(find('.signup-score', root), score);
    find('.signup-link', root).hidden = !shown.link;
    find('.signup-rules', root).hidden = !rules;
    setText(find('.signup-rules', root), rules);
    setText(find('.signup-note [role=status]', root), note);
    const questions = { leave: say('table.party.leave_again'), cancel: say('table.party.cancel_again') };
    for (const action of /** @type {const} */ (['leave', 'cancel', 'bot', 'start'])) {
      const button = find(`.signup-buttons [name=${action}]`, root);
      // The host's buttons keep their places while they cannot be used.
      button.hidden = !actions.includes(action) && !actions.includes('cancel');
      setEnabled(button, actions.includes(action));
      wire(button, action, Reflect.get(questions, action));
    }
    find('[name=home]', root).hidden = actions.length > 0;
  }

  return {
    root,
    on: { signup },
    draw,
    trail: () => (shown ? [shown.id] : []),
    leave: () => void (shown = armed = null),
    tick() {
      const left = shown?.party.leftMillis ?? null;
      const text = left === null ? '' : say('table.party.time', asClock(left - (now() - receivedAt)));
      setText(find('.signup-note [role=timer]', root), text);
    },
  };
}

/** Its lines break between players, so that a name keeps its mark and its wins. @param {HTMLElement} line @param {string} score */
function drawScore(line, score) {
  line.hidden = !score;
  const players = score.split(' · ');
  setChildCount(line, players.length, () => create('span', '')).forEach((each, index) =>
    setText(each, players[index] ?? ''),
  );
}
