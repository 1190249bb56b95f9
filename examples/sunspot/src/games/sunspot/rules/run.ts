// Five waves, and then the Eye. Each foe in a row that does not get past is worth more.
import { Button, clamp, emit, min, ONE, Outcome, random } from "pocket-arcade/rules"
import { Body, Bullet, FIELD_HEIGHT, Foe, Kind } from "./bodies"

export enum Event {
  Fired,
  Struck,
  Destroyed,
  Hurt,
  NextWave,
}

/** Each letter is a foe, by its place in `LETTERS`, and each dot a pause. Moths in a row share a lane. */
const WAVES = [
  "mmmm...mmmm...mmmmm",
  "r.r.mmmm..r.r.r.mmmm..r.r",
  "g..mmmm..g.r..mmmm..g.g",
  "r.mmmm.g..r.r.mmmmm..g.r.mmmm",
  "g.g..mmmm.r.r.g..mmmm.r.g.mmmm.g",
  "E",
]
const REST_LETTERS = 4
const LETTERS = "mrgE"
const LETTER_TICKS = 20
const SHIP_SPEED = 1.25 * ONE
const SHIP_REACH = 4 * ONE
const SHOT_SPEED = 4 * ONE
/** Shots end here, so that none hits what a mono panel does not show yet. */
const SHOT_RANGE = 118 * ONE
const RELOAD_TICKS = 14
const MAX_STREAK = 5
export const BLAST_TICKS = 16
export const SHIELD_TICKS = 120

export let ship: Body
export let foes: Foe[] = []
export let shots: Bullet[] = []
export let pellets: Bullet[] = []
/** The last foe to be destroyed, or the ship. */
export let blast: Body
export let blastTicks = 0
export let shieldTicks = 0
export let level = 0
export let lives = 0
export let score = 0
export let streak = 0
export let ticks = 0
/** The next letter of the wave. It starts below 0, for a rest. */
export let sent = 0
let lane = 0
let reloadAt = 0

export function start(_mode: number, firstLevel: number): void {
  ship = blast = new Body(20 * ONE, FIELD_HEIGHT / 2)
  foes = []
  shots = []
  pellets = []
  level = firstLevel
  lives = 3
  streak = 1
  sent = -REST_LETTERS
  score = ticks = blastTicks = shieldTicks = lane = reloadAt = 0
}

export function step(held: number): Outcome {
  ticks++
  if (blastTicks) blastTicks--
  // The last blast is left to play out.
  if (!lives || level > WAVES.length)
    return blastTicks ? Outcome.Playing : lives ? Outcome.Victory : Outcome.GameOver
  if (ticks % LETTER_TICKS === 0) sendFoe()
  steer(held)
  shots = shots.filter((shot) => shot.fly() && shot.x < SHOT_RANGE && !strikes(shot))
  pellets = pellets.filter((pellet) => pellet.fly())
  foes = foes.filter((foe) => {
    foe.update(ship, pellets)
    if (foe.x < 0) streak = 1
    return foe.health > 0 && foe.x >= 0
  })
  if (shieldTicks) shieldTicks--
  else if (
    pellets.some((each) => each.isWithin(SHIP_REACH, ship)) ||
    foes.some((foe) => foe.isWithin(foe.reach, ship))
  )
    hurt()
  return Outcome.Playing
}

function sendFoe(): void {
  const wave = WAVES[level - 1]
  if (sent < wave.length) {
    const kind = sent < 0 ? -1 : LETTERS.indexOf(wave[sent])
    if (kind !== Kind.Moth) lane = kind === Kind.Eye ? FIELD_HEIGHT / 2 : (20 + random(60)) * ONE
    if (kind >= 0) foes.push(new Foe(kind, lane))
    sent++
  } else if (foes.length === 0) {
    level++
    sent = -REST_LETTERS
    emit(Event.NextWave)
  }
}

function steer(held: number): void {
  if (held & Button.Left) ship.x -= SHIP_SPEED
  if (held & Button.Right) ship.x += SHIP_SPEED
  if (held & Button.Up) ship.y -= SHIP_SPEED
  if (held & Button.Down) ship.y += SHIP_SPEED
  ship.x = clamp(ship.x, 7 * ONE, 80 * ONE)
  ship.y = clamp(ship.y, 4 * ONE, FIELD_HEIGHT - 4 * ONE)
  if (held & Button.A && ticks >= reloadAt) {
    shots.push(new Bullet(ship, 0, SHOT_SPEED))
    reloadAt = ticks + RELOAD_TICKS
    emit(Event.Fired)
  }
}

function strikes(shot: Bullet): boolean {
  const foe = foes.find((each) => each.isWithin(each.reach, shot) && each.health > 0)
  if (!foe) return false
  foe.flashUntil = ticks + 4
  if (--foe.health > 0) emit(Event.Struck)
  else {
    score += (foe.kind === Kind.Eye ? 200 : 10) * streak
    streak = min(streak + 1, MAX_STREAK)
    explode(foe, Event.Destroyed)
  }
  return true
}

function hurt(): void {
  lives--
  streak = 1
  shieldTicks = SHIELD_TICKS
  explode(ship, Event.Hurt)
}

function explode(body: Body, event: Event): void {
  blast = body
  blastTicks = BLAST_TICKS
  emit(event)
}

/** Dodges a pellet that is close, and otherwise lines up with the first foe. It plays the demo and the benchmark. */
export function bot(): number {
  const threat = pellets.find((pellet) => pellet.x > ship.x - SHIP_REACH && pellet.isWithin(16 * ONE, ship))
  const foe = foes.find((each) => each.x > ship.x + 12 * ONE)
  const dy = threat ? ship.y - threat.y || 1 : (((foe ? foe.y : FIELD_HEIGHT / 2) - ship.y) / ONE) | 0
  return (foe ? Button.A : 0) | (dy < 0 ? Button.Up : dy > 0 ? Button.Down : 0)
}
