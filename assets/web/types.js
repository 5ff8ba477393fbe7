// What the server sends, as src/server/browser_screen/ and src/ui/figures/ make it. Only the type checker reads this.

/**
 * @typedef {object} Frame
 * @property {boolean} is_whole
 * @property {Page | null} page
 * @property {DrawingChange[]} drawings
 * @property {number} answered
 * @property {Cue[]} cues
 * @property {string | null} copied
 *
 * @typedef {{id: number, width: number, height: number, runs: number[]}} DrawingChange
 * @typedef {"shot" | "splash" | "hit" | "sinking" | "win" | "loss" | "call"} Cue
 */

/**
 * @typedef {object} Page
 * @property {string} screen
 * @property {number} depth
 * @property {string} arrangement
 * @property {Record<string, string>} colours
 * @property {string} title
 * @property {Text | null} status
 * @property {Text | null} clock
 * @property {number | null} scenery
 * @property {Block[]} body
 * @property {Text | null} message
 * @property {Text | null} notice
 * @property {{main: Button | null, others: Button[], lesser: Button[], help: Button | null, back: Button | null}} bar
 * @property {Dialog | null} dialog
 * @property {boolean} selects_first
 * @property {boolean} takes_tab
 * @property {boolean} takes_shift_tab
 * @property {Record<string, [number, number] | undefined>} steps
 * @property {boolean} may_be_called
 * @property {boolean} keeps_screen_awake
 *
 * @typedef {{tone: string, is_bold: boolean, full: string, shorter: string[]}} Text
 */

/**
 * @typedef {object} Button
 * @property {string} label
 * @property {string} command
 * @property {string | null} key
 * @property {boolean} is_enabled
 * @property {boolean} has_gone
 * @property {boolean} is_one_of_a_pair
 * @property {boolean} opens_field
 * @property {string | null} path
 * @property {boolean} opens_tab
 */

/**
 * @typedef {object} Dialog
 * @property {string} title
 * @property {Block[]} body
 * @property {{text: string, example: string | null, is_suggested: boolean, keeps_page_in_view: boolean} | null} field
 * @property {Button[]} buttons
 * @property {boolean} is_help
 * @property {boolean} takes_any_key
 */

/**
 * @typedef {{kind: "text"} & Text
 *   | {kind: "list"} & List
 *   | {kind: "table"} & Table
 *   | {kind: "share", text: Text, qr_code: number | null}
 *   | {kind: "section", title: string, body: Block[]}
 *   | {kind: "board"} & Board
 *   | {kind: "ships"} & Ships
 *   | {kind: "chart"} & Chart
 *   | {kind: "parts"} & Parts
 *   | {kind: "lines", lines: Text[], is_log: boolean}
 *   | {kind: "legend", entries: {drawing: number, words: string, text: string}[]}
 *   | {kind: "character", drawing: number, words: string, line: string | null}
 *   | {kind: "headline", text: string}} Block
 */

/**
 * @typedef {{title: string, rows: Row[], if_empty: string, chart: {drawing: number, ports: Port[]} | null}} List
 * @typedef {{across: number, down: number, stars: boolean[] | null}} Port
 *
 * @typedef {object} Row
 * @property {string} id
 * @property {string | null} group
 * @property {string} label
 * @property {string} value
 * @property {string} description
 * @property {boolean} is_selected
 * @property {boolean} is_main
 * @property {boolean} opens_field
 * @property {boolean} has_arrows
 * @property {string | null} more
 */

/**
 * @typedef {object} Table
 * @property {string} title
 * @property {{heading: string, share: number, characters: number}[]} columns
 * @property {number} first
 * @property {number} row_count
 * @property {TableRow[]} rows
 * @property {boolean} has_choices
 * @property {string} if_empty
 * @property {string | null} note
 *
 * @typedef {{id: string, words: string, cells: Text[], under: string, is_selected: boolean}} TableRow
 */

/**
 * @typedef {object} Board
 * @property {string} title
 * @property {string[]} details
 * @property {number} drawing
 * @property {boolean} is_first_sides
 * @property {number} rows
 * @property {number} columns
 * @property {boolean} has_letters_on_columns
 * @property {string[]} cells
 * @property {{cell: number, text: string, colour: string, is_best: boolean}[]} lettering
 * @property {Cursor | null} cursor
 * @property {"nothing" | "tap" | "aim" | "drag"} handling
 * @property {boolean} is_foremost
 * @property {boolean} is_active
 * @property {string | null} banner
 * @property {{text: string, words: string, colour: string, has_cursor: boolean}[]} totals
 *
 * @typedef {{row: number, column: number, rows: number, columns: number}} Cursor
 */

/**
 * @typedef {{title: string, ships: Ship[], has_buttons: boolean}} Ships
 * @typedef {{name: string, words: string, note: string, drawing: number, is_chosen: boolean}} Ship
 * @typedef {{title: string, drawing: number, words: string, slider: {step: number, last_step: number} | null}} Chart
 * @typedef {{title: string, columns: number, headings: string[], places: (Part | null)[]}} Parts
 * @typedef {{part: number, drawing: number | null, text: string, words: string, colour: string, is_chosen: boolean}} Part
 */

/**
 * What the player does.
 * @typedef {{type: "key", key: string}
 *   | {type: "text" | "field" | "line", text: string}
 *   | {type: "button", command: string, label: string}
 *   | {type: "choose" | "select", row: string}
 *   | {type: "step", row: string, is_forward: boolean}
 *   | {type: "part", part: number}
 *   | {type: "pointer", gesture: string, on: Spot | null}
 *   | {type: "rows", first: number}
 *   | {type: "dismiss" | "back" | "forward"}} Input
 *
 * @typedef {{is_first_sides: boolean, row: number, column: number} | {part: number}} Spot
 */

export {};
