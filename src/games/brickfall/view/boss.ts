import { drawSprite, spriteHeight, spriteWidth } from "pocket-arcade"
import { BOMB, BOSS_SPRITES, BURST } from "../data/art"
import { BOMB_START_Y_FIXED, BOMB_WARNING_TICKS, bombX, bombY, boss, bossHealth, bossX } from "../rules/boss"
import { flinchTicks, ticksToBomb } from "../rules/boss"
import { BOMB_SIZE, Boss, BOSS_HEIGHT, BOSS_WIDTH, BOSS_Y, BRICK_WIDTH } from "../rules/constants"
import { breakTicks } from "../rules/run"
import { BLINK_MASK, columnOf, rowOf } from "./field"

enum Pose {
  Calm,
  Warning,
  Hurt,
}
export const BOSS_POSES = 3

/** Only the Kiln has a picture for each pose. The others show their bomb to warn, and shake when hurt. */
export function drawBoss(): void {
  const warns = ticksToBomb <= BOMB_WARNING_TICKS
  const pose = flinchTicks ? Pose.Hurt : warns ? Pose.Warning : Pose.Calm
  const shake = (flinchTicks >> 1) & 1
  if (bossHealth || !(breakTicks & BLINK_MASK)) {
    const x = columnOf(bossX - (BOSS_WIDTH << 7)) + shake
    drawSprite(BOSS_SPRITES[boss * BOSS_POSES + pose], x, rowOf(BOSS_Y << 8))
  }
  if (bombY) drawSprite(BOMB, columnOf(bombX), rowOf(bombY))
  if (boss === Boss.Kiln) return
  if (flinchTicks) drawSprite(BURST + shake, columnOf(bossX - (BRICK_WIDTH << 7)), rowOf(BOMB_START_Y_FIXED))
  else if (warns && ticksToBomb & (BLINK_MASK >> 1))
    drawSprite(BOMB, columnOf(bossX - (BOMB_SIZE << 7)), rowOf(BOMB_START_Y_FIXED))
}

/** Draws a sprite over the boss's middle. */
export function drawOnBoss(sprite: number): void {
  const y = rowOf((BOSS_Y << 8) + (BOSS_HEIGHT << 7))
  drawSprite(sprite, columnOf(bossX) - (spriteWidth(sprite) >> 1), y - (spriteHeight(sprite) >> 1))
}
