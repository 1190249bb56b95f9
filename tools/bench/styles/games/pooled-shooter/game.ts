// The natural shooter, rewritten for speed with pools and flat loops. It is a yardstick too, so do not tune it.
import { Colour, drawRect, drawSprite, drawText, frameOf, type Game, HEIGHT } from "pocket-arcade"
import { playMusic, WIDTH } from "pocket-arcade"
import { Event } from "../../shooter/common"
import { BOSS_TUNE, SOUNDS, WAVES_TUNE } from "../../shooter/data/audio"
import { HEALTH, Kind } from "../../shooter/data/waves"
import { BLAST, FOES, LIFE, PELLET, SHIP, SHOT, STARS } from "./data/art"
import { blasts, bot, foes, lives, pellets, score, shakeUntil, shieldUntil } from "./rules/run"
import { shipX, shipY, shots, start, step, ticks } from "./rules/run"

const STAR_COUNT = 12

function draw(): void {
  const shake = ticks < shakeUntil ? ((ticks * 7) % 5) - 2 : 0
  for (let at = 0; at < STAR_COUNT; at++)
    drawSprite(STARS + (at >> 3), (at * 53) % WIDTH, (at * at * 29 + ((ticks * (4 + at)) >> 4)) % HEIGHT)
  for (let at = 0; at < foes.count; at++) {
    const foe = foes.items[at]
    const isBoss = foe.kind === Kind.Boss
    const look = FOES + 3 * foe.kind + (ticks < foe.flashUntil ? 2 : (foe.age >> 3) & 1)
    drawSprite(look, (foe.x >> 8) - (isBoss ? 16 : 4) + shake, (foe.y >> 8) - (isBoss ? 10 : 4))
    if (isBoss) drawRect(30, 2, Math.idiv(foe.health * (WIDTH - 60), HEALTH[Kind.Boss]), 2, Colour.Red)
  }
  for (let at = 0; at < shots.count; at++)
    drawSprite(SHOT, (shots.items[at].x >> 8) - 2 + shake, shots.items[at].y >> 8)
  if (ticks >= shieldUntil || ticks & 4)
    drawSprite(frameOf(SHIP, ticks), (shipX >> 8) - 4 + shake, (shipY >> 8) - 4)
  for (let at = 0; at < blasts.count; at++) {
    const blast = blasts.items[at]
    drawSprite(frameOf(BLAST, ticks - blast.bornAt), (blast.x >> 8) - 6 + shake, (blast.y >> 8) - 6)
  }
  for (let at = 0; at < pellets.count; at++) {
    const pellet = pellets.items[at]
    drawSprite(PELLET, (pellet.x >> 8) - 1 + shake, (pellet.y >> 8) - 1)
  }
  drawText(`0000${score}`.slice(-5), 1, 1, Colour.White)
  for (let at = 0; at < lives; at++) drawSprite(LIFE, WIDTH - 5 - 5 * at, 2)
}

function react(event: number): void {
  if (event === Event.BossArrived) playMusic(BOSS_TUNE)
}

export const game: Game = { start, step, bot, draw, react, sounds: SOUNDS, music: WAVES_TUNE }
