// Numbers the pictures of whichever panel is being built for.
import {
  actionPrompt,
  centreOn,
  coverPage,
  Font,
  lettering,
  outlinedSprite,
  plate,
  sprite,
  times,
} from "pocket-arcade/assets"
import { HALF_STEP, NARROWEST_HALF } from "../rules/paddle"
import { Action, Brick, KIND_SHIFT } from "../rules/constants"
import { CONTROLS } from "./controls"
import { BANNER_WIDTH, X_SCALE } from "./layout"
import * as pictures from "./pictures"

/** Five sizes each of plain, Grab, Shooter, and both. */
export const PADDLE = sprite(
  ...times(20, (index) => {
    const width = ((NARROWEST_HALF + (index % 5) * HALF_STEP) * X_SCALE) / 2
    return pictures.paddle(width, index % 10 >= 5, index >= 10)
  }),
)
export const BALL = outlinedSprite(...pictures.BALLS)
export const CAPSULE = sprite(...pictures.CAPSULES)
export const POWER_ICON = sprite(...pictures.POWER_ICONS)
export const BULLET = sprite(pictures.BULLET)
export const BOMB = sprite(pictures.BOMB)
export const BOSS = sprite(...pictures.BOSS_POSES)
export const BURST = sprite(...pictures.BURSTS)
export const RAINBOW = sprite(...pictures.RAINBOWS)
const LAUNCH_PROMPT = `${actionPrompt(CONTROLS, Action.Launch)} LAUNCH`
export const BANNER = sprite(
  ...[LAUNCH_PROMPT, "OUCH!", "LEVEL CLEAR!", "THAT'S THE END", "THE BOSS IS DOWN!"].map((words) =>
    centreOn(plate(BANNER_WIDTH, 11, "b", "k"), lettering(words, Font.Small, "w")),
  ),
)

/** By cell. A plain brick looks like the strength that it has left. */
export const BRICK_SPRITES = Buffer.alloc((Brick.Shield + 1) << KIND_SHIFT)
const plain = sprite(...pictures.PLAIN_BRICKS)
for (let kind = Brick.Weak; kind <= Brick.Tough; kind++) {
  for (let strength = 1; strength <= kind; strength++)
    BRICK_SPRITES[(kind << KIND_SHIFT) | strength] = plain + strength - 1
}
BRICK_SPRITES[Brick.Steel << KIND_SHIFT] = sprite(pictures.STEEL)
BRICK_SPRITES[(Brick.Exploding << KIND_SHIFT) | 1] = sprite(pictures.EXPLODING)
BRICK_SPRITES[(Brick.Shield << KIND_SHIFT) | 1] = sprite(pictures.SHIELD)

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
