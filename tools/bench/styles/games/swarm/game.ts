// Shows what methods and array callbacks add to a tick. It is a yardstick for the compiler, so do not tune it.
import { drawSprite, FIXED_BITS, type Game } from "pocket-arcade"
import { block, sprite } from "pocket-arcade/assets"
import { motes, netX, start, step } from "./rules"

const MOTE = sprite(block(4, 4, "y"))
const NET = sprite(block(8, 8, "c"))

/** Only two sprites, so that every tick has time to draw. */
function draw(): void {
  drawSprite(MOTE, motes[0].x >> FIXED_BITS, motes[0].y >> FIXED_BITS)
  drawSprite(NET, netX >> FIXED_BITS, 24)
}

export const game: Game = { start, step, draw }
