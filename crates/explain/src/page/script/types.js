// The data that the Rust side writes into the page. This file holds types only, and is not in the page.

/**
 * @typedef {object} Run
 * @property {string} title
 * @property {State} start The data areas before the first step.
 * @property {Step[]} steps Never empty: the last says how the run ended.
 * @property {Place[]} places
 * @property {Source[]} sources
 * @property {?number} thinnedFrom The first step before which lines may have run unrecorded.
 * @property {string[]} leftOut A sentence for each thing that did not fit.
 */

/**
 * @typedef {object} Step
 * @property {string} topic
 * @property {string} [text] Its first line is the sentence, and the rest are details. A line or an output has none.
 * @property {string} [thread] The thread's name.
 * @property {number} [id] The thread's key in the state.
 * @property {number} [at] An index of `places`.
 * @property {number} [depth] How many loads and initializations it is part of.
 * @property {string} [object] The name of the object that it is about.
 * @property {number} [class] The key of the class that it is about.
 * @property {Heap} [before] The heap as a collection found it.
 * @property {string[]} [freed] The objects that were freed since the step before.
 * @property {Piece[]} [printed] What was written since the step before.
 * @property {boolean} [inferred] The VM gave no state here, so the stacks are those of an earlier step.
 * @property {Patch[]} patches What it changes in the state, as JSON merge patches (RFC 7386).
 */

/** @typedef {{[member: string]: any}} Patch */
/** @typedef {{method: string, file?: string, line?: number, source?: string}} Place */
/** @typedef {{path: string, text: string, note?: string}} Source */
/** @typedef {{thread: string, stream: "out" | "err", text: string}} Piece */

/**
 * The data areas at one step. Every key is a number, so each table is in the order of its keys.
 * @typedef {object} State
 * @property {Record<string, Thread>} threads
 * @property {Heap} heap
 * @property {Record<string, HeapObject>} objects
 * @property {Record<string, Lock>} locks Under the keys of their objects.
 * @property {{used: number, limit?: number}} methodArea
 * @property {Record<string, {name: string, parent?: number}>} loaders
 * @property {Record<string, LoadedClass>} classes
 * @property {Record<string, Value>} strings
 * @property {{threads: number, objects: number, classes: number, strings: number}} leftOut
 */

/** @typedef {string | [name: string, text?: string]} Value A primitive or null as text, or a reference. */
/** @typedef {Record<string, [name: string, value: Value]>} Variables */
/** @typedef {{name: string, status: string, frames: Record<string, Frame>}} Thread Its frames are keyed by depth. */
/** @typedef {{used: number, capacity: number}} Usage */
/** @typedef {"eden" | "survivor" | "old" | "large"} Space */
/** @typedef {Record<Space, Usage>} Heap */

/**
 * @typedef {object} Frame
 * @property {number} at An index of `places`.
 * @property {number} [pc] A native method has none.
 * @property {string} [instruction]
 * @property {Variables} [locals] Absent where values are not recorded.
 * @property {Value[]} [stack]
 */

/**
 * @typedef {object} HeapObject
 * @property {string} name
 * @property {string} class
 * @property {number} size
 * @property {Space | "tlab"} region
 * @property {number} [age]
 * @property {boolean} [unreachable]
 * @property {Variables} [fields]
 * @property {number} [length]
 * @property {Record<string, Value>} [elements]
 * @property {string} [text]
 */

/**
 * @typedef {object} LoadedClass
 * @property {string} name
 * @property {number} loader
 * @property {string} stage
 * @property {number} size
 * @property {Variables} statics
 * @property {Record<string, {text: string, resolved: boolean}>} constants
 * @property {number} constantsLeftOut
 */

/**
 * @typedef {object} Lock
 * @property {string} object
 * @property {string} state
 * @property {string} [owner]
 * @property {number} count
 * @property {string} [biasedTo]
 * @property {string[]} entering
 * @property {string[]} waiting
 * @property {Record<string, [name: string, width: number, value: number]>} mark
 */

/**
 * What the reader has chosen. The address holds all of it.
 * @typedef {object} View
 * @property {number} index The current step.
 * @property {Set<string>} hidden The topics not to stop at.
 * @property {?string} followed The name of the object whose life is shown.
 */

/**
 * What every panel draws.
 * @typedef {object} Moment
 * @property {View} view
 * @property {Step} step
 * @property {State} state
 * @property {State} earlier The state at the stop before, against which changes are marked.
 */

export {};
