import { Font, textWidth } from "pocket-arcade/assets"

/** The first seven open the first seven levels. */
export const BANNERS = [
  "CATCH THE HAY!",
  "IT SPEEDS UP!",
  "MIND THE BUCKETS!",
  "FASTER NOW!",
  "HEARTS HEAL!",
  "HARVEST IS NEAR!",
  "ANYTHING GOES!",
  "GO!",
  "LEVEL CLEAR!",
  "TIME UP!",
  "OUT!",
]
export const GO_BANNER = BANNERS.indexOf("GO!")
export const CLEAR_BANNER = BANNERS.indexOf("LEVEL CLEAR!")
export const TIME_BANNER = BANNERS.indexOf("TIME UP!")
export const OUT_BANNER = BANNERS.indexOf("OUT!")
/** Each banner's width in pixels, with its border. */
export const BANNER_WIDTHS = Buffer.from(BANNERS.map((words) => textWidth(words, Font.Small) + 10))
