// What a game's rules and bot may use. All of it also runs in Node, under test.

// ## Ticks and events
export { Outcome, SKIP_LEVEL, TICKS_PER_SECOND } from "../engine/rules"
export { Button } from "../engine/input"
export { emit } from "../engine/events"

// ## Numbers
export { random } from "../engine/random"
export { FIXED_BITS, ONE, min, max, clamp } from "../engine/fixed"

// ## Entities and maps
export { Pool } from "../engine/pool"
export { overlaps } from "../engine/overlap"
export { tileAt, setTile, mapColumns, mapRows } from "../engine/tile-map"
