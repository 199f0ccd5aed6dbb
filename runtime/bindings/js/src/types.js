/** The plain objects that a world takes and gives. Times are ticks, and angles degrees. */

/** @import {Vector} from "./core.js" */
/** @import {Enemy} from "./enemy.js" */
/** @import {Element} from "./level.js" */

export const TICKS_PER_SECOND = 60;

/** What the numbers in `World.states` stand for. */
export const STATES = /** @type {const} */ ([
  "idle",
  "patrol",
  "chase",
  "attack",
  "search",
  "flee",
  "return",
  "stagger",
  "dead",
]);

/** @typedef {(typeof STATES)[number]} State */

/**
 * @typedef {"move" | "leave" | "noise" | "signal" | "open" | "shut" | "obstacle" | "damage" |
 *   "heal" | "shoot" | "grenade" | "pause" | "resume" | "set"} InputType
 */

/**
 * @typedef {object} Input Each type of input needs a few of these.
 * @property {string | null} [name] The player, enemy, door, obstacle or signal.
 * @property {string | null} [by]
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [z]
 * @property {string | null} [layer]
 * @property {number} [radius]
 * @property {number} [amount]
 * @property {boolean} [immortal]
 * @property {"enemy-type" | "weapon" | "node" | "defaults"} [kind] What a "set" changes.
 * @property {string} [setting]
 * @property {string | number | boolean} [value] As a level would state it.
 */

/**
 * @typedef {object} WorldEvent Each type uses a few of the fields. Later versions add types.
 * @property {"arrive" | "depart" | "state" | "target" | "spawn" | "despawn" | "shot" | "hit" |
 *   "phase" | "enrage" | "hurt" | "blast" | "signal" | "door" | "goal" | "fall" | "wave" |
 *   "clear" | "lane" | (string & {})} type
 * @property {Enemy | null} enemy
 * @property {State} from
 * @property {State} to
 * @property {string} reason
 * @property {Element | null} element
 * @property {string | null} name
 * @property {number} amount
 * @property {Vector} position
 */

/**
 * @typedef {object} Patrol
 * @property {Element | null} node The one that it stands on, or last left.
 * @property {boolean} waiting
 * @property {number} elapsed Of this wait or walk.
 * @property {number} duration 0 at a post or a dead end.
 * @property {number} lap 0 if the route has no cycle.
 */

/**
 * @typedef {object} Mind
 * @property {string | null} target
 * @property {boolean} seesTarget
 * @property {boolean} enraged
 * @property {boolean} paused
 * @property {Vector} home Where it left the rails, or is on them.
 * @property {number} awareness How near it is to noticing someone, from 0 to 1.
 * @property {number} health
 * @property {number} phase How many boss phases have begun.
 * @property {number} rounds Before the weapon reloads or runs dry; -1 for no end.
 * @property {Element | null} weapon
 * @property {Element | null} leaf The action of its tree that had the last tick.
 * @property {Element | null} order
 */

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {string} layer
 * @property {Vector} position
 * @property {number} z
 * @property {number} health Of 100.
 * @property {boolean} present False once it has left.
 */

/**
 * @typedef {object} Missile
 * @property {Element | null} weapon Null for a player's.
 * @property {string} layer
 * @property {Vector} position
 * @property {Vector} velocity Units a second.
 */

/**
 * @typedef {object} Hazard A grenade that has yet to go off, or ground that stays dangerous.
 * @property {string} layer
 * @property {Vector} position
 * @property {number} radius
 * @property {number} ticksLeft
 * @property {boolean} grenade
 */

/**
 * @typedef {object} Structure
 * @property {string} name
 * @property {string} layer
 * @property {Vector} position
 * @property {number} radius
 * @property {number} health
 * @property {number} fullHealth
 */

/**
 * @typedef {object} Wave
 * @property {Element} element
 * @property {number} begins -1 until its cue.
 * @property {number} cleared -1 until then.
 * @property {number} toCome
 * @property {number} alive
 */
