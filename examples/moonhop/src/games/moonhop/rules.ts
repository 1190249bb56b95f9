// Run and jump to the rocket, collecting crystals. A unit is an eighth of a tile, and positions are fixed-point.
import { Button, emit, FIXED_BITS, mapColumns, mapRows, max, min, ONE, Outcome } from "pocket-arcade/rules"
import { overlaps, setTile, tileAt } from "pocket-arcade/rules"
import { LEVEL } from "./data/level"

/** The rest are scenery. */
export enum Tile {
  Empty,
  Surface,
  Rock,
  Girder,
  Crystal,
}

export enum Event {
  Jumped,
  /** Its detail is the crystal's row, and `crystalColumn` has the rest. */
  Collected,
  Stomped,
  Lost,
  Launched,
}

export interface Crawler {
  x: number
  y: number
  /** -1 or 1, and 0 once it has been stomped on. */
  way: number
}

export const HERO_WIDTH = 6
export const HERO_HEIGHT = 12
export const CRAWLER_SIZE = 8
export const ROCKET_X = 96 * 8
export const ROCKET_Y = 10 * 8
const TILE_SHIFT = 3
const RUN_PER_TICK = ONE
const JUMP_PER_TICK = 640
const GRAVITY_PER_TICK = 24
const MAX_FALL_PER_TICK = 3 * ONE
/** Crawlers further from the hero than this stand still. */
export const AWAKE_UNITS = 168
/** Column and row. */
const CRAWLER_TILES = [
  [33, 12],
  [53, 11],
  [74, 11],
]
const CRYSTAL_POINTS = 10
const STOMP_POINTS = 25

export let map: Buffer
export let crawlers: Crawler[]
export let x = 0
export let y = 0
export let speedX = 0
export let speedY = 0
export let facesLeft = false
export let onGround = false
export let crystalColumn = 0
export let score = 0
export let ticks = 0

export function start(): void {
  map = Buffer.from(LEVEL)
  crawlers = CRAWLER_TILES.map((tile) => ({ x: tile[0] << TILE_SHIFT, y: tile[1] << TILE_SHIFT, way: -1 }))
  x = 16 * ONE
  y = 92 * ONE
  speedX = speedY = crystalColumn = score = ticks = 0
  facesLeft = false
  onGround = true
}

export function stop(): void {
  map = crawlers = undefined
}

export function step(held: number, pressed: number): Outcome {
  ticks++
  run(held)
  fall(held, pressed)
  const left = x >> FIXED_BITS
  const top = y >> FIXED_BITS
  collect((left + HERO_WIDTH / 2) >> TILE_SHIFT, (top + HERO_HEIGHT / 2) >> TILE_SHIFT)
  if (meetCrawlers(left, top) || top >> TILE_SHIFT > mapRows(map)) {
    emit(Event.Lost)
    return Outcome.GameOver
  }
  if (left < ROCKET_X) return Outcome.Playing
  emit(Event.Launched)
  return Outcome.Victory
}

function tileUnder(left: number, top: number): Tile {
  return tileAt(map, left >> TILE_SHIFT, top >> TILE_SHIFT)
}

function isWall(left: number, top: number): boolean {
  const tile = tileUnder(left, top)
  return tile === Tile.Surface || tile === Tile.Rock
}

/** A girder holds what lands on it, and lets through what comes from below or the side. */
function isFloor(left: number, top: number): boolean {
  const tile = tileUnder(left, top)
  return tile !== Tile.Empty && tile <= Tile.Girder
}

function run(held: number): void {
  speedX = held & Button.Right ? RUN_PER_TICK : held & Button.Left ? -RUN_PER_TICK : 0
  if (!speedX) return
  facesLeft = speedX < 0
  const front = ((x + speedX) >> FIXED_BITS) + (facesLeft ? 0 : HERO_WIDTH - 1)
  const isInside = front >= 0 && front >> TILE_SHIFT < mapColumns(map)
  // Nothing overhangs, so the feet meet every wall.
  if (isInside && !isWall(front, (y >> FIXED_BITS) + HERO_HEIGHT - 1)) x += speedX
}

function fall(held: number, pressed: number): void {
  if (onGround && pressed & Button.A) {
    speedY = -JUMP_PER_TICK
    emit(Event.Jumped)
  }
  // Letting go cuts a jump short.
  if (!(held & Button.A)) speedY = max(speedY, -JUMP_PER_TICK / 2)
  speedY = min(speedY + GRAVITY_PER_TICK, MAX_FALL_PER_TICK)
  const oldFeet = (y >> FIXED_BITS) + HERO_HEIGHT
  y += speedY
  const floor = ((y >> FIXED_BITS) + HERO_HEIGHT) & -(1 << TILE_SHIFT)
  const left = x >> FIXED_BITS
  onGround = speedY > 0 && oldFeet <= floor && (isFloor(left, floor) || isFloor(left + HERO_WIDTH - 1, floor))
  if (!onGround) return
  y = (floor - HERO_HEIGHT) << FIXED_BITS
  speedY = 0
}

function collect(column: number, row: number): void {
  if (tileAt(map, column, row) !== Tile.Crystal) return
  setTile(map, column, row, Tile.Empty)
  score += CRYSTAL_POINTS
  crystalColumn = column
  emit(Event.Collected, row)
}

/** Moves them, and returns whether one has caught the hero. */
function meetCrawlers(left: number, top: number): boolean {
  for (const crawler of crawlers) {
    if (!crawler.way || Math.abs(crawler.x - left) > AWAKE_UNITS) continue
    if (ticks % 3 === 0) {
      const front = crawler.x + (crawler.way > 0 ? CRAWLER_SIZE : -1)
      if (isWall(front, crawler.y) || !isFloor(front, crawler.y + CRAWLER_SIZE)) crawler.way = -crawler.way
      else crawler.x += crawler.way
    }
    if (!overlaps(left, top, HERO_WIDTH, HERO_HEIGHT, crawler.x, crawler.y, CRAWLER_SIZE, CRAWLER_SIZE))
      continue
    if (speedY <= 0) return true
    crawler.way = 0
    speedY = -JUMP_PER_TICK
    score += STOMP_POINTS
    emit(Event.Stomped)
  }
  return false
}

/** Runs right, and jumps at walls, pits and crawlers. */
export function bot(): number {
  if (!onGround) return Button.Right | (speedY < 0 ? Button.A : 0)
  const front = (x >> FIXED_BITS) + HERO_WIDTH
  const feet = (y >> FIXED_BITS) + HERO_HEIGHT
  let jumps = isWall(front + 12, feet - 1) || !isFloor(front, feet)
  for (const crawler of crawlers) if (crawler.way && crawler.x > front && crawler.x < front + 16) jumps = true
  return Button.Right | (jumps ? Button.A : 0)
}
