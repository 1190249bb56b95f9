// Each table has an entry for each `Mode`.
import { FULL_SPEED } from "../rules/constants"

const speeds = (...factors: number[]): Buffer => Buffer.from(factors.map((factor) => factor * FULL_SPEED))

export const BELT_COUNTS = Buffer.from([5, 7, 9, 5])
export const FEEDER_SPEED = 0.75 * FULL_SPEED
/** Crazy adds up to `FULL_SPEED` to each belt's, at random. */
export const EVEN_SPEEDS = speeds(1, 1, 1.5, 1)
export const ODD_SPEEDS = speeds(1, 1.5, 2, 1)
export const POINTS_PER_PACKAGE = Buffer.from([50, 30, 30, 20])
/** 0 is never. */
export const TRUCKS_PER_LIFE = Buffer.from([3, 5, 5, 0])
