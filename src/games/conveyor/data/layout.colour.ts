// Lengths are in pixels. From the left: the yard over the boss's door, a lift, the belts, and the other lift.
import { colour, Fields, Font } from "pocket-arcade/assets"

export const HALL_COLOUR = colour("n")
export const CEILING = 12
export const GROUND = 122

export const SHAFT_WIDTH = 16
export const LEFT_SHAFT = 41
export const RIGHT_SHAFT = 143
/** The top of a worker at the feeder's level. */
export const RIGHT_WORKER_TOP = 103
export const LEFT_WORKER_TOP = 103
/** The arrow's x within a worker's box. */
export const ARROW_LEFT = 4
export const ARROW_TOP = 9
/** A jam's switch is shown in the shaft, this far above its belt. */
export const SIGN_RISE = 8
export const LEFT_SIGN = LEFT_SHAFT + 6
export const RIGHT_SIGN = RIGHT_SHAFT + 1

/** Indexed by mode, from one belt up to the next. */
export const PITCHES = Buffer.from([18, 13, 10, 18])
/** Odd belts start here, and even ones `STAGGER` further right, so that each juts out where it is caught from. */
export const BELT_LEFT = LEFT_SHAFT + SHAFT_WIDTH + 1
export const STAGGER = 5
export const BELT_WIDTH = RIGHT_SHAFT - 1 - STAGGER - BELT_LEFT
export const FEEDER_LEFT = 104
export const FEEDER_TOP = 116
export const MACHINE_LEFT = 88
export const MACHINE_TOP = 110

export const PACKAGE_HEIGHT = 7
/** A package's left edge at the start of a belt, and how far it then goes. */
export const EVEN_START = BELT_LEFT + STAGGER
export const ODD_START = BELT_LEFT + BELT_WIDTH - 9
export const RUN = BELT_WIDTH - 8
export const TEETER_REACH = 3
/** Pairs of how far past the belt's end and how high: in eighths of the pitch, then for the truck in pixels. */
export const TOSS_PATH = Buffer.from([6, 0, 5, 6, 0, 9, 6, 0, 18, 8, 31, 5])

export const TRUCK_WIDTH = 40
export const TRUCK_TOP = 27
/** In the truck's picture: the first crate's place. */
export const CARGO_LEFT = 15
export const CARGO_TOP = 7
export const CRATE_WIDTH = 6
export const CRATE_HEIGHT = 5

export const DOOR_LEFT = 3
export const DOOR_TOP = GROUND - 24
export const BOSS_TOP = GROUND - 22
export const BOSS_STRIDE = 20
export const SPEECH_LEFT = 4
export const SPEECH_TOP = 79
export const SPEECH_MARGIN = 3

export const CARD_WIDTH = 68
export const CARD_HEIGHT = 24
export const CARD_LEFT = 66
export const CARD_TOP = 50
export const CARD_COLOUR = colour("t")
export const CARD_TEXT_COLOUR = colour("w")

/** The countdown stands under the yard, clear of the belts and the lifts. */
export const COUNTDOWN_AT = Buffer.from([11, 57])

const fields = new Fields()
export const TEN_THOUSANDS_FIELD = fields.add(69, 2, 1, "y", "k", Font.Big)
export const SCORE_FIELD = fields.add(75, 2, 4, "y", "k", Font.Big)
export const DELIVERIES_FIELD = fields.add(17, 2, 3, "w", "k", Font.Big)
export const HEARTS_LEFT = 134
export const HEARTS_TOP = 2
export const HEART_PITCH = 8
