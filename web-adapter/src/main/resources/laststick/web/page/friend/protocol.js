// The messages of the screens that bring two people together. This file holds types alone.

/** @import { Entry } from '../protocol.js' */

/** @typedef {Invite | Join | Invited | Visitor} FriendMessage */

/**
 * - `cancelInvite` closes the invitation whose place is `match`.
 * - `join` takes a typed code or a pasted link, and `name` the name of the owner of a table without a chat platform.
 * - `visit` is Join on the screen that a link opens. `match` is `visit-SECRET`, and `text` a visitor's name. A page that is
 *   not signed in becomes a visitor's, who is known by its hello's `key` from then on. A visitor's `signOut` erases them.
 *
 * @typedef {{type: 'cancelInvite', match: string} | {type: 'join' | 'name', text: string} | {type: 'find' | 'cancelFind'}
 *   | {type: 'visit', match: string, text: string}} FriendRequest
 */

/**
 * An invitation that waits for its friend. The match's Game follows when one joins.
 *
 * @typedef {object} Invite
 * @property {'invite'} type
 * @property {string} place
 * @property {string} rules
 * @property {number} leftMillis
 * @property {import('../shared/invite-link.js').InviteLink | null} link Null once it is cancelled or has expired.
 */

/**
 * @typedef {object} Join
 * @property {'join'} type
 * @property {string} place
 * @property {boolean} strangers Whether one can be looked for here.
 * @property {number | null} leftMillis Of the search for one.
 * @property {boolean} searchEnded Whether the search that the page was showing is over, with no match.
 */

/**
 * What an invitation's link, `#join=SECRET`, opens.
 *
 * @typedef {object} Invited
 * @property {'invited'} type
 * @property {string | null} host
 * @property {string} about
 * @property {string | null} refusal Why there is no Join, and what to do.
 * @property {boolean} member Whether the person is signed in, and joins as themselves.
 * @property {string} name Theirs, or the one that this browser gave as a visitor before.
 * @property {string | null} code For someone who would rather join under their account.
 * @property {string | null} chatLink Does that in one tap.
 */

/** @typedef {{type: 'visitor', name: string, matches: Entry[], notice: string | null}} Visitor What a visitor has in the place of Home. */

export {};
