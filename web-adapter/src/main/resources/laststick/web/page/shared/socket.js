// Keeps one WebSocket to the server open, and sees each request through to its answer.

/** @import { Answer, FromPage, FromServer, Hello, Request } from '../protocol.js' */

const PING_MILLIS = 15_000;
/** How long the server may stay silent after anything was sent, before the connection counts as dead. */
const SILENCE_MILLIS = 10_000;
const FIRST_RETRY_MILLIS = 250;
const LONGEST_RETRY_MILLIS = 4000;

/**
 * @param {string} address
 * @param {object} page
 * @param {() => Hello} page.hello
 * @param {(message: FromServer) => boolean} page.admits Whether the server has let the page in by this message.
 * @param {(message: FromServer) => unknown} page.receive All that follows waits for its promise.
 * @param {() => void} page.lost
 */
export function connect(address, { hello, admits, receive, lost }) {
  /** @type {Map<string, {message: FromPage, resolve: (answer: Answer) => void}>} */
  const unanswered = new Map();
  /** @type {WebSocket | null} */
  let socket = null;
  let admitted = false;
  let refused = false;
  let retryMillis = FIRST_RETRY_MILLIS;
  let retry = 0;
  let watchdog = 0;
  /** @type {Promise<unknown>} */
  let handled = Promise.resolve();
  const inOrder = (/** @type {() => unknown} */ task) => (handled = handled.then(task).catch(console.error));

  function open() {
    if (socket || refused) return;
    clearTimeout(retry);
    socket = new WebSocket(address);
    socket.onopen = () => send(hello());
    socket.onmessage = (event) => read(JSON.parse(event.data));
    socket.onclose = drop;
    watchdog = setTimeout(drop, SILENCE_MILLIS);
  }

  function drop() {
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
    admitted = false;
    clearWatchdog();
    // The spread keeps all the pages of a restarted server from coming back at the same moment.
    retry = setTimeout(open, retryMillis * (0.5 + Math.random() / 2));
    retryMillis = Math.min(retryMillis * 2, LONGEST_RETRY_MILLIS);
    inOrder(lost);
  }

  function clearWatchdog() {
    clearTimeout(watchdog);
    watchdog = 0;
  }

  /** @param {FromPage} message */
  function send(message) {
    socket?.send(JSON.stringify(message));
    watchdog ||= setTimeout(drop, SILENCE_MILLIS);
  }

  /** @param {FromServer} message */
  function read(message) {
    if (message.type !== 'words' && message.type !== 'outdated') clearWatchdog();
    if (message.type === 'answer') {
      const request = unanswered.get(message.id);
      inOrder(() => request?.resolve(message));
      unanswered.delete(message.id);
    } else if (message.type === 'denied') {
      refused = !message.retry;
      retryMillis = LONGEST_RETRY_MILLIS;
    } else if (!admitted && admits(message)) {
      admitted = true;
      retryMillis = FIRST_RETRY_MILLIS;
      unanswered.forEach((request) => send(request.message));
    }
    inOrder(() => receive(message));
  }

  /** Tries the connection now, as when the phone wakes up. */
  const check = () => (admitted ? send({ type: 'ping' }) : open());

  setInterval(() => admitted && check(), PING_MILLIS);
  open();
  return {
    check,
    busy: () => unanswered.size > 0,
    /** @param {Request} request @returns {Promise<Answer>} */
    request(request) {
      const id = crypto.getRandomValues(new Uint32Array(3)).join('-');
      const message = { ...request, id };
      if (admitted) send(message);
      return new Promise((resolve) => unanswered.set(id, { message, resolve }));
    },
  };
}
