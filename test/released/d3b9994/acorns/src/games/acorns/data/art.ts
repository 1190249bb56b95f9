import { HEIGHT, WIDTH } from "../../../engine/panel"
import { enlarge, heightOf, plot, widthOf } from "../../../pack/art"
import { Font } from "../../../pack/font"
import { coverPage } from "../../../pack/pages"
import { Fields, picture, rect, scene, text } from "../../../pack/scene"
import { Sheet } from "../../../pack/sheet"
import { COVER_HEIGHT, COVER_TOP } from "../../../pack/theme"

export const ACORN_ART = `
  ...u...
  .uuuuu.
  uuuuuuu
  .......
  .soooo.
  .soooo.
  ..ooo..
  ...o...`
const BASKET_ART = `
  yyyyyyyyyyyyyyyyyyyy
  .ss.ss.ss.ss.ss.ss..
  ..oo.oo.oo.oo.oo.oo.
  ..s.ss.ss.ss.ss.ss..
  ...oooooooooooooo...`

const sheet = new Sheet()
export const ACORN = sheet.add(ACORN_ART)
export const BASKET = sheet.add(BASKET_ART)
export const SPRITES = sheet.pack()

const bigAcorn = enlarge(ACORN_ART, HEIGHT / 16 - 1)
export const COVER = coverPage(
  "ACORNS",
  picture((WIDTH - widthOf(bigAcorn)) >> 1, COVER_TOP + ((COVER_HEIGHT - heightOf(bigAcorn)) >> 1), bigAcorn),
)

// The layout, in pixels, for whichever panel is being built for.
const BAR_HEIGHT = 9
const LEAVES_HEIGHT = HEIGHT / 8
const GRASS_TOP = HEIGHT - HEIGHT / 32
export const ACORN_TOP = BAR_HEIGHT + LEAVES_HEIGHT - heightOf(ACORN_ART) / 2
export const ACORN_INSET = (widthOf(BASKET_ART) - widthOf(ACORN_ART)) >> 1
export const BASKET_TOP = GRASS_TOP - heightOf(BASKET_ART) - 1
export const FALL_PIXELS = BASKET_TOP - heightOf(ACORN_ART) / 2 - ACORN_TOP
export const SLIDE_PIXELS = WIDTH - widthOf(BASKET_ART)

const leaves = plot(WIDTH, LEAVES_HEIGHT, (x, y) => {
  const edge = LEAVES_HEIGHT - 1 - ((x % 16) - 7.5) ** 2 / 12
  return y > edge ? "." : y > edge - 2 ? "g" : (x + y) % 2 ? "t" : "."
})
export const BACKDROP = scene(
  rect(0, BAR_HEIGHT, WIDTH, HEIGHT - BAR_HEIGHT, "n"),
  rect(0, GRASS_TOP, WIDTH, HEIGHT - GRASS_TOP, "g"),
  picture(0, BAR_HEIGHT, leaves),
  text(2, 1, "CAUGHT", "w", Font.Big),
  text(WIDTH - 16, 1, "♥", "r", Font.Big),
)
const fields = new Fields()
export const SCORE_FIELD = fields.add(42, 1, 2, "y", "k", Font.Big)
export const LIVES_FIELD = fields.add(WIDTH - 7, 1, 1, "w", "k", Font.Big)
