import { tileMap } from "pocket-arcade/assets"
import { Button, emit, Outcome, setTile, tileAt } from "pocket-arcade/rules"
import level from "./zstd.tmx"

const MAP = tileMap(level)
const WALLS = tileMap(level, "Walls")
const START = level.objects.filter(({ name }) => name === "start").map(({ x, y }) => ({ x, y }))[0]
const [CHEST_COLUMN, CHEST_ROW] = [4, 5]
/** What each press of Down makes of the chest. */
const CHANGES = [8, 0, 308, 7]
/** It is on no layer, and in a large tileset. */
const UNPLACED = 307

export let map: Buffer
export let x = 0
export let y = 0
export let changes = 0

export function start(): void {
  map = Buffer.from(MAP)
  x = START.x
  y = START.y
  changes = 0
  console.log(
    x,
    y,
    tileAt(map, 9, 2),
    tileAt(map, 6, 6),
    tileAt(map, 1, 7),
    tileAt(map, 24, 0),
    tileAt(WALLS, 0, 0),
  )
}

export function step(_held: number, pressed: number): Outcome {
  if (pressed & Button.Right) {
    x += 37
    y += 21
  }
  if (pressed & Button.Down) {
    setTile(map, CHEST_COLUMN, CHEST_ROW, CHANGES[changes++])
    console.log(tileAt(map, CHEST_COLUMN, CHEST_ROW))
    emit(0)
  }
  if (pressed & Button.Left) {
    setTile(map, CHEST_COLUMN, CHEST_ROW, UNPLACED)
    emit(0)
  }
  return Outcome.Playing
}
