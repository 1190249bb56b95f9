import { drawSprite } from "pocket-arcade"
import { BALL, BULLET, BURST, CAPSULE, GLUE, GUNS, PADDLE, PROMPT, PROMPT_LEFT, SIGHT } from "../data/art"
import { BREAK_LINE, SERVE_LINES } from "../data/captions"
import { BALL_INSET, BALL_LIFT, CAPSULE_INSET, PROMPT_TOP } from "../data/layout"
import { balls, BallState } from "../rules/balls"
import { boss } from "../rules/boss"
import { bullets } from "../rules/bullets"
import { capsules } from "../rules/capsules"
import { Event, PADDLE_Y_FIXED, Power } from "../rules/constants"
import { BOSS_TARGET, helpTarget } from "../rules/help"
import { paddleHalf, paddleSize, paddleX } from "../rules/paddle"
import { stacks } from "../rules/powers"
import { Break, breakTicks, level, stoppedFor, ticks } from "../rules/run"
import { idleSeconds } from "../rules/score"
import { world } from "../rules/world"
import { drawBoss, drawOnBoss } from "./boss"
import { cellLeft, cellTop, markWallMoved, paintCell, resetWall, updateWall } from "./bricks"
import { drawCaption } from "./captions"
import { BLINK_MASK, columnOf, paintCurrent, paintField, rowOf } from "./field"
import { markPowersChanged, paintBossBar, paintHud, updateHud } from "./hud"

/** A burst has three pictures of four frames each. */
const BURST_FRAMES = 12

let burstFrames = 0
let burstCell = 0

export function resetView(): void {
  burstFrames = 0
}

export function drawAll(): void {
  paintField()
  resetWall()
  paintHud()
}

export function react(event: Event, cell: number): void {
  if (event <= Event.Clank) return
  if (event <= Event.Crumble) {
    paintCell(cell)
    if (event !== Event.Dent && !burstFrames) startBurst(cell)
  } else if (event === Event.WallMoves || event === Event.BossBuilds) markWallMoved()
  else if (event >= Event.GoodPower && event <= Event.PowerEnds) markPowersChanged()
  else if (event === Event.BossHit) paintBossBar()
  else if (event === Event.LevelStarts) drawAll()
  else if (event === Event.CurrentTurns) paintCurrent()
  else if (event === Event.Warp) startBurst(cell)
}

function startBurst(cell: number): void {
  burstCell = cell
  burstFrames = BURST_FRAMES
}

export function draw(): void {
  updateWall()
  updateHud()
  if (burstFrames) drawSprite(BURST + 2 - (--burstFrames >> 2), cellLeft(burstCell), cellTop(burstCell))
  if (boss) drawBoss()
  if (helpTarget && idleSeconds && ticks & BLINK_MASK) {
    if (helpTarget === BOSS_TARGET) drawOnBoss(SIGHT)
    else drawSprite(SIGHT, cellLeft(helpTarget) - 2, cellTop(helpTarget) - 2)
  }
  for (let index = bullets.count - 1; index >= 0; index--) {
    const bullet = bullets.items[index]
    drawSprite(BULLET, columnOf(bullet.x), rowOf(bullet.y))
  }
  for (let index = capsules.count - 1; index >= 0; index--) {
    const capsule = capsules.items[index]
    drawSprite(CAPSULE + capsule.kind, columnOf(capsule.x) - CAPSULE_INSET, rowOf(capsule.y) - CAPSULE_INSET)
  }
  const look = stacks[Power.Fireball] ? BALL + 2 : stacks[Power.Thru] ? BALL + 1 : BALL
  for (let index = balls.count - 1; index >= 0; index--) {
    const ball = balls.items[index]
    drawSprite(look, columnOf(ball.x) - BALL_INSET, rowOf(ball.y) - BALL_LIFT)
  }
  // After the balls, whose dark edges would bite into it.
  drawPaddle()
  if (stoppedFor) drawCaption(BREAK_LINE + stoppedFor)
  else if (balls.items[0].kind === BallState.Held && !stacks[Power.Grab]) {
    if (world) drawCaption(SERVE_LINES[level])
    drawSprite(PROMPT, PROMPT_LEFT, PROMPT_TOP)
  }
}

function drawPaddle(): void {
  if ((stoppedFor === Break.LifeLost || stoppedFor === Break.GameOver) && breakTicks & BLINK_MASK) return
  const x = columnOf(paddleX - paddleHalf)
  const y = rowOf(PADDLE_Y_FIXED) - 1
  drawSprite(PADDLE + paddleSize, x, y)
  if (stacks[Power.Grab]) drawSprite(GLUE + paddleSize, x, y)
  if (stacks[Power.Shooter]) drawSprite(GUNS + paddleSize, x, y)
}
