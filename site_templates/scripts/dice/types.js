// The shapes that the dice features share. Only the type checker reads this file.
/** @import {Roll} from "./engine/roll.js" */
/** @import {Rules, Values, Variable} from "./engine/types.js" */

/**
 * @typedef {object} Settings A game's game.json.
 * @property {string} id
 * @property {string} name
 * @property {Rules} dice
 * @property {[heading: string, variables: string[]][]} sheet
 * @property {Record<string, Variable>} variables
 * @property {{id: string, singular: string, variables: string[]}[]} kinds `variables` are an entry's own numbers.
 * @property {boolean} renamed Whether the game has a renamed.json.
 */

/**
 * @typedef {object} Character
 * @property {string} id
 * @property {string} name
 * @property {Values} values What the reader typed, by variable.
 * @property {Record<string, string>} picks The "kind/id" picked from each kind that variables are read from.
 * @property {Record<string, {name: string, levels: Values}>} entries The entries that it has, by "kind/id".
 *
 * @typedef {object} Roster A game's characters.
 * @property {Character[]} characters
 * @property {string} active The id of the one in use.
 *
 * @typedef {{ref: string, name: string, values: Values}} Pick A row of a kind's picks.json.
 *
 * @typedef {object} Reader Whose numbers fill in formulas.
 * @property {Settings} game
 * @property {Character} character
 * @property {Values} picked What the character's picks give.
 * @property {Values} linked What the page's address gives.
 */

/**
 * @typedef {string | {text: string, address: string}} Phrase Words, or a link with its address under the site's root.
 *
 * @typedef {object} Throw One formula's roll.
 * @property {string} label
 * @property {string} written The formula as the page or the reader gave it.
 * @property {Roll} roll
 *
 * @typedef {object} Logged One item of the log.
 * @property {string} id
 * @property {string} game
 * @property {string} title What was rolled for.
 * @property {Throw[]} throws
 * @property {Phrase[][]} [result] A table's result, then a line for each further column.
 * @property {boolean} [opposed] The throws are the actor's and the reactor's.
 * @property {boolean} [replaced] It has been rerolled.
 */

export {};
