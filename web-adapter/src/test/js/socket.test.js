import assert from 'node:assert/strict';
import { afterEach, beforeEach, mock, test } from 'node:test';
import { connect } from '../../main/resources/laststick/web/page/shared/socket.js';

let sockets, connection, receive;

class FakeSocket {
  sent = [];
  constructor() {
    sockets.push(this);
  }
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
  say(message) {
    this.onmessage({ data: JSON.stringify(message) });
  }
  admit() {
    this.onopen();
    this.say({ type: 'home' });
  }
}

beforeEach(() => {
  sockets = [];
  globalThis.WebSocket = FakeSocket;
  mock.timers.enable({ apis: ['setTimeout', 'setInterval'] });
  receive = () => {};
  connection = connect('ws://127.0.0.1/socket', {
    hello: () => ({ type: 'hello' }),
    admits: ({ type }) => type === 'home',
    receive: (message) => receive(message),
    lost() {},
  });
});
afterEach(() => mock.reset());

function wait(seconds) {
  for (let second = 0; second < seconds; second++) mock.timers.tick(1000);
}

test('a request is sent again with the same id until it is answered', async () => {
  sockets[0].admit();
  const answer = connection.request({ type: 'open', match: 'm' });
  sockets[0].onclose();
  wait(1);
  sockets[1].admit();
  assert.deepEqual(sockets[1].sent, sockets[0].sent);

  sockets[1].say({ type: 'answer', id: sockets[0].sent[1].id, done: true });
  assert.equal((await answer).done, true);
  sockets[1].onclose();
  wait(1);
  sockets[2].admit();
  assert.deepEqual(sockets[2].sent, [{ type: 'hello' }]);
});

test('an answer waits until the screen that came before it has loaded', async () => {
  const heard = [];
  let loaded;
  receive = ({ type }) => (type === 'home' ? new Promise((resolve) => (loaded = resolve)) : heard.push(type));
  sockets[0].admit();
  const answer = connection.request({ type: 'open', match: '' }).then(() => heard.push('resolved'));
  sockets[0].say({ type: 'notice' });
  sockets[0].say({ type: 'answer', id: sockets[0].sent[1].id, done: true });
  await new Promise(setImmediate);
  assert.deepEqual(heard, []);
  loaded();
  await answer;
  assert.equal(heard[0], 'notice');
});

test('a connection that goes silent is replaced', () => {
  sockets[0].admit();
  wait(24);
  assert.deepEqual([sockets.length, sockets[0].sent.at(-1)], [1, { type: 'ping' }]);
  wait(2);
  assert.equal(sockets.length, 2);
});

for (const retry of [true, false]) {
  test(`after a refusal the page ${retry ? 'tries again if it may' : 'stays away if it must'}`, () => {
    sockets[0].say({ type: 'denied', text: '', retry });
    sockets[0].onclose();
    wait(5);
    assert.equal(sockets.length, retry ? 2 : 1);
  });
}
