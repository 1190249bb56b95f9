import { LAST_BLOCK_PIXELS } from "../blocks"

/** Indexed by a window's width: the least even height at which it is not too short to send. */
export const LEAST_HEIGHTS = Buffer.from(
  Array.from(
    { length: LAST_BLOCK_PIXELS / 2 },
    (_, width) => width && 2 * Math.ceil(LAST_BLOCK_PIXELS / width / 2),
  ),
)
