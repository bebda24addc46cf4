// The shapes of what the server sends. Only the type checker reads this file.

/** @typedef {"light_squares" | "dark_squares" | "light_pieces" | "dark_pieces"} Part */

/**
 * @typedef {object} Piece
 * @property {number} owner 0 for the first player, 1 for the second.
 * @property {"light" | "dark"} shade
 * @property {string} figure Its drawing.
 * @property {string} name What it is called.
 */

/**
 * @typedef {object} Cell
 * @property {string} name
 * @property {boolean} isDark
 * @property {number | null} number
 * @property {Piece | null} piece
 * @property {string[]} marks
 */

/**
 * @typedef {object} Board
 * @property {"chequered" | "squares" | "crossings"} surface
 * @property {Cell[][]} rows From the top.
 * @property {Record<Part, string>} colours
 */

/** @typedef {{ cells: string[], choice: string | null }} Route A legal move, as the cells to point at. */

/**
 * @typedef {object} Player
 * @property {string} side
 * @property {string} label
 * @property {Piece | null} emblem
 * @property {number | null} tally
 * @property {Piece[]} won
 * @property {string | null} clock
 * @property {boolean} isClockRunning
 */

/** @typedef {{ number: number, side: number, text: string, label: string | null, symbol: string | null }} Move */
/** @typedef {{ chance: number, lines: { lead: string, moves: string }[] }} Outlook */
/** @typedef {{ accuracy: number | null, counts: { label: string, text: string }[] }} Tally */
/** @typedef {{ graph: number[], sides: Tally[] }} Review */

/**
 * @typedef {object} State
 * @property {number} version Rises with every change.
 * @property {number} stamp Names the position that a move is meant for.
 * @property {boolean} isNew Whether no game has been chosen yet.
 * @property {string} title
 * @property {string} rules
 * @property {string} moveHelp
 * @property {string[]} formats
 * @property {{ theme: string, themes: string[], own: Record<Part, string | null> }} colours
 * @property {boolean} isStrict
 * @property {boolean} hasPerson
 * @property {boolean} isOver
 * @property {"move" | "pass" | "wait" | "looking-back" | "over" | "review" | "quiz"} phase
 * @property {string} status
 * @property {{ text: string, isWarning: boolean } | null} message
 * @property {string | null} commentary
 * @property {string | null} unsaved
 * @property {Board} board
 * @property {boolean} isFlipped
 * @property {number} turn
 * @property {Route[]} legal
 * @property {string[]} lastRoute
 * @property {string[]} advised
 * @property {Player[]} players
 * @property {Move[]} moves
 * @property {number} pliesOnShow
 * @property {boolean} hasBar
 * @property {Outlook | null} outlook
 * @property {number | null} reviewProgress
 * @property {Review | null} review
 */

/** @typedef {{ variant: string | null, width: number | null, height: number | null, inARow: number | null }} Rules */

/**
 * @typedef {object} Kind
 * @property {string} name
 * @property {string} title
 * @property {string[]} sides
 * @property {string[]} variants
 * @property {Rules} rules
 * @property {number} level That which suits a casual player.
 * @property {boolean} isSquare
 * @property {Board | null} board
 */

/** @typedef {{ id: string, title: string, players: string[], progress: string, age: string, board: Board | null }} Save */

/**
 * @typedef {object} Lobby
 * @property {Kind[]} games
 * @property {{ value: string, label: string }[]} clocks
 * @property {number} levels
 * @property {{ game: string, rules: Rules, seats: string[], level: number, clock: string | null }} last
 * @property {Save[]} saves
 * @property {number} damaged
 */

export {};
