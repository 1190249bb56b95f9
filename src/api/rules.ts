// `pocket-arcade/rules`: what a game's rules and bot may use. All of it also runs in Node, under test.
export { emit, MAX_EVENTS } from "../engine/events"
export { clamp, FIXED_BITS, max, min, ONE } from "../engine/fixed"
export { Button } from "../engine/input"
export { Pool } from "../engine/pool"
export { random } from "../engine/random"
export { Outcome, SKIP_LEVEL, TICKS_PER_SECOND } from "../engine/rules"
export { overlaps } from "../engine/overlap"
export { mapColumns, mapRows, setTile, tileAt } from "../engine/tile-map"
