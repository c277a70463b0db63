// The messages of the rush and the ladder. This file holds types alone, so no browser loads it.

/** @import { Pick, Scene } from '../protocol.js' */

/** @typedef {Rush | Run | Dare | Learn | Lesson} Solo */

/** @typedef {{type: 'rush', text?: string} | {type: 'dare', match: string, step: number}} Go Begins a run, on a dare's positions if the text is its id, or makes a dare of a finished one. */

/**
 * The place `dare-ID`, for its host. It has no link once it is closed.
 *
 * @typedef {{type: 'dare', place: string, call: string, scores: string, link: import('../shared/invite-link.js').InviteLink | null}} Dare
 */

/**
 * The place `rush`, or `rush-ID` for a dare. `best` is the score to beat, if any, and `running` is the id of a run that is going on.
 *
 * @typedef {object} Rush
 * @property {'rush'} type
 * @property {{title: string, how: string, tip: string, best: string, go: string, running: string | null, dare: string | null}} intro
 */

/**
 * A run, at its id. While its clock stands it is `preparing` and has no rows, until the page says `shown`. After Go or a
 * `take` the next rows come at once, and are timed from `shown`, or from a second later if that has not come.
 *
 * @typedef {{type: 'run', scene: Scene, progress: Progress}} Run
 */

/**
 * @typedef {object} Progress
 * @property {number} solved
 * @property {string} score
 * @property {number} lives As many as a run begins with.
 * @property {number} misses
 * @property {number} totalMillis The whole run's time. What is left of it is the scene's fuse.
 * @property {string} ask
 * @property {{right: boolean, text: string} | null} last The answer to the position before.
 * @property {{ending: string, best: string, isRecord: boolean, misses: Miss[], tip: string, versus: string, mayDare: boolean, share: string | null} | null} result
 *   `versus` has a dare's two scores, and `share` is the place for a new best.
 */

/** @typedef {{rows: number[], better: Pick, text: string}} Miss */

/**
 * Opens the rung whose code is `text`, or the first open one if that is empty. With an `action` such as `B2` or `pass`, it
 * answers the lesson whose code is `text`.
 *
 * @typedef {{type: 'rung', text: string, action?: string}} Climb
 */

/**
 * The place `learn`.
 *
 * @typedef {object} Learn
 * @property {'learn'} type
 * @property {{total: string, about: string, upNext: string, chapters: Chapter[]}} ladder
 */

/** @typedef {{title: string, share: string | null, rungs: Rung[]}} Chapter A finished one has a place to `share` it. */

/**
 * @typedef {object} Rung
 * @property {string} code
 * @property {number} number
 * @property {string} title
 * @property {number} stars Of three.
 * @property {string} spoken The stars, in words.
 * @property {string} goal What the next star takes, if the rung is begun or is the first open one.
 * @property {boolean} next Whether it is the first open one.
 */

/** @typedef {{type: 'lesson', exercise: Exercise}} Lesson The place `learn-CODE`, or once answered `learn-CODE-B2` or `learn-CODE-pass`. */

/**
 * @typedef {object} Exercise
 * @property {string} code
 * @property {string} title
 * @property {string} standing The rung's stars, and what the next one takes.
 * @property {string} text
 * @property {string} ask
 * @property {string} tip
 * @property {number[]} rows Before the answer.
 * @property {boolean} token Whether a pass can be played.
 * @property {Groups | null} groups Of the rows after the answer, if there is one. Null where they would not help.
 * @property {{code: string, pick: Pick, right: boolean, verdict: string, lines: string[]} | null} answer
 */

/**
 * @typedef {object} Groups
 * @property {boolean} unasked Whether they are shown without the learner switching them on.
 * @property {number[][]} rows The sizes of each row's groups, largest first.
 * @property {{size: number, count: number, parity: string, good: boolean}[]} columns Largest first. A `good` one is as its
 *   mover should leave it.
 * @property {string} spoken All of this, for a screen reader.
 */

export {};
