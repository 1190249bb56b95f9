/** The pixels, words and parts that an image's sheets and scenes share. The build fills it. */
export const POOL = Buffer.alloc(0)
// The build reads this, to know how pixels are packed.
export { PIXEL_BITS } from "../graphics/display"
