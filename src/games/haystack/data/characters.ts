import { times } from "pocket-arcade/assets"
import { ONE } from "pocket-arcade/rules"
import { MAX_LOAD } from "../rules/constants"

/** `speed` is in units a tick with an empty board, and each bale multiplies it by `burden`. */
export const CAST = [
  { name: "CLEM", trait: "GOOD ALL ROUND", speed: 2.1, burden: 0.9, mudSeconds: 6, bootsSeconds: 6 },
  { name: "PIP", trait: "QUICK, NOT STRONG", speed: 2.3, burden: 0.88, mudSeconds: 6, bootsSeconds: 6 },
  { name: "BRUNO", trait: "STRONG, NOT QUICK", speed: 2, burden: 0.92, mudSeconds: 6, bootsSeconds: 6 },
  { name: "PUDDLE", trait: "SHAKES OFF MUD", speed: 2.05, burden: 0.9, mudSeconds: 2, bootsSeconds: 9 },
]

/** Speeds are kept in 1/64 of a unit a tick, to fit a byte. */
export const SPEED_TO_FIXED = 4
export const LOADS = MAX_LOAD + 1
const speeds = CAST.map(({ speed, burden }) =>
  times(LOADS, (load) => Math.round((speed * burden ** load * ONE) / SPEED_TO_FIXED)),
)

/** By `character * LOADS + load`. */
export const SPEEDS = Buffer.from(speeds.flatMap((row) => row))
/** Indexed by load. The drops are planned for these, so that they are fair to everyone. */
export const SLOWEST_SPEEDS = Buffer.from(times(LOADS, (load) => Math.min(...speeds.map((row) => row[load]))))

export const MUD_SECONDS = Buffer.from(CAST.map(({ mudSeconds }) => mudSeconds))
export const BOOTS_SECONDS = Buffer.from(CAST.map(({ bootsSeconds }) => bootsSeconds))
