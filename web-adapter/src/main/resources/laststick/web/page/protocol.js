// What the page and the server say to each other. This file holds types alone, so no browser loads it.
//
// There is one WebSocket, at the relative address `socket`, and each message is one JSON object in a text frame. The page
// opens with Hello. The server answers with Words, then with Home, a Scene or Denied. After that it sends the whole Scene
// whenever the match changes, Home whenever its list does, and one Answer to each Request.
// A field whose type allows null is sent as null, not left out.
// Every string that is shown is plain text in the viewer's language.

/** @typedef {'red' | 'blue'} Seat */

// From the page

/** @typedef {Hello | Ping | Request} FromPage */

/**
 * Signs in: by `launchData`, else by `link` and `key`, else by `key` alone. Any other page may only watch a public match,
 * unless the table runs without tokens on this same computer.
 *
 * @typedef {object} Hello
 * @property {'hello'} type
 * @property {string | null} launchData Telegram's initData: `tgWebAppData` of the address's fragment, decoded once.
 * @property {string | null} key This browser's own secret, of 24 to 64 letters and digits. A `link` signs in the first key
 *   that comes with it.
 * @property {string | null} link The secret of a personal link, which is written `#link=SECRET`.
 * @property {string | null} match From `?match=ID`, where the page also keeps its place for a reload. Empty asks for Home.
 *   Null asks for the match that the launch data's `start_param` names, or else for Home.
 * @property {string} release The one that the page came from. A page that names none gets a Notice that asks for a reload.
 * @property {string[]} languages The browser's, best first, such as `pt-BR`. They count if the person's own is not known.
 */

/** @typedef {{type: 'ping'}} Ping Sent every 15 seconds, to find a dead connection. Pong answers it. */

/**
 * The page resends a request after a reconnect until it has the Answer. One `id`, of at most 32 characters, counts once: a
 * repeat gets the Answer that the first got, after the Scene of the match that it opened, if it opened one. If the
 * server has restarted in between, the repeat is only said to be done.
 *
 * @typedef {{id: string} & (Open | Start | Act | SignOut)} Request
 */

/**
 * `open` asks for that match's Scene from now on, or for Home if `match` is empty. The others answer a challenge, by its
 * Entry's `id` and `step`, and `accept` asks for the Scene of the match that begins.
 *
 * @typedef {{type: 'open', match: string} | {type: 'accept' | 'decline', match: string, step: number}} Open
 */

/** @typedef {{type: 'signOut'}} SignOut Ends the `key`'s sign-in. All its pages are then Denied, with no Answer. */

/**
 * Opens a new match, and asks for its Scene.
 *
 * @typedef {object} Start
 * @property {'start'} type
 * @property {'bot' | 'two'} mode Against the bot, or two players at this one screen.
 * @property {Record<string, string>} options Values by key, as in a command. `rows` may be whatever the player typed.
 */

/**
 * Something done in a match. `step` is that of the Scene on which it was done, and `seat` is for whom, which matters when the
 * viewer plays both. An onlooker sends only `review`, for Red.
 *
 * @typedef {{type: 'act', match: string, step: number, seat: Seat} & Action} Act
 */

/**
 * - `lift` replaces the lifted sticks, and a `count` of 0 puts them back. It works whatever the option `taps` says.
 * - `take` takes at once, whatever the server knows to be lifted.
 * - `shown` says that the player now sees their turn, after the bot's move or the countdown, and lights an unlit fuse. In a
 *   duel it says that they are ready for the rows, and then that they see them. A hidden page holds it back.
 * - `left` says that the page is hidden while a race against the bot is on or about to be, and calls that race off.
 * - `resign` and `claim` are final: the page has asked for the second press.
 * - `extra` presses one of the Scene's `extras`.
 *
 * @typedef {{action: 'lift' | 'take', row: number, count: number}
 *   | {action: 'extra', extra: string}
 *   | {action: Offer | 'shown' | 'left' | 'review'}} Action
 */

/**
 * What a seat may do besides taking sticks, by the codes of the card's buttons: `first` is I start, `second` is Rival starts,
 * and `next` is Next level. When `rematch`, `next` or an extra opens a new match, its Scene goes to all who viewed the old.
 *
 * @typedef {'pass' | 'hint' | 'undo' | 'first' | 'second' | 'ready' | 'resign' | 'claim' | 'rematch' | 'next'
 *   | 'easier' | 'duel'} Offer
 */

// From the server

/** @typedef {Outdated | Words | Home | Scene | Agenda | Suggestion | Answer | Notice | Denied | {type: 'pong'}} FromServer */

/** @typedef {{type: 'outdated', release: string}} Outdated Comes before Words, if the server's release is not the page's. */

/**
 * Home's list, for a signed-in page that shows a match. It comes before the first Scene, and again when it changes, though
 * not for each move of the match that is showing.
 *
 * @typedef {{type: 'agenda', matches: Entry[]}} Agenda
 */

/** @typedef {{type: 'suggestion', match: Entry}} Suggestion The person has asked for this match in a chat, or its rival for a rematch. */

/**
 * A match or a challenge in a list.
 *
 * @typedef {object} Entry
 * @property {string} id
 * @property {number} step
 * @property {string} title The rival, or both players if the viewer has both seats or none.
 * @property {string} score The viewer's first. Empty for a challenge.
 * @property {string} rules After a tournament's round and the rows that are left.
 * @property {'ready' | 'challenge' | 'rematch' | 'turn' | 'nothing'} awaits What it asks of the viewer.
 * @property {number | null} leftMillis The time that they have for that.
 */

/** @typedef {{type: 'notice', text: string}} Notice Follows the first Home or Scene, if a link was spent or changed the person. */

/**
 * @typedef {object} Words
 * @property {'words'} type
 * @property {string} language Its two-letter code.
 * @property {Record<string, string>} lines Lines of the language's file as they are written there, by key: those that start
 *   with `table.`, `button.`, `move.`, `turn.`, `board.`, `legend.`, `lesson.`, `ready.`, `resign.` or `result.`.
 */

/**
 * The server will not serve this socket, and closes it.
 *
 * @typedef {object} Denied
 * @property {'denied'} type
 * @property {string} text Why, and what to do about it.
 * @property {boolean} retry Whether the page should try again by itself, as when the server is full.
 * @property {{home: string | null, again: string, close: string}} waysOut Labels, since Words may not have come. `home` is
 *   null unless Home would let the page in.
 */

/**
 * Comes after the Scene or Home that the request caused, and so only once the change is saved.
 *
 * @typedef {object} Answer
 * @property {'answer'} type
 * @property {string} id The request's.
 * @property {boolean} done False if it was refused and changed nothing.
 * @property {string | null} text Why it was refused, or a private notice such as a hint's.
 * @property {Verdict[][] | null} review For `review`: the verdict on each move of each finished board.
 */

/**
 * @typedef {object} Verdict
 * @property {'kept' | 'threw' | 'lost' | 'fuse'} verdict Whether the move kept the win, threw it, was made in a lost position, or by the fuse.
 * @property {Pick | null} better Where the win was lost, the move that would have kept it.
 * @property {string} text Review's sentence on the move, and the one on the better move if there is one.
 */

/**
 * @typedef {object} Home
 * @property {'home'} type
 * @property {string | null} name Who is signed in. Null at a table that asks nobody.
 * @property {boolean} canSignOut Whether that is by a personal link.
 * @property {number} coins
 * @property {Option[]} options Every option but `taps`, which means nothing here.
 * @property {Entry[]} matches The person's unfinished ones and the challenges that name them, the most urgent first.
 */

/**
 * @typedef {object} Option
 * @property {string} key As in a command. The line `table.option.KEY` names it.
 * @property {string} value The person's default.
 * @property {{value: string, label: string, note: string | null}[]} choices Levels go weakest first, with their bare names as
 *   labels and their lines as notes.
 */

/**
 * A whole match as one viewer may see it. The bot has already replied: the page acts out whatever moves are new to it.
 *
 * @typedef {object} Scene
 * @property {'scene'} type
 * @property {string} match
 * @property {number} step Rises with each move, Undo and change of phase, but not with a lift, a hint or a lit fuse.
 * @property {Seat[]} seats Those that the viewer plays: none for an onlooker, and both for two players at one screen.
 * @property {'gathering' | 'choosing' | 'preparing' | 'racing' | 'playing' | 'over'} phase In a duel each board is
 *   `preparing`, with no rows yet, and then `racing`: nobody is to act, and either seat may `take` but not `lift`.
 * @property {string | null} title A tournament's round, or the puzzle's date.
 * @property {string} rules The card's heading.
 * @property {boolean} lastWins
 * @property {number} mostPerTurn How many sticks may be lifted at once, if the row has them.
 * @property {number} boardsToWin
 * @property {string} level The value of that option, which matters only against the bot.
 * @property {Record<Seat, Player>} players
 * @property {Board[]} boards All so far, oldest first. One that is being chosen or raced for is not among them.
 * @property {number[] | null} nextRows While choosing or racing, the rows of the board to come.
 * @property {Seat | null} toAct Who must move or choose.
 * @property {Pick | null} lift The mover's lifted sticks.
 * @property {Pick | null} hint This turn's hint, for the player who asked for it alone.
 * @property {number | null} hintPrice In coins. Null if the match has no hints, and then the page shows no Hint or Undo.
 * @property {{millis: number, leftMillis: number | null} | null} fuse This turn's, if it has one. Unlit, it has no `leftMillis`.
 * @property {number | null} limitMillis What is left of a tournament's time limit.
 * @property {Seat | null} winner Of the match.
 * @property {string[]} notes The card's other lines: that a player is away, that a pass would win, a tournament's or puzzle's
 *   note, and at the end how the match ended, coins, ratings and who wants a rematch. The page itself writes the 🏆 line, the
 *   moves, the turn, the clocks and who is ready.
 * @property {{extra: string, label: string}[]} extras Buttons that other features add, such as the puzzle's Try again.
 * @property {boolean} instant Whether the operator's pace leaves out the countdown and the bot's pauses.
 * @property {boolean} duel
 */

/**
 * @typedef {object} Player
 * @property {string} name `Bot` for the bot. Two players at one screen are the lines `table.red` and `table.blue`.
 * @property {string | null} level The name of the bot's level; null for a person.
 * @property {boolean} agreed Whether they have pressed Ready, or at the end Rematch.
 * @property {Offer[]} offers What the viewer may do now for this seat; empty if it is not theirs.
 */

/**
 * @typedef {object} Board
 * @property {number[]} rows The sticks in each row as the board opened.
 * @property {Record<Seat, boolean>} tokens Who held a pass token then.
 * @property {Seat} starter
 * @property {Move[]} moves
 * @property {Seat | null} winner
 */

/** @typedef {{row: number, count: number}} Pick Sticks of one row, where row A is 0. A `count` of 0 is a pass. */

/** @typedef {Pick & {seat: Seat, byFuse: boolean}} Move */

export {};
