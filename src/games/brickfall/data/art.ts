// Makes the game's sprites, from the pictures for whichever panel is being built for.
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
  WIDTH,
  widthOf,
} from "pocket-arcade/assets"
import { HALF_STEP, NARROWEST_HALF } from "../rules/paddle"
import { Action, Brick, KIND_SHIFT, PORTAL_CELL } from "../rules/constants"
import { KILN_POSES, TOUR_BOSSES } from "./bosses"
import { CONTROLS } from "./controls"
import { X_SCALE } from "./layout"
import * as pictures from "./pictures"

const PADDLE_WIDTHS = times(5, (size) => ((NARROWEST_HALF + size * HALF_STEP) * X_SCALE) / 2)
// Add the paddle's size to get its sprite.
export const PADDLE = sprite(...PADDLE_WIDTHS.map(pictures.paddle))
export const GLUE = sprite(...PADDLE_WIDTHS.map(pictures.glue))
export const GUNS = sprite(...PADDLE_WIDTHS.map(pictures.guns))

export const BALL = sprite(...pictures.BALLS)
export const CAPSULE = sprite(...pictures.CAPSULES)
/** Add a `Power` to get its name for the HUD. As sprites they are painted much faster than as text. */
export const POWER_NAME = sprite(
  ...["WIDE", "SLIM", "MULTI", "FAST", "THRU", "GRAB", "GUNS", "FIRE"].map((name, kind) =>
    lettering(name, Font.Small, "grcrpsyo"[kind]),
  ),
)
export const BULLET = sprite(pictures.BULLET)
export const BOMB = outlinedSprite(pictures.BOMB)
export const SIGHT = sprite(pictures.SIGHT)
export const BURST = sprite(...pictures.BURSTS)
export const RAINBOW = sprite(...pictures.RAINBOWS)

const prompt = lettering(`${actionPrompt(CONTROLS, Action.Launch)} LAUNCH`, Font.Small, "w")
const PROMPT_WIDTH = widthOf(prompt) + 8
export const PROMPT = sprite(centreOn(plate(PROMPT_WIDTH, 11, "n", "k"), prompt))
export const PROMPT_LEFT = (WIDTH - PROMPT_WIDTH) >> 1

/** Bricks and poses that look alike share a sprite. */
const shared = new Map<string, number>()
function spriteOf(art: string): number {
  if (!shared.has(art)) shared.set(art, sprite(art))
  return shared.get(art)
}

/** Three for each `Boss`: calm, warning and hurt. */
export const BOSS_SPRITES = Buffer.from([
  ...[0, 0, 0],
  ...KILN_POSES.concat(TOUR_BOSSES.flatMap((art) => [art, art, art])).map(spriteOf),
])

/** Indexed by cell. A plain brick looks like the strength that it has left. */
export const BRICK_SPRITES = Buffer.alloc(PORTAL_CELL + 1)
/** `looks` are by the strength that is left, from 1. */
function setLooks(kind: Brick, ...looks: string[]): void {
  looks.forEach((art, index) => (BRICK_SPRITES[(kind << KIND_SHIFT) + index + 1] = spriteOf(art)))
}
for (let kind = Brick.Weak; kind <= Brick.Tough; kind++) setLooks(kind, ...pictures.PLAIN_BRICKS)
pictures.TINTED_BRICKS.forEach((art, index, all) => setLooks(Brick.Tinted + index, all[index & ~1], art))
setLooks(Brick.Exploding, pictures.EXPLODING)
setLooks(Brick.Shield, pictures.SHIELD)
setLooks(Brick.Stem, pictures.STEM)
setLooks(Brick.Armour, pictures.ARMOUR)
BRICK_SPRITES[(Brick.Rainbow << KIND_SHIFT) | 1] = RAINBOW
BRICK_SPRITES[Brick.Steel << KIND_SHIFT] = spriteOf(pictures.STEEL)
BRICK_SPRITES[PORTAL_CELL] = spriteOf(pictures.PORTAL)

export const COVER = coverPage("BRICKFALL", ...pictures.COVER_PARTS)

export const CAPSULE_ART = pictures.CAPSULES
export const BRICK_ART = {
  weak: pictures.PLAIN_BRICKS[0],
  firm: pictures.PLAIN_BRICKS[1],
  tough: pictures.PLAIN_BRICKS[2],
  steel: pictures.STEEL,
  exploding: pictures.EXPLODING,
  rainbow: pictures.RAINBOWS[1],
  stem: pictures.STEM,
  armour: pictures.ARMOUR,
  portal: pictures.PORTAL,
}
