// Odd arguments for what rules can call. Each case runs in Node and on the device, and returns text or throws.
import { emit, Pool, random, setTile, tileAt } from "pocket-arcade/rules"
import { MAP } from "./data/art"

function changed(column: number, row: number, tile: number): string {
  const map = Buffer.from(MAP)
  setTile(map, column, row, tile)
  return map.toString("hex").slice(8)
}

function released(index: number): string {
  const pool = new Pool<number>(3.5, (id) => id)
  pool.take()
  pool.take()
  pool.release(index)
  return `${pool.count} of ${pool.items.join("")}`
}

function emitted(kind: number, detail?: number): string {
  emit(kind, detail)
  return "emitted"
}

const drawn = (count: number): string => `${random(count)} ${random(count)} ${random(count)}`

export const RULES_CASES: (() => string)[] = [
  () => `${tileAt(MAP, 0.9, 0.9)} ${tileAt(MAP, 1.5, 0)} ${tileAt(MAP, 2.99, 1.99)} ${tileAt(MAP, 0.5, 1)}`,
  () => `${tileAt(MAP, -0.5, 0)} ${tileAt(MAP, 0, -0.5)} ${tileAt(MAP, 3, 0)} ${tileAt(MAP, 0, 2)}`,
  () => `${tileAt(MAP, NaN, 0)} ${tileAt(MAP, Infinity, 0)} ${tileAt(MAP, 4294967296, 0)}`,
  () => changed(0.5, 1.5, 2.5),
  () => changed(0, 2, 1),
  () => changed(-0.5, 0, 1),
  () => changed(3, 0, 1),
  () => changed(0, 0, 256),
  () => released(0.5),
  () => released(2),
  () => released(-1),
  () => emitted(255.5, 0.5),
  () => emitted(256),
  () => emitted(1, -0.5),
  () => emitted(1, 300),
  () => drawn(32768),
  () => drawn(100000),
  () => drawn(2147483647),
  () => drawn(1.9),
  () => drawn(0),
  () => drawn(-3),
  () => drawn(NaN),
  () => drawn(2147483648),
]

export function tryCase(index: number): string {
  try {
    return RULES_CASES[index]()
  } catch (error) {
    return (error as Error).message
  }
}
