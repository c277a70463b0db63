// What the page and the server say to each other. This file holds types alone, so no browser loads it.
//
// There is one WebSocket, at the relative address `socket`, and each message is one JSON object in a text frame. The page
// opens with Hello. The server answers with Words, then with Home, a Game or Denied. After that it sends the whole Game
// whenever the match changes, Home whenever its list does, and one Answer to each Request.
// A field whose type allows null is sent as null, not left out.
// Every string that is shown is plain text in the viewer's language.

/** @import { Bracket, Pairs } from './bracket/tree.js' */
/** @import { FriendMessage, FriendRequest } from './friend/protocol.js' */
/** @import { PartyRequest, Signup } from './party/screen.js' */
/** @import { Climb, Go, Solo } from './solo/protocol.js' */

/** @typedef {number} Seat An index into a Scene's `seats`. In a match, 0 is Red and 1 is Blue. */

// From the page

/** @typedef {Hello | Ping | (Request & {id: string})} FromPage */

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
 * @typedef {Open | Start | Begin | Retry | Act | Go | Climb | SignOut | FriendRequest | PartyRequest} Request
 */

/**
 * `open` asks for that match's Scene from now on, or for Home if `match` is empty. The others answer a challenge, by its
 * Entry's `id` and `step`, and `accept` asks for the Scene of the match that begins.
 *
 * @typedef {{type: 'open', match: string} | {type: 'accept' | 'decline', match: string, step: number}} Open
 */

/**
 * Opens an invitation, today's puzzle or a party, and asks for its screen.
 *
 * @typedef {{type: 'invite', options: Record<string, string>} | {type: 'puzzle' | 'party', text?: 'replay'} | {type: 'remind', text: 'start' | 'stop'}} Begin
 */

/** @typedef {{type: 'retry', match: string} & Pick} Retry Plays the position before move `count` of board `row`, both from 0. */

/** @typedef {{type: 'signOut'}} SignOut Ends the `key`'s sign-in. All its pages are then Denied, with no Answer. */

/**
 * Opens a new match, and asks for its Scene.
 *
 * @typedef {object} Start
 * @property {'start'} type
 * @property {'bot' | 'two'} text Against the bot, or two players at this one screen.
 * @property {Record<string, string>} options Values by key, as in a command. `rows` may be whatever the player typed.
 */

/**
 * Something done in a match. `step` is that of the Scene on which it was done, and `seat` is for whom, which matters when the
 * viewer plays both. An onlooker sends only `review`, for seat 0. `action` is an Action's `code`, or one of these:
 *
 * - `lift` replaces the lifted sticks, and a `count` of 0 puts them back. It works whatever the option `taps` says.
 * - `take` takes at once, whatever the server knows to be lifted.
 * - `shown` says that the player now sees their turn, after the bot's move or the countdown, and lights an unlit fuse. In a
 *   duel it says that they are ready for the rows, and then that they see them. A hidden page holds it back.
 * - `left` says that the page is hidden while a race against the bot is on or about to be, and calls that race off.
 *
 * @typedef {{type: 'act', match: string, step: number, seat: Seat, action: string} & Partial<Pick>} Act
 */

// From the server

/** @typedef {Outdated | Words | Home | Game | Solo | Puzzle | Share | Standing | Bracket | Pairs | Agenda | Suggestion | Answer | Notice | Denied | FriendMessage | Signup | {type: 'pong'}} FromServer */
/** @typedef {import('./puzzle/screen.js').Puzzle} Puzzle */
/** @typedef {import('./share/screen.js').Share} Share */
/** @typedef {import('./record/screen.js').Summary | import('./leaderboard/screen.js').Leaderboard} Standing */
/** @typedef {{[Message in FromServer as Message['type']]: Message}} ByType */
/** @typedef {{[Type in keyof ByType]?: (message: ByType[Type]) => void}} Handlers */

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
 * @property {'ready' | 'challenge' | 'rematch' | 'turn' | 'nothing' | 'watching'} awaits What it asks of the viewer. The last
 *   is a tournament's bracket.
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
 * @property {boolean} retry Whether the viewer may play the position before it.
 */

/**
 * @typedef {object} Home
 * @property {'home'} type
 * @property {string | null} name Who is signed in. Null at a table that asks nobody.
 * @property {boolean} canSignOut Whether that is by a personal link.
 * @property {number} coins
 * @property {Option[]} options Every option but `taps`, which means nothing here.
 * @property {Entry[]} matches The person's unfinished ones and the challenges that name them, the most urgent first.
 * @property {Record<string, Badge>} badges Their progress, by the name of a tile.
 * @property {string | null} notice What the bot's owner has to say to everyone.
 */

/** @typedef {{mark: string, text: string}} Badge A few characters, and what they mean. */

/**
 * @typedef {object} Option
 * @property {string} key As in a command. The line `table.option.KEY` names it.
 * @property {string} value The person's default.
 * @property {{value: string, label: string, note: string | null}[]} choices Levels go weakest first, with their bare names as
 *   labels and their lines as notes.
 */

/** @typedef {{type: 'game', scene: Scene, instant: boolean}} Game If `instant`, the operator's pace leaves out all pauses. */

/**
 * A whole game as one viewer may see it. The bot has already replied: the page acts out whatever moves are new to it.
 *
 * @typedef {object} Scene
 * @property {string} id
 * @property {number} step Rises with each move, Undo and change of stage, but not with a lift, a hint or a lit fuse.
 * @property {'gathering' | 'choosing' | 'preparing' | 'racing' | 'playing' | 'over'} stage In a duel each board is
 *   `preparing`, with no rows yet, and then `racing`: there is no mover, and either seat may `take` but not `lift`.
 * @property {{lastWins: boolean, mostPerTurn: number, boardsToWin: number, duel: boolean, level: string}} rules
 * @property {{name: string, level: string | null, agreed: boolean, place: number | null}[]} seats Only a bot has a `level`,
 *   by its name. `agreed` says that they have pressed Ready, or at the end Rematch. In a party a name starts with the seat's
 *   mark and a space, a bot's `level` is empty, and `place` is where they finished, or 0 while they are in.
 * @property {Seat[]} own Those that the viewer plays: none for an onlooker, and both for two players at one screen.
 * @property {Board[]} boards All so far, oldest first. One that is being chosen or raced for is not among them.
 * @property {number[] | null} nextRows While choosing or racing, the rows of the board to come.
 * @property {Turn} turn
 * @property {Seat | null} winner
 * @property {{title: string, heading: string, notes: string[], outcome: string}} caption The card's lines, each of which may
 *   be empty. The page itself writes the moves, the turn, the clocks and who is ready.
 * @property {Action[]} actions
 */

/**
 * @typedef {object} Turn
 * @property {Seat | null} mover Who must move or choose.
 * @property {Pick | null} lift The mover's lifted sticks.
 * @property {Pick | null} hint For the player who asked for it alone.
 * @property {{millis: number, leftMillis: number | null} | null} fuse Unlit, it has no `leftMillis`.
 * @property {number | null} limitMillis What is left of a tournament's time limit.
 */

/**
 * Something besides taking sticks, which `seats` may do now. `review` is for everybody, and lists none. `resign` and `claim`
 * are final, so the page asks for a second press. When one opens a new match, its Scene goes to all who viewed the old.
 *
 * @typedef {object} Action
 * @property {string} code
 * @property {string} label
 * @property {'pass' | 'resign' | 'aid' | 'claim' | 'main' | 'minor' | 'again' | 'review' | 'place' | 'above' | 'onward'} role A `place` opens the one that its `code` names, as does `above`, where Back leads too. `onward` opens the first open rung. These list no seats.
 * @property {Seat[]} seats
 */

/**
 * @typedef {object} Board
 * @property {number[]} rows The sticks in each row as the board opened.
 * @property {Seat[]} tokens Who held a pass token then.
 * @property {Seat} starter
 * @property {Move[]} moves
 * @property {Seat | null} winner A party's board has none: whoever empties it is out.
 */

/** @typedef {{row: number, count: number}} Pick Sticks of one row, where row A is 0. A `count` of 0 is a pass. */

/** @typedef {Pick & {seat: Seat, byFuse: boolean}} Move */

export {};
