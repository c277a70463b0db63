// Runs before the table's page, for TableFitsTest. It puts the page into each stage of a match, by the page's own drawing
// code and on top of what the server really sent, and measures what a player would see.

const heard = {};
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener('message', ({ data }) => (heard[JSON.parse(data).type] = JSON.parse(data)));
  }
};

/** @param lines The language's whole file. @param realScene Any scene of the server's, as JSON. */
async function prepare(lines, realScene) {
  const modules = ['game/board', 'game/heading', 'game/draw', 'game/player-panel', 'game/state', 'shared/messages', 'shared/preferences', 'shared/words'];
  const { fitBoard, fitHeading, drawGame, drawClocks, initialState, boardAt, drawMessages, preferences, useWords, say } = Object.assign(
    {},
    ...(await Promise.all(modules.map((name) => import(new URL(`${name}.js`, location.href))))),
  );
  preferences.facing = true;
  // Painting takes most of the time and moves nothing.
  const unpainted = new CSSStyleSheet();
  unpainted.replaceSync(
    'body::before { display: none } *, ::before, ::after { filter: none !important; box-shadow: none !important }',
  );
  window.paint = (on) => (document.adoptedStyleSheets = on ? [] : [unpainted]);
  paint(false);
  const line = (...values) => {
    useWords({ ...heard.words, lines });
    const text = say(...values);
    useWords(heard.words);
    return text;
  };
  const [red, blue] = ['Wolfgang Maximilian…', 'Александра Щербаков…'];
  const [RED, BLUE] = [0, 1];
  /** Each code's role, and its label's key if that differs. */
  const ACTIONS = {
    pass: ['pass'],
    resign: ['resign'],
    claim: ['claim'],
    review: ['review'],
    undo: ['aid'],
    hint: ['aid'],
    ready: ['main'],
    first: ['main', 'i_start'],
    second: ['main', 'rival_starts'],
    rematch: ['minor'],
    easier: ['minor'],
    next: ['main', 'next_level'],
    duel: ['main'],
  };
  const usual = [line('rule.last.loses'), line('rule.boards.3'), line('heading.board', 2)];
  const RULES = {
    classic: { rows: [1, 3, 5, 7], rules: usual },
    five: {
      rows: [7, 6, 7, 5, 7],
      title: 'The Great Winter Championship of Hamburg',
      boardsToWin: 3,
      rules: [
        ...usual,
        ...['rows.random', 'take.three', 'fuse.number'].map((key) => line(`rule.${key}`, 60)),
        line('heading.starts.me', red),
        line('heading.rated'),
      ],
    },
    long: { rows: [21], rules: [...usual, line('rule.rows.number', 21), line('rule.take.three')] },
    most: { rows: [21, 21, 21, 21, 21], rules: [...usual, line('rule.rows.number', '21-21-21-21-21')] },
  };

  function stages({ rows, rules, title = '', boardsToWin = 2 }) {
    const base = JSON.parse(realScene);
    const move = (seat, row, count) => ({ seat, row, count, byFuse: false });
    const board = (moves, winner = null) => ({
      rows,
      tokens: [RED, BLUE],
      starter: BLUE,
      moves,
      winner,
    });
    const won = (winner) =>
      board(
        rows.map((count, row) => move(row % 2 ? RED : BLUE, row, count)),
        winner,
      );
    const action = (code, ...seats) => {
      const [role, key = code] = ACTIONS[code];
      return { code, role, seats, label: line(`button.${key}`, 20) };
    };
    const players = (offers, level = null, rivals = []) => ({
      seats: [
        { name: red, level: null, agreed: false },
        { name: level ? 'Bot' : blue, level, agreed: false },
      ],
      actions: [...new Set([...offers, ...rivals])].map((code) =>
        action(code, ...[RED, BLUE].filter((seat) => [offers, rivals][seat].includes(code))),
      ),
    });
    const at = (changes, more = {}) => {
      const { mover = RED, fuse = { millis: 60000, leftMillis: null }, notes = [], duel = false } = changes;
      const outcome = line('result.score', [red, blue][changes.winner], boardsToWin, 0);
      const scene = {
        ...base,
        id: rows.join(),
        own: [RED],
        stage: 'playing',
        rules: { ...base.rules, boardsToWin, duel },
        turn: { ...base.turn, mover, fuse },
        caption: { title, heading: rules.join(' · '), notes, outcome },
        boards: [board([move(BLUE, rows.length - 1, 1)])],
        ...changes,
        ...(changes.players ?? players(['pass', 'resign'])),
      };
      const index = scene.boards.length - (scene.nextRows ? 0 : 1);
      return { scene, board: boardAt(scene, index, Infinity), ...more };
    };
    const bot = (...offers) => players(offers, line('level.perfect'));
    const over = (winner) => ({
      stage: 'over',
      mover: null,
      fuse: null,
      winner,
      boards: Array(boardsToWin).fill(won(winner)),
    });
    const two = { own: [RED, BLUE], mover: BLUE, players: players(['resign'], null, ['pass', 'resign']) };
    const choosing = { stage: 'choosing', boards: [won(BLUE)], nextRows: rows };
    const duel = { duel: true, mover: null, fuse: null, boards: [] };
    const review = at(over(RED));
    const verdict = `${line('review.threw', blue, 'A1')}\n${line('review.better', 'B2')}`;
    const notice = (text, seat) => ({ notice: { text, error: false, seat } });
    const party = (places) => ({
      seats: [...'🔴🔷🟩💜🔺🌙'].map((mark, seat) => ({
        name: `${mark} ${seat % 2 ? blue : red}`,
        level: null,
        agreed: false,
        place: places[seat],
      })),
      actions: [{ code: 'leave', role: 'resign', seats: [RED], label: line('tournament.button.leave') }],
      caption: { title: line('party.title'), heading: line('heading.board', 2), notes: [], outcome: red },
    });
    return {
      party: at({ mover: 3, players: party([0, 0, 6, 0, 0, 0]), boards: [{ ...board([move(BLUE, 0, 1)]), tokens: [] }] }),
      playing: at({ players: bot('pass', 'resign', 'hint', 'undo') }),
      two: at(two),
      lifted: at({ players: bot('resign', 'hint', 'undo') }, { lift: { row: rows.length - 1, slots: [0, 1, 2] } }),
      ready: at({
        stage: 'gathering',
        mover: null,
        fuse: null,
        boards: [board([])],
        players: players(['ready', 'resign']),
      }),
      countdown: at({ boards: [board([])] }, { animation: { kind: 'countdown', seat: BLUE, count: 3 } }),
      claim: at({ mover: BLUE, players: players(['claim', 'resign']), notes: [line('turn.away', blue)] }),
      choosing: at({ ...choosing, players: players(['first', 'second', 'resign']) }),
      'two-choosing': at({ ...two, ...choosing, players: players(['resign'], null, ['first', 'second', 'resign']) }),
      'duel-ahead': at({ ...duel, stage: 'preparing', notes: [line('duel.how')] }, { board: null }),
      duel: at({ ...duel, stage: 'racing', nextRows: rows }),
      won: at({ ...over(RED), players: bot('review', 'rematch', 'next'), notes: [line('result.coins', 12)] }),
      lost: at({ ...over(BLUE), players: bot('review', 'rematch', 'easier') }),
      resigned: at({
        ...over(BLUE),
        boards: [board([])],
        players: players(['rematch', 'duel']),
        notes: [
          line('ending.resigned', red),
          `📈 ${blue} 1216 (+16) · ${red} 1184 (−16)`,
          line('rematch.wanted', blue),
        ],
      }),
      review: {
        ...review,
        board: boardAt(review.scene, 0, 0),
        review: {
          at: 0,
          steps: [{ board: 0, move: 0, verdict: 'threw', better: { row: 0, count: 1 }, text: verdict }],
        },
      },
      onlooker: at({ own: [], players: players([]) }),
      notice: at({}, notice(line('resign.again'), RED)),
      'far-notice': at({ ...two, mover: RED }, notice(line('resign.again'), BLUE)),
      offline: at({}, { connected: false }),
      home: {},
      'home-notice': notice(line('table.how'), null),
    };
  }

  const cases = Object.fromEntries(Object.entries(RULES).map(([name, rules]) => [name, stages(rules)]));
  window.show = (rules, stage) => {
    // One object stands in for the screen's state and for the session.
    const state = { ...initialState(), connected: true, ...cases[rules][stage] };
    const root = document.querySelector(state.scene ? '.game-screen' : '.home-screen');
    document.querySelectorAll('.screen').forEach((screen) => (screen.hidden = screen !== root));
    drawMessages(state, { root, trail: () => [] });
    drawGame(state, state, { closeReview() {} });
    // No frame passes here, so the page's observers of size do not run.
    fitHeading();
    fitBoard();
    drawClocks(state, state.connected);
    document.getAnimations().forEach((animation) => animation.cancel());
  };
  window.measureAll = () => {
    const found = [];
    const note = (name, more = []) =>
      found.push(...[...new Set([...faults(), ...more])].map((fault) => `${name}: ${fault}`));
    for (const rules of Object.keys(RULES)) {
      const names = Object.keys(cases[rules]);
      for (const stage of rules === 'classic'
        ? names
        : rules === 'five'
          ? ['playing', 'party', 'two', 'claim', 'review']
          : ['playing']) {
        show(rules, stage);
        // The rows may scroll only where their sticks cannot all have a target: on a screen of half the size, or 105 of them.
        const hidden = all('.rows').some((rows) => rows.scrollHeight > rows.clientHeight + 4);
        const excused =
          rules === 'most' || (innerWidth * innerHeight < 320 * 260 && (rules !== 'classic' || stage !== 'playing'));
        note(`${rules} ${stage}`, hidden && !excused ? ['the rows do not fit'] : []);
      }
    }
    show('classic', 'home');
    all('details').forEach((details) => (details.open = true));
    note('options');
    all('details').forEach((details) => (details.open = false));
    for (const level of all('[name=level]')) {
      level.click();
      note(`level ${level.value}`);
    }
    document.querySelector('.menu').showModal();
    document.getAnimations().forEach((animation) => animation.cancel());
    note('menu');
    document.querySelector('.menu').close();
    return found;
  };
}

const all = (selector, root = document) =>
  [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility());

/** Finds small targets, what is cut off, and what lies on something else. */
function faults() {
  const SLACK = 1.5;
  const found = [];
  const name = (element) => `${element.className || element.parentElement.className} ${element.localName}`;
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const outside = (box, frame, from, to, slack = SLACK) =>
    box[from] < frame[from] - slack || box[to] > frame[to] + slack;
  const root = document.querySelector('dialog[open]') ?? document.body;
  const unseen = '.unseen, .messages.showing ~ .status, .dish, .token[data-token=spent]';
  const targets = all('button, input, summary', root).filter((each) => !each.closest(unseen));
  const things = [
    ...targets,
    ...all('.dish, .status, .notice, .offline:not(:empty), .levels', root).filter(
      (each) => !each.matches('.showing ~ *'),
    ),
  ].map((element) => ({ element, box: element.getBoundingClientRect() }));
  for (const { element, box } of things.slice(0, targets.length)) {
    if (Math.min(box.width, box.height) < 23.9) found.push(`${name(element)} is under 24 px`);
  }
  for (const element of all('h1, h2, h3, p, b, small, em, span, legend, button', root)) {
    for (const node of element.closest(unseen) ? [] : element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data.trim()) continue;
      const range = new Range();
      range.selectNode(node);
      const { left, right, top, bottom } = range.getBoundingClientRect();
      // A line's box is taller than its letters. A long name may end in an ellipsis, since the status gives it whole.
      const lead = parseFloat(getComputedStyle(element).fontSize) * 0.2;
      let box = { left, right, top: top + lead, bottom: bottom - lead };
      if (element.matches('.name, .circle .level')) box = meet(box, element.getBoundingClientRect());
      things.push({ element, box, text: true });
    }
  }

  const frames = new Map();
  const frameOf = (element) => {
    if (!frames.has(element)) {
      const { overflowY, position } = getComputedStyle(element);
      frames.set(element, {
        overflowY,
        position,
        frame: element.getBoundingClientRect(),
        holds: element.matches('button, .panel, .status, .chip, .row, .player-panel'),
      });
    }
    return frames.get(element);
  };
  for (const thing of things) {
    let scrolled = false;
    for (
      let parent = thing.text ? thing.element : thing.element.parentElement;
      parent !== document.body;
      parent = parent.parentElement
    ) {
      const { overflowY, position, frame, holds } = frameOf(parent);
      // A match never scrolls as a whole, or Take could be off the screen.
      const scrolls = overflowY === 'auto' && !parent.matches('.game-screen');
      if (holds || overflowY !== 'visible') {
        const cut =
          outside(thing.box, frame, 'left', 'right') ||
          (!scrolls && !scrolled && outside(thing.box, frame, 'top', 'bottom'));
        if (cut) found.push(`${name(thing.element)} sticks out of ${name(parent)}`);
      }
      if (scrolls) [thing.box, scrolled] = [meet(thing.box, frame), true];
      if (position === 'fixed') break;
    }
    if (outside(thing.box, { left: 0, right: innerWidth }, 'left', 'right'))
      found.push(`${name(thing.element)} is off the screen`);
    // The result and the countdown are meant to lie on the rows, which take no moves meanwhile.
    thing.layer = thing.element.closest('.result, .callout') ? 1 : thing.element.closest('.rows') ? -1 : 0;
  }
  things.forEach((one, index) => {
    for (const other of things.slice(index + 1)) {
      const { left, right, top, bottom } = meet(one.box, other.box);
      if (right - left <= SLACK || bottom - top <= SLACK || one.layer * other.layer < 0) continue;
      const [a, b] = [one.element, other.element];
      const label = a.closest('label');
      if (!a.contains(b) && !b.contains(a) && !label?.contains(b)) found.push(`${name(a)} overlaps ${name(b)}`);
    }
  });
  return found;
}
