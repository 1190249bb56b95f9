import { IS_ESP32, NO_OP_COMMAND, TURN_BYTES } from "../wiring"

/** Sending these gives the firmware a turn. */
export const FIRMWARE_TURN = Buffer.from(new Array<number>(TURN_BYTES).fill(NO_OP_COMMAND))

/** A Pico takes 9.5 clocks a byte, and an ESP32 takes 8. */
export const TIMER_BYTES_PER_MS = IS_ESP32 ? 15 : 13
/** A Pico's transfer ends when its last byte is queued, with this many still to go. */
export const QUEUED_BYTES = IS_ESP32 ? 0 : 9
