/** The firmware sends an image in blocks of whole columns, with at most this many pixels in each. */
export const BLOCK_PIXELS = 512
/**
 * A window is widened until its last block has this many. A shorter one can end just as a Pico's firmware
 * goes to sleep, which then misses the end and sleeps on for up to 10 ms.
 */
export const LAST_BLOCK_PIXELS = 96
