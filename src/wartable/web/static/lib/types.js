/**
 * What the frames in `pages/` hand to a system's screens. Only types are declared here, so no page loads it.
 *
 * @typedef {Record<string, any>} View a battle as one audience sees it; each system's reference lists the fields
 * @typedef {(string | number)[]} Path the keys and list positions that lead to a value in a draft
 * @typedef {{value: any, error: ?string, busy: boolean}} Lookup the latest answer to a query
 */

/**
 * @typedef {object} TvContext
 * @property {View} view
 * @property {object} extra what the system's `Screen` adds to the view
 * @property {object} table the pointer, and for the GM and the phones also the seats and the switches
 * @property {object} ui what the screen remembers between draws, such as a selection
 */

/**
 * @typedef {object} Commanding
 * @property {(command: object) => Promise<boolean>} send resolves to whether it was accepted; a refusal is shown
 */

/**
 * @typedef {object} Querying
 * @property {(query: string, asked?: object) => Promise<any>} ask
 * @property {(query: string, asked?: object) => Lookup} lookup `ask`, for use while drawing
 */

/**
 * @typedef {object} Editing
 * @property {object} draft
 * @property {{at: Path, message: string}[]} faults
 * @property {object} ui
 * @property {(...path: Path) => import("./forms.js").Binding} bind
 * @property {(path: Path, value: any) => void} set
 */

/**
 * @typedef {TvContext & Commanding & {seat: string, mine: object}} PhoneContext
 * @typedef {TvContext & Commanding & Querying & {id: string, stamp: string, is_over: boolean}} GmContext
 * @typedef {Editing & Querying} EditorContext
 * @typedef {{finding: object, choices: object, preview: object, busy: boolean, ui: object}} PreviewContext an import's
 */

export {};
