// Follows the line named "bot" in the map. It plays the demo and the benchmark.
import { Button } from "pocket-arcade/rules"
import { ROUTE_COLUMNS, ROUTE_ROWS, TILE } from "./data/island"
import { crabs, stepsLeft, talk, ticks, x, y } from "./rules"

/** It turns a page this often. */
const READING_TICKS = 64
const WARY_PIXELS = 14

let corner = 0
let wasTalking = false

export function bot(): number {
  if (ticks === 0) corner = 0
  // A corner that someone stands on is as good as reached once they speak.
  else if (talk.isOpen && !wasTalking) corner++
  wasTalking = talk.isOpen
  if (talk.isOpen) return ticks % READING_TICKS === 0 ? Button.A : 0
  if (stepsLeft || corner >= ROUTE_ROWS.length) return 0

  const dx = Math.sign(ROUTE_COLUMNS[corner] * TILE - x)
  const dy = Math.sign(ROUTE_ROWS[corner] * TILE - y)
  if (dx) return dx < 0 ? Button.Left : Button.Right
  if (!dy) corner++
  if (!dy || crabs.some((crab) => crab.y === y + dy * TILE && Math.abs(crab.x - x) < WARY_PIXELS)) return 0
  return dy < 0 ? Button.Up : Button.Down
}
