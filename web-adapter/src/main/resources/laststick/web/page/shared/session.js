// What every screen shares: the way to the server, and the notice. Nothing here touches the document.

/** @import { Answer, Request, Seat } from '../protocol.js' */

/** @typedef {ReturnType<typeof createSession>} Session */
/** @typedef {{text: string, error: boolean, seat: Seat | null}} Notice With no `seat` it is for everybody. */

export const NOTICE_MILLIS = 5000;

/** @param {(request: Request) => Promise<Answer>} request @param {() => void} draw @param {() => void} drawSoon Draws before the next frame. @param {() => void} signalRefusal */
export function createSession(request, draw, drawSoon, signalRefusal) {
  const session = {
    connected: false,
    /** How often the server has let the page in. */
    connections: 0,
    /** Whether a press is waiting for its answer. */
    waiting: false,
    /** Whether anyone can see the page. */
    visible: true,
    /** Whether the page is signed in, as a member or a visitor. */
    hasHome: false,
    /** The trail of the screen before this one, for those that can be opened from several. */
    cameFrom: /** @type {string[]} */ ([]),
    notice: /** @type {Notice | null} */ (null),
    request,
    draw,
    drawSoon,
    admit() {
      if (!session.connected) session.connections++;
      session.connected = true;
    },
    /** @param {string | null} text @param {{error?: boolean, millis?: number, seat?: Seat | null}} [how] With no `millis` it stays. */
    notify(text, { error = false, millis, seat = null } = {}) {
      const notice = (session.notice = text ? { text, error, seat } : null);
      if (millis) setTimeout(() => session.notice === notice && session.notify(null), millis);
      drawSoon();
    },
    /** @param {string | null} text @param {Seat | null} seat */
    refuse(text, seat) {
      signalRefusal();
      session.notify(text, { error: true, millis: NOTICE_MILLIS, seat });
    },
    /** Sends a press, unless another is still waiting for its answer. @param {Request} message */
    async ask(message, keepsNotice = () => false) {
      if (session.waiting) return null;
      session.waiting = true;
      draw();
      const answer = await request(message);
      session.waiting = false;
      const seat = 'seat' in message ? message.seat : null;
      if (!answer.done) session.refuse(answer.text, seat);
      else if (answer.text || !keepsNotice()) session.notify(answer.text, { seat });
      else drawSoon();
      return answer;
    },
    /** @param {string} place A match's id, or empty for Home. @returns {Promise<unknown>} */
    open: (place) => session.ask({ type: 'open', match: place }),
  };
  return session;
}
