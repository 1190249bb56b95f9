import { FULL_SPEED, MODES } from "../rules/constants"

const speeds = (...factors: number[]): Buffer => Buffer.from(factors.map((factor) => factor * FULL_SPEED))

// These have an entry for each `Mode`.
export const BELT_COUNTS = Buffer.from([5, 7, 9, 5])
export const FEEDER_SPEED = 0.75 * FULL_SPEED
/** Crazy adds up to `FULL_SPEED` to each belt's, at random. */
export const EVEN_SPEEDS = speeds(1, 1, 1.5, 1)
export const ODD_SPEEDS = speeds(1, 1.5, 2, 1)
export const POINTS_PER_PACKAGE = Buffer.from([50, 30, 30, 20])
/** 0 is never. */
export const TRUCKS_PER_LIFE = Buffer.from([3, 5, 5, 0])

/** How a shift gets harder. `npm run balance` measures the result. */
interface Tuning {
  /** For how long after each press a dizzy worker cannot pick up. */
  dizzyTicks: number
  /** Whether a package starts to teeter while its worker is still tossing another. */
  teetersEarly: boolean
  /**
   * The extra ticks that a teetering package gets when its worker is sent another way before a player could have
   * seen it.
   */
  detourTicks: number
  /**
   * A teeter shortens quickly down to about `teeterTicks`, then by `teeterLoss` ticks a round to
   * `leastTeeterTicks`.
   */
  teeterTicks: number
  teeterLoss: number
  leastTeeterTicks: number
  /** Each belt gains 1/16 of speed 1 after this many trucks. 0 is never. */
  trucksPerSpeedUp: number
  /** The ticks that each truck takes off the packing machine's rest. */
  restLoss: number
}
const RELEASED: Tuning = {
  dizzyTicks: 0,
  teetersEarly: false,
  detourTicks: 0,
  teeterTicks: 30,
  teeterLoss: 0,
  leastTeeterTicks: 30,
  trucksPerSpeedUp: 0,
  restLoss: 0,
}
const EVERY_MODE = { dizzyTicks: 45, teetersEarly: true, detourTicks: 13, leastTeeterTicks: 16 }
const TUNINGS: Tuning[] = [
  // Revision 1, by mode.
  ...[RELEASED, RELEASED, RELEASED, RELEASED],
  // Revisions 2 and 3.
  { ...EVERY_MODE, teeterTicks: 36, teeterLoss: 0.625, trucksPerSpeedUp: 2, restLoss: 1 },
  { ...EVERY_MODE, teeterTicks: 36, teeterLoss: 0.75, trucksPerSpeedUp: 2, restLoss: 1 },
  { ...EVERY_MODE, teeterTicks: 36, teeterLoss: 1.5, trucksPerSpeedUp: 2, restLoss: 2 },
  { ...EVERY_MODE, teeterTicks: 36, teeterLoss: 1.5, trucksPerSpeedUp: 1, restLoss: 2 },
]
/** Indexed by revision: the row of its first mode. */
export const FIRST_TUNINGS = Buffer.from([0, 0, MODES, MODES])
export const TEETER_LOSS_SHIFT = 4
const column = (valueOf: (tuning: Tuning) => number): Buffer => Buffer.from(TUNINGS.map(valueOf))

// These are indexed by the `tuning` of rules/tally.ts.
export const DIZZY_TICKS = column((tuning) => tuning.dizzyTicks)
export const TEETERS_EARLY = column((tuning) => Number(tuning.teetersEarly))
export const DETOUR_TICKS = column((tuning) => tuning.detourTicks)
export const TEETER_TICKS = column((tuning) => tuning.teeterTicks)
export const TEETER_LOSSES = column((tuning) => tuning.teeterLoss * (1 << TEETER_LOSS_SHIFT))
export const LEAST_TEETER_TICKS = column((tuning) => tuning.leastTeeterTicks)
export const TRUCKS_PER_SPEED_UP = column((tuning) => tuning.trucksPerSpeedUp)
export const REST_LOSSES = column((tuning) => tuning.restLoss)
