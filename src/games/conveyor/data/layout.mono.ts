// See layout.colour.ts for what each of these means. Here the score stands in a column on the right.
import { colour, Fields } from "pocket-arcade/assets"

export const HALL_COLOUR = colour("k")
export const CEILING = 0
export const GROUND = 64

export const SHAFT_WIDTH = 10
export const LEFT_SHAFT = 29
export const RIGHT_SHAFT = 96
export const RIGHT_WORKER_TOP = 52
/** He stands lower, or his hat would leave the panel at the ninth belt. */
export const LEFT_WORKER_TOP = 54
export const ARROW_LEFT = 3
export const ARROW_TOP = 4
export const SIGN_RISE = 6
export const LEFT_SIGN = LEFT_SHAFT + 2
export const RIGHT_SIGN = RIGHT_SHAFT + 1

export const PITCHES = Buffer.from([10, 7, 6, 10])
export const BELT_LEFT = LEFT_SHAFT + SHAFT_WIDTH + 1
export const STAGGER = 4
export const BELT_WIDTH = RIGHT_SHAFT - 1 - STAGGER - BELT_LEFT
export const FEEDER_LEFT = 70
export const FEEDER_TOP = 61
export const MACHINE_LEFT = 59
export const MACHINE_TOP = 58

export const PACKAGE_HEIGHT = 4
export const EVEN_START = BELT_LEFT + STAGGER
export const ODD_START = BELT_LEFT + BELT_WIDTH - 6
export const RUN = BELT_WIDTH - 6
export const TEETER_REACH = 3
export const TOSS_PATH = Buffer.from([4, 0, 3, 6, 0, 9, 4, 0, 13, 3, 21, 0])

export const TRUCK_WIDTH = 27
export const TRUCK_TOP = 8
export const CARGO_LEFT = 10
export const CARGO_TOP = 5
export const CRATE_WIDTH = 4
export const CRATE_HEIGHT = 4

export const DOOR_LEFT = 1
export const DOOR_TOP = GROUND - 17
export const BOSS_TOP = GROUND - 15
export const BOSS_STRIDE = 14
export const SPEECH_LEFT = 0
export const SPEECH_TOP = 29
export const SPEECH_MARGIN = 2

export const CARD_WIDTH = 62
export const CARD_HEIGHT = 24
export const CARD_LEFT = 37
export const CARD_TOP = 16
export const CARD_COLOUR = colour("k")
export const CARD_TEXT_COLOUR = colour("w")

export const COUNTDOWN_AT = Buffer.from([112, 31])

const fields = new Fields()
export const TEN_THOUSANDS_FIELD = fields.add(109, 25, 1, "w", "k")
export const SCORE_FIELD = fields.add(113, 25, 4, "w", "k")
export const DELIVERIES_FIELD = fields.add(117, 51, 3, "w", "k")
export const HEARTS_LEFT = 111
export const HEARTS_TOP = 1
export const HEART_PITCH = 6
