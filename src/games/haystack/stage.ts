// Holds the game in its worst cases for the benchmark. It is in no other image.
import { FIXED_BITS, min, ONE } from "pocket-arcade/rules"
import { KIND_MASK } from "./rules/dealer"
import { stackBale } from "./rules/farmer"
import { farmers, fields, roundTicks } from "./rules/run"
import { Kind, LIVES, MAX_LOAD } from "./rules/constants"

// The numbers that data/about.ts gives its scenes. The sky is full in both.
enum Stage {
  FullSky = 1,
  HighStacks,
}

/** Each bale is this much farther out than the one below. */
const LEAN = 6
const CROWDED_GAP_TICKS = 20

let player = 0

/** Before each tick, for each player in turn: keeps the sky full, and the run from ending. */
export function stage(which: number): void {
  player = (player + 1) % farmers.length
  const farmer = farmers[player]
  const field = fields[player] || fields[0]
  farmer.lives = LIVES
  farmer.score = field.flashTicks = 0
  farmer.hurt = false
  if (which === Stage.HighStacks && farmer.load < MAX_LOAD - 1)
    stackBale(farmer, Kind.Hay, (farmer.x >> FIXED_BITS) + LEAN * farmer.load)
  if (field.clock < roundTicks / 2) field.clock = roundTicks
  field.wait = min(field.wait, CROWDED_GAP_TICKS * ONE)
  // Missed hay would lie on the ground and stop play.
  if ((field.dealer.next & KIND_MASK) === Kind.Hay) field.dealer.next |= Kind.Gold
}
