// Numbers the pictures of whichever panel is being built for.
import { centreOn, plate, times } from "../../../pack/art"
import { actionPrompt } from "../../../pack/controls"
import { Font, lettering } from "../../../pack/font"
import { coverPage } from "../../../pack/pages"
import { Sheet } from "../../../pack/sheet"
import { HALF_STEP, NARROWEST_HALF } from "../rules/paddle"
import { Action, Brick, KIND_SHIFT } from "../rules/constants"
import { CONTROLS } from "./controls"
import { BANNER_WIDTH, X_SCALE } from "./layout"
import * as pictures from "./pictures"

const sheet = new Sheet()

/** Five sizes each of plain, Grab, Shooter, and both. */
export const PADDLE = sheet.add(
  ...times(20, (index) => {
    const width = ((NARROWEST_HALF + (index % 5) * HALF_STEP) * X_SCALE) / 2
    return pictures.paddle(width, index % 10 >= 5, index >= 10)
  }),
)
export const BALL = sheet.addOutlined(...pictures.BALLS)
export const CAPSULE = sheet.add(...pictures.CAPSULES)
export const POWER_ICON = sheet.add(...pictures.POWER_ICONS)
export const BULLET = sheet.add(pictures.BULLET)
export const BOMB = sheet.add(pictures.BOMB)
export const BOSS = sheet.add(...pictures.BOSS_POSES)
export const BURST = sheet.add(...pictures.BURSTS)
export const RAINBOW = sheet.add(...pictures.RAINBOWS)
const LAUNCH_PROMPT = `${actionPrompt(CONTROLS, Action.Launch)} LAUNCH`
export const BANNER = sheet.add(
  ...[LAUNCH_PROMPT, "OUCH!", "LEVEL CLEAR!", "THAT'S THE END", "THE BOSS IS DOWN!"].map((words) =>
    centreOn(plate(BANNER_WIDTH, 11, "b", "k"), lettering(words, Font.Small, "w")),
  ),
)

/** By cell. A plain brick looks like the strength that it has left. */
export const BRICK_SPRITES = Buffer.alloc((Brick.Shield + 1) << KIND_SHIFT)
const plain = sheet.add(...pictures.PLAIN_BRICKS)
for (let kind = Brick.Weak; kind <= Brick.Tough; kind++) {
  for (let strength = 1; strength <= kind; strength++)
    BRICK_SPRITES[(kind << KIND_SHIFT) | strength] = plain + strength - 1
}
BRICK_SPRITES[Brick.Steel << KIND_SHIFT] = sheet.add(pictures.STEEL)
BRICK_SPRITES[(Brick.Exploding << KIND_SHIFT) | 1] = sheet.add(pictures.EXPLODING)
BRICK_SPRITES[(Brick.Shield << KIND_SHIFT) | 1] = sheet.add(pictures.SHIELD)

export const SPRITES = sheet.pack()
export const COVER = coverPage("BRICKFALL", ...pictures.COVER_PARTS)

export const CAPSULE_ART = pictures.CAPSULES
export const BRICK_ART = {
  weak: pictures.PLAIN_BRICKS[0],
  firm: pictures.PLAIN_BRICKS[1],
  tough: pictures.PLAIN_BRICKS[2],
  steel: pictures.STEEL,
  exploding: pictures.EXPLODING,
  rainbow: pictures.RAINBOWS[1],
}
