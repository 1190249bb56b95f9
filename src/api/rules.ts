// What a game's rules and bot may use. All of it also runs in Node, under test.

// ## Ticks and events
export { Outcome, SKIP_LEVEL, TICKS_PER_SECOND } from "../engine/rules/outcome"
export { Button } from "../engine/platform/input"
export { emit } from "../engine/rules/events"

// ## Numbers
export { random } from "../engine/rules/random"
export { FIXED_BITS, ONE, min, max, clamp } from "../engine/rules/fixed"
export { sin, cos, atan2 } from "../engine/rules/trigonometry"
export { isqrt } from "../engine/rules/square-root"

// ## Saved bytes
export { readSaved, writeSaved } from "../engine/rules/saved"

// ## Dialogue
export { Dialogue } from "../shell/dialogue"

// ## Entities and maps
export { Pool } from "../engine/rules/pool"
export { overlaps } from "../engine/rules/overlap"
export { tileAt, setTile, mapColumns, mapRows } from "../engine/rules/tile-map"
