// The shapes that the dice modules share. Only the type checker reads this file.

/**
 * A game's `dice`, as schemas/dice.json describes it.
 * @typedef {"down" | "up" | "nearest" | "none"} Rounding
 * @typedef {{face: number, count: number | "all"}} FaceRule
 * @typedef {"actor" | "reactor" | "draw"} Winner
 * @typedef {object} CheckRules
 * @property {FaceRule & {bonus_dice?: number | "each"}} [critical]
 * @property {FaceRule} [fumble]
 * @property {number} [min_dice]
 * @property {"roll" | "remove"} [subtracted_dice]
 * @property {{ties?: Winner, criticals?: Winner | "total", fumbles?: Winner | "total"}} [opposed]
 * @typedef {object} Rules
 * @property {number} [die]
 * @property {Rounding} [rounding]
 * @property {CheckRules} [check]
 * @property {{name: string, adds_dice?: number, rerolls?: "checks" | "all"}} [resource]
 */

/**
 * @typedef {object} Variable
 * @property {string} label
 * @property {number} [default]
 * @property {number} [min]
 * @property {number | string} [max]
 * @property {boolean} [per_entry]
 * @property {string} [formula]
 * @property {string} [from] The kind that the reader picks from.
 * @typedef {{dice?: Rules, variables?: Record<string, Variable>}} Game
 * @typedef {Record<string, number>} Values
 */

/**
 * A formula's tree. `start` is a node's offset in the source.
 * @typedef {"<" | "<=" | "=" | ">=" | ">"} Comparison
 * @typedef {{comparison: Comparison, value: Node}} Condition
 * @typedef {{type: "number", start: number, value: number}} NumberNode
 * @typedef {{type: "variable", start: number, name: string}} VariableNode
 * @typedef {"+" | "-" | "×" | "/" | "negate" | "floor" | "ceil" | "round" | "min" | "max"} Operator
 * @typedef {{type: "operation", start: number, operator: Operator, operands: Node[], rounding?: Rounding}} Operation
 * @typedef {object} Dice
 * @property {"dice"} type
 * @property {number} start
 * @property {"numbered" | "wild" | "signing" | "d66" | "fate" | "sign"} kind
 * @property {Node} count
 * @property {Node} sides
 * @property {boolean} [explode]
 * @property {Condition & {once: boolean}} [reroll]
 * @property {{mode: string, value: Node}} [keep] The mode is kh, kl, dh or dl.
 * @property {Condition} [successes]
 * @typedef {NumberNode | VariableNode | Operation | Dice} Node
 */

/**
 * @typedef {object} Formula
 * @property {Node} expression
 * @property {Condition | null} target
 * @property {boolean} isCheck
 * @property {boolean} hasDice
 * @property {string[]} variables Empty once `substitute` has filled them in.
 * @property {Rules} rules
 */

export {};
