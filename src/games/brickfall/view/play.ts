import { clearScreen, drawSprite } from "pocket-arcade"
import { BALL, BANNER, BOMB, BOSS, BULLET, BURST, CAPSULE, PADDLE } from "../data/art"
import {
  BANNER_LEFT,
  BANNER_TOP,
  FIELD_COLOUR,
  FIELD_LEFT,
  FIELD_TOP,
  X_SCALE,
  Y_SHIFT,
} from "../data/layout"
import { balls, BallState } from "../rules/balls"
import { BOMB_WARNING_TICKS, bombX, bombY, bossHealth, bossX, flinchTicks, ticksToBomb } from "../rules/boss"
import { bullets } from "../rules/bullets"
import { capsules } from "../rules/capsules"
import { paddleHalf, paddleSize, paddleX } from "../rules/paddle"
import { stacks } from "../rules/powers"
import { Break, breakTicks, level, stoppedFor } from "../rules/run"
import { BOSS_LEVEL, BOSS_WIDTH, BOSS_Y, Event, PADDLE_Y_FIXED, Power } from "../rules/constants"
import { cellLeft, cellTop, markWallMoved, paintCell, resetWall, updateWall } from "./bricks"
import { markPowersChanged, paintBossBar, paintHud, updateHud } from "./hud"

/** `(x * X_SCALE) >> X_SHIFT` is a fixed-point x in pixels. */
const X_SHIFT = 10
const PADDLE_SIZES = 5
/** A burst has three pictures of four frames each. */
const BURST_FRAMES = 12
const BLINK_MASK = 8

enum BossPose {
  Calm,
  Warning,
  Hurt,
}

let burstFrames = 0
let burstCell = 0

function columnOf(x: number): number {
  return FIELD_LEFT + ((x * X_SCALE) >> X_SHIFT)
}

function rowOf(y: number): number {
  return FIELD_TOP + (y >> Y_SHIFT)
}

export function drawAll(): void {
  clearScreen(FIELD_COLOUR)
  burstFrames = 0
  resetWall()
  paintHud()
}

export function react(event: Event, cell: number): void {
  if (event >= Event.Dent && event <= Event.Crumble) paintCell(cell)
  else if (event === Event.WallMoves || event === Event.BossBuilds) markWallMoved()
  else if (event === Event.GoodPower || event === Event.BadPower) markPowersChanged()
  else if (event === Event.BossHit) paintBossBar()
  else if (event === Event.LevelStarts) drawAll()
  if (event >= Event.Break && event <= Event.Crumble && !burstFrames) {
    burstCell = cell
    burstFrames = BURST_FRAMES
  }
}

export function draw(): void {
  updateWall()
  updateHud()
  if (burstFrames) drawSprite(BURST + 2 - (--burstFrames >> 2), cellLeft(burstCell), cellTop(burstCell))
  if (level === BOSS_LEVEL) drawBoss()
  for (let index = bullets.count - 1; index >= 0; index--) {
    const bullet = bullets.items[index]
    drawSprite(BULLET, columnOf(bullet.x), rowOf(bullet.y))
  }
  for (let index = capsules.count - 1; index >= 0; index--) {
    const capsule = capsules.items[index]
    drawSprite(CAPSULE + capsule.kind, columnOf(capsule.x), rowOf(capsule.y))
  }
  drawPaddle()
  const look = stacks[Power.Fireball] ? BALL + 2 : stacks[Power.Thru] ? BALL + 1 : BALL
  for (let index = balls.count - 1; index >= 0; index--) {
    const ball = balls.items[index]
    drawSprite(look, columnOf(ball.x), rowOf(ball.y))
  }
  // The first banner says how to launch, and the rest are in the order of `Break`.
  if (stoppedFor || (balls.items[0].kind === BallState.Held && !stacks[Power.Grab]))
    drawSprite(BANNER + stoppedFor, BANNER_LEFT, BANNER_TOP)
}

function drawPaddle(): void {
  if ((stoppedFor === Break.LifeLost || stoppedFor === Break.GameOver) && breakTicks & BLINK_MASK) return
  const gear = (stacks[Power.Grab] ? PADDLE_SIZES : 0) + (stacks[Power.Shooter] ? 2 * PADDLE_SIZES : 0)
  drawSprite(PADDLE + paddleSize + gear, columnOf(paddleX - paddleHalf), rowOf(PADDLE_Y_FIXED) - 1)
}

function drawBoss(): void {
  let pose = ticksToBomb <= BOMB_WARNING_TICKS ? BossPose.Warning : BossPose.Calm
  if (flinchTicks) pose = BossPose.Hurt
  if (bombY) drawSprite(BOMB, columnOf(bombX), rowOf(bombY))
  if (bossHealth || !(breakTicks & BLINK_MASK))
    drawSprite(BOSS + pose, columnOf(bossX - (BOSS_WIDTH << 7)), rowOf(BOSS_Y << 8))
}
