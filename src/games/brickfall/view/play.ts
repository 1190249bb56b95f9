import { keepingUp, tick } from "../../../engine/loop"
import { Pool } from "../../../engine/pool"
import { clearScreen, setPlayerSlots } from "../../../engine/screen"
import { hide, place } from "../../../engine/sprites"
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
import { balls, BallState, nextBall } from "../rules/balls"
import { Body } from "../rules/body"
import { BOMB_WARNING_TICKS, bombX, bombY, bossHealth, bossX, flinchTicks, ticksToBomb } from "../rules/boss"
import { bullets } from "../rules/bullets"
import { capsules } from "../rules/capsules"
import { paddleHalf, paddleSize, paddleX } from "../rules/paddle"
import { stacks } from "../rules/powers"
import { Break, breakTicks, level, stoppedFor } from "../rules/run"
import {
  BOSS_LEVEL,
  BOSS_WIDTH,
  BOSS_Y,
  Event,
  MAX_BALLS,
  MAX_BULLETS,
  MAX_CAPSULES,
  PADDLE_Y_FIXED,
  Power,
} from "../rules/constants"
import { cellLeft, cellTop, drawWall, markWallStale, redrawCell, updateWall } from "./bricks"
import { drawBossBar, drawPanel, updatePanel } from "./panel"

const BURST_SLOT = 1
const BULLET_SLOT = BURST_SLOT + 1
const BOMB_SLOT = BULLET_SLOT + MAX_BULLETS
const BOSS_SLOT = BOMB_SLOT + 1
const CAPSULE_SLOT = BOSS_SLOT + 1
const PADDLE_SLOT = CAPSULE_SLOT + MAX_CAPSULES
const BALL_SLOT = PADDLE_SLOT + 1
const BANNER_SLOT = BALL_SLOT + MAX_BALLS

/** `(x * X_SCALE) >> X_SHIFT` is a fixed-point x in pixels. */
const X_SHIFT = 10
const PADDLE_SIZES = 5
/** A burst has three pictures of four ticks each. */
const BURST_TICKS = 12
const BLINK_MASK = 8

enum BossPose {
  Calm,
  Warning,
  Hurt,
}

/** For each pool's first slot, a bit for each entity that has been placed. */
const placed = Buffer.alloc(BANNER_SLOT)
let burstTicks = 0
let burstCell = 0

export function drawAll(): void {
  clearScreen(FIELD_COLOUR, 1 << PADDLE_SLOT)
  placed.fillAt(0, BANNER_SLOT, 0)
  burstTicks = 0
  drawWall()
  drawPanel()
}

export function react(event: Event, cell: number): void {
  if (event >= Event.Dent && event <= Event.Crumble) {
    redrawCell(cell)
    if (event >= Event.Break && keepingUp && !burstTicks) {
      burstCell = cell
      burstTicks = BURST_TICKS + 1
    }
  } else if (event === Event.WallMoves || event === Event.BossBuilds) markWallStale()
  else if (event === Event.BossHit) drawBossBar()
  else if (event === Event.LevelStarts) drawAll()
}

export function draw(): void {
  const lost = stoppedFor === Break.LifeLost || stoppedFor === Break.GameOver
  const gear = (stacks[Power.Grab] ? PADDLE_SIZES : 0) + (stacks[Power.Shooter] ? 2 * PADDLE_SIZES : 0)
  const paddle = lost && breakTicks & BLINK_MASK ? 0 : PADDLE + paddleSize + gear
  const paddleLeft = FIELD_LEFT + (((paddleX - paddleHalf) * X_SCALE) >> X_SHIFT)
  place(PADDLE_SLOT, paddle, paddleLeft, FIELD_TOP + (PADDLE_Y_FIXED >> Y_SHIFT) - 1)
  placeAll(balls, BALL_SLOT, stacks[Power.Fireball] ? BALL + 2 : stacks[Power.Thru] ? BALL + 1 : BALL)
  // When time is short, the ball that must be hit next is the one that still moves smoothly.
  setPlayerSlots((1 << PADDLE_SLOT) | (1 << (BALL_SLOT + nextBall().id)))

  // What the player does not have to hit moves on every other frame, to leave time for what they do.
  if (tick & 1) {
    if (capsules.count | placed[CAPSULE_SLOT]) placeAll(capsules, CAPSULE_SLOT, CAPSULE)
    placeBanner()
  } else {
    if (bullets.count | placed[BULLET_SLOT]) placeAll(bullets, BULLET_SLOT, BULLET)
    if (level === BOSS_LEVEL) placeBoss()
  }
  if (burstTicks && !(--burstTicks & 3)) {
    place(BURST_SLOT, burstTicks ? BURST + 3 - (burstTicks >> 2) : 0, cellLeft(burstCell), cellTop(burstCell))
  }
  updateWall()
  updatePanel()
}

/** Places a pool's live entities, each in its own slot from `firstSlot` on, and hides those that have gone. */
function placeAll(pool: Pool<Body>, firstSlot: number, sprite: number): void {
  let live = 0
  for (let index = pool.count - 1; index >= 0; index--) {
    const body = pool.items[index]
    const id = body.id
    live |= 1 << id
    const look = sprite === CAPSULE ? sprite + body.kind : sprite
    place(firstSlot + id, look, FIELD_LEFT + ((body.x * X_SCALE) >> X_SHIFT), FIELD_TOP + (body.y >> Y_SHIFT))
  }
  for (let gone = placed[firstSlot] & ~live, slot = firstSlot; gone; gone >>= 1, slot++)
    if (gone & 1) hide(slot)
  placed[firstSlot] = live
}

function placeBoss(): void {
  let pose = ticksToBomb <= BOMB_WARNING_TICKS ? BossPose.Warning : BossPose.Calm
  if (flinchTicks) pose = BossPose.Hurt
  const left = FIELD_LEFT + (((bossX - (BOSS_WIDTH << 7)) * X_SCALE) >> X_SHIFT)
  const gone = !bossHealth && breakTicks & BLINK_MASK
  place(BOSS_SLOT, gone ? 0 : BOSS + pose, left, FIELD_TOP + ((BOSS_Y << 8) >> Y_SHIFT))
  place(
    BOMB_SLOT,
    bombY ? BOMB : 0,
    FIELD_LEFT + ((bombX * X_SCALE) >> X_SHIFT),
    FIELD_TOP + (bombY >> Y_SHIFT),
  )
}

/** The first banner says how to launch, and the rest are in the order of `Break`. */
function placeBanner(): void {
  const serving = balls.items[0].kind === BallState.Held && !stacks[Power.Grab]
  place(BANNER_SLOT, stoppedFor || serving ? BANNER + stoppedFor : 0, BANNER_LEFT, BANNER_TOP)
}
