import { HEIGHT, WIDTH } from "pocket-arcade"
import { Button, clamp, emit, ONE, Outcome, random } from "pocket-arcade/rules"
import { BLAST_TICKS, cosine, Event, FLASH_TICKS, RELOAD_TICKS } from "../../../shooter/common"
import { SHAKE_TICKS, SHIELD_TICKS, sine, steer } from "../../../shooter/common"
import { HEALTH, Kind, WAVES } from "../../../shooter/data/waves"
import { type Body, Boss, Bullet, Foe, Ship, type Species } from "./bodies"

const SPECIES: Species[] = ["weaver", "chaser", "gunner"]

export let ship: Ship
export let boss: Boss | null = null
export let foes: Foe[] = []
export let shots: Bullet[] = []
export let pellets: Bullet[] = []
export let blasts: { x: number; y: number; age: number }[] = []
export let score = 0
export let lives = 0
export let shake = 0
export let ticks = 0
let wave = 0
let sent = 0

/** The level is the first wave, and the boss follows the last. */
export function start(_mode: number, level: number): void {
  ship = new Ship()
  boss = null
  foes = []
  shots = []
  pellets = []
  blasts = []
  score = shake = ticks = sent = 0
  lives = 3
  wave = level - 1
}

function fire(x: number, y: number, angle: number, speed: number): void {
  pellets.push(new Bullet(x, y, (cosine(angle) * speed) >> 8, (sine(angle) * speed) >> 8))
}

function blast({ x, y }: Body): void {
  blasts.push({ x, y, age: 0 })
}

function sendFoes(): void {
  const current = WAVES[wave]
  if (!current) {
    if (boss) return
    foes.push((boss = new Boss(HEALTH[Kind.Boss])))
    emit(Event.BossArrived)
  } else if (sent < current.count) {
    if (ticks % current.gapTicks !== 0) return
    foes.push(new Foe(SPECIES[current.kind], HEALTH[current.kind], (20 + random(WIDTH - 40)) * ONE))
    sent++
  } else if (foes.length === 0) {
    wave++
    sent = 0
  }
}

function fly(held: number): void {
  const dx = (held & Button.Right ? 1 : 0) - (held & Button.Left ? 1 : 0)
  const dy = (held & Button.Down ? 1 : 0) - (held & Button.Up ? 1 : 0)
  const speed = dx && dy ? 272 : 384
  ship.x = clamp(ship.x + dx * speed, 4 * ONE, (WIDTH - 5) * ONE)
  ship.y = clamp(ship.y + dy * speed, 14 * ONE, (HEIGHT - 5) * ONE)
  if (ship.shield) ship.shield--
  if (--ship.reload > 0 || !(held & Button.A)) return
  shots.push(new Bullet(ship.x - 3 * ONE, ship.y), new Bullet(ship.x + 3 * ONE, ship.y))
  ship.reload = RELOAD_TICKS
  emit(Event.Fired)
}

const foeAt = (shot: Bullet): Foe => foes.find((foe) => !foe.gone && foe.touches(shot))

function strike(foe: Foe): void {
  foe.flash = FLASH_TICKS
  if (--foe.health > 0) return emit(Event.Struck)
  foe.gone = true
  score += foe instanceof Boss ? 1000 : 50
  blast(foe)
  emit(Event.Destroyed)
}

export function step(held: number): Outcome {
  ticks++
  if (shake > 0) shake--
  fly(held)
  sendFoes()
  for (const foe of foes) foe.update(ship, fire)
  for (const bullet of [...shots, ...pellets]) bullet.update()
  blasts.forEach((each) => each.age++)

  for (const shot of shots) {
    const foe = foeAt(shot)
    if (!foe) continue
    shot.gone = true
    strike(foe)
  }
  if (!ship.shield && (pellets.some((each) => each.touches(ship)) || foes.some((foe) => foe.touches(ship)))) {
    lives--
    ship.shield = SHIELD_TICKS
    shake = SHAKE_TICKS
    blast(ship)
    emit(Event.Hurt)
  }

  foes = foes.filter((foe) => !foe.gone)
  shots = shots.filter((shot) => !shot.gone)
  pellets = pellets.filter((pellet) => !pellet.gone)
  blasts = blasts.filter((each) => each.age < BLAST_TICKS)
  return lives === 0 ? Outcome.GameOver : boss?.gone ? Outcome.Victory : Outcome.Playing
}

export function bot(): number {
  const threat = pellets.find(
    (pellet) => Math.abs(pellet.x - ship.x) < 6 * ONE && Math.abs(pellet.y - ship.y) < 16 * ONE,
  )
  if (threat) return Button.A | (threat.x < ship.x ? Button.Right : Button.Left)
  return steer(ship.x, foes[0]?.x ?? (WIDTH * ONE) / 2)
}
