import { HEIGHT, WIDTH } from "pocket-arcade"
import { Button, clamp, emit, ONE, Outcome, Pool, random } from "pocket-arcade/rules"
import { BLAST_TICKS, cosine, Event, FLASH_TICKS, RELOAD_TICKS } from "../../../shooter/common"
import { SHAKE_TICKS, SHIELD_TICKS, sine, steer } from "../../../shooter/common"
import { Kind, WAVES } from "../../../shooter/data/waves"
import { Foe, MIDDLE } from "./foe"

const MAX_SHOTS = 6

export let foes: Pool<Foe>
export let shots: Pool<{ x: number; y: number }>
export let pellets: Pool<{ x: number; y: number; vx: number; vy: number }>
export let blasts: Pool<{ x: number; y: number; bornAt: number }>
export let shipX = 0
export let shipY = 0
export let shieldUntil = 0
export let shakeUntil = 0
export let score = 0
export let lives = 0
export let ticks = 0
let wave = 0
let sent = 0
let reloadAt = 0
let hasWon = false

/** The level is the first wave, and the boss follows the last. */
export function start(_mode: number, level: number): void {
  foes = new Pool(8, () => new Foe())
  shots = new Pool(MAX_SHOTS, () => ({ x: 0, y: 0 }))
  pellets = new Pool(32, () => ({ x: 0, y: 0, vx: 0, vy: 0 }))
  blasts = new Pool(4, () => ({ x: 0, y: 0, bornAt: 0 }))
  shipX = MIDDLE
  shipY = (HEIGHT - 12) * ONE
  score = sent = shieldUntil = shakeUntil = ticks = reloadAt = 0
  hasWon = false
  lives = 3
  wave = level - 1
}

function fire(x: number, y: number, angle: number, speed: number): void {
  const pellet = pellets.take()
  if (!pellet) return
  pellet.x = x
  pellet.y = y
  pellet.vx = (cosine(angle) * speed) >> 8
  pellet.vy = (sine(angle) * speed) >> 8
}

function blast(x: number, y: number): void {
  const taken = blasts.take()
  if (!taken) return
  taken.x = x
  taken.y = y
  taken.bornAt = ticks
}

function hurt(): void {
  if (ticks < shieldUntil) return
  lives--
  shieldUntil = ticks + SHIELD_TICKS
  shakeUntil = ticks + SHAKE_TICKS
  blast(shipX, shipY)
  emit(Event.Hurt)
}

function sendFoes(): void {
  if (wave === WAVES.length) {
    if (sent++ > 0) return
    foes.take().enter(Kind.Boss, MIDDLE)
    emit(Event.BossArrived)
  } else if (sent < WAVES[wave].count) {
    if (ticks % WAVES[wave].gapTicks !== 0) return
    const foe = foes.take()
    if (!foe) return
    foe.enter(WAVES[wave].kind, (20 + random(WIDTH - 40)) * ONE)
    sent++
  } else if (foes.count === 0) {
    wave++
    sent = 0
  }
}

function strike(foe: Foe): void {
  foe.flashUntil = ticks + FLASH_TICKS
  if (--foe.health > 0) return emit(Event.Struck)
  hasWon = foe.kind === Kind.Boss
  score += hasWon ? 1000 : 50
  blast(foe.x, foe.y)
  emit(Event.Destroyed)
}

export function step(held: number): Outcome {
  ticks++
  const dx = (held & Button.Right ? 1 : 0) - (held & Button.Left ? 1 : 0)
  const dy = (held & Button.Down ? 1 : 0) - (held & Button.Up ? 1 : 0)
  const speed = dx && dy ? 272 : 384
  shipX = clamp(shipX + dx * speed, 4 * ONE, (WIDTH - 5) * ONE)
  shipY = clamp(shipY + dy * speed, 14 * ONE, (HEIGHT - 5) * ONE)
  if (ticks >= reloadAt && held & Button.A && shots.count < MAX_SHOTS) {
    const shot = shots.take()
    shot.x = shipX
    shot.y = shipY
    reloadAt = ticks + RELOAD_TICKS
    emit(Event.Fired)
  }
  sendFoes()

  const flying = shots.items
  for (let at = shots.count - 1; at >= 0; at--) if ((flying[at].y -= 3 * ONE) < 0) shots.release(at)
  for (let at = foes.count - 1; at >= 0; at--) {
    const foe = foes.items[at]
    foe.update(shipX, shipY, fire)
    const { x, y, reach } = foe
    for (let shot = shots.count - 1; shot >= 0; shot--) {
      if (Math.abs(flying[shot].y - y) >= reach || Math.abs(flying[shot].x - x) >= reach) continue
      shots.release(shot)
      strike(foe)
      break
    }
    if (Math.abs(shipY - y) < reach && Math.abs(shipX - x) < reach) hurt()
    if (foe.health <= 0 || y > (HEIGHT + 8) * ONE) foes.release(at)
  }
  const falling = pellets.items
  for (let at = pellets.count - 1; at >= 0; at--) {
    const pellet = falling[at]
    const x = (pellet.x += pellet.vx)
    const y = (pellet.y += pellet.vy)
    if ((x | y) < 0 || x > WIDTH * ONE || y > HEIGHT * ONE) pellets.release(at)
    else if (Math.abs(shipY - y) < 3 * ONE && Math.abs(shipX - x) < 3 * ONE) hurt()
  }
  for (let at = blasts.count - 1; at >= 0; at--)
    if (ticks - blasts.items[at].bornAt >= BLAST_TICKS) blasts.release(at)
  return lives === 0 ? Outcome.GameOver : hasWon ? Outcome.Victory : Outcome.Playing
}

export function bot(): number {
  return steer(shipX, foes.count ? foes.items[0].x : MIDDLE)
}
