// Find three flasks of oil for the lighthouse. Positions are pixels of the map, and the hero walks tile by tile.
import { Button, Dialogue, emit, FIXED_BITS, Outcome, readSaved } from "pocket-arcade/rules"
import { setTile, sin, tileAt, writeSaved } from "pocket-arcade/rules"
import { BRAMBLE, CRAB_RUNS, IS_SOLID, LIGHT, MAP, SICKLE, START, STUBBLE, THINGS, TILE } from "./data/island"

export enum Event {
  Spoke,
  /** The bramble is at `aheadX`, `aheadY`. */
  Cut,
  Found,
  Pinched,
}

/** Which saved byte holds `finds`. */
const SAVED_FINDS = 0
const PINCH_PIXELS = 6
const SAFE_TICKS = 90
const FIND_POINTS = 100
const HEART_POINTS = 200

export let map: Buffer
export let talk: Dialogue
export let crabs: { x: number; y: number }[] = []
export let x = 0
export let y = 0
/** The tile that the hero is walking to, or has walked into. */
export let aheadX = 0
export let aheadY = 0
export let stepsLeft = 0
export let facesLeft = false
export let finds = 0
export let lives = 0
export let score = 0
export let ticks = 0
export let safeTicks = 0
/** False from a talk until the pad is let go, so that leaning on someone does not start it again. */
let mayTalk = true

export function start(): void {
  map = Buffer.from(MAP)
  talk = new Dialogue()
  crabs = CRAB_RUNS.map((run) => ({ x: run.middle, y: run.y }))
  x = aheadX = START.x
  y = aheadY = START.y
  finds = readSaved(SAVED_FINDS)
  lives = 3
  score = ticks = safeTicks = stepsLeft = 0
  facesLeft = false
  mayTalk = true
  if (finds) talk.say("Welcome back. You still have all that you found.")
}

export function step(held: number, pressed: number): Outcome {
  ticks++
  if (talk.step(pressed)) return Outcome.Playing
  if (finds & LIGHT) {
    score += lives * HEART_POINTS
    return Outcome.Victory
  }
  if (!stepsLeft) setOff(held)
  if (stepsLeft) {
    stepsLeft--
    x += Math.sign(aheadX - x)
    y += Math.sign(aheadY - y)
  }
  moveCrabs()
  return lives ? Outcome.Playing : Outcome.GameOver
}

function setOff(held: number): void {
  const dx = held & Button.Left ? -1 : held & Button.Right ? 1 : 0
  const dy = dx ? 0 : held & Button.Up ? -1 : held & Button.Down ? 1 : 0
  if (!dx && !dy) return void (mayTalk = true)
  if (dx) facesLeft = dx < 0
  aheadX = x + dx * TILE
  aheadY = y + dy * TILE

  const tile = tileAt(map, aheadX / TILE, aheadY / TILE)
  const thing = THINGS.find((each) => each.x === aheadX && each.y === aheadY)
  if (thing && !(thing.isPickup && finds & thing.gives)) meet(thing)
  else if (tile === BRAMBLE) cutBramble()
  else if (!IS_SOLID[tile]) {
    stepsLeft = TILE
    mayTalk = true
  }
}

function say(words: string, event = Event.Spoke): void {
  if (!mayTalk) return
  mayTalk = false
  talk.say(words)
  emit(event)
}

function meet({ needs, gives, says, thanks }: (typeof THINGS)[number]): void {
  if ((finds & needs) !== needs || (finds & gives) === gives) return say(says)
  finds |= gives
  score += FIND_POINTS
  // Once the lamp is lit, the next run starts afresh.
  writeSaved(SAVED_FINDS, finds & LIGHT ? 0 : finds)
  mayTalk = true
  say(thanks, Event.Found)
}

function cutBramble(): void {
  if (!(finds & SICKLE)) return say("Thorns! A blade would help.")
  setTile(map, aheadX / TILE, aheadY / TILE, STUBBLE)
  emit(Event.Cut)
}

function moveCrabs(): void {
  crabs.forEach((crab, at) => {
    const run = CRAB_RUNS[at]
    crab.x = run.middle + ((sin(ticks + 90 * at) * run.reach) >> FIXED_BITS)
  })
  if (safeTicks) safeTicks--
  else if (crabs.some((crab) => Math.abs(crab.y - y) < PINCH_PIXELS && Math.abs(crab.x - x) < PINCH_PIXELS)) {
    lives--
    safeTicks = SAFE_TICKS
    emit(Event.Pinched)
  }
}
