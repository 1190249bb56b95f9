// Holds the game in its worst cases for the benchmark. It is in no other image.
import { FIXED_BITS, ONE } from "../../engine/fixed"
import { stackBale } from "./rules/farmer"
import { farmers, fields, roundTicks } from "./rules/run"
import { Kind, LIVES, MAX_LOAD } from "./rules/terms"

// The numbers that data/about.ts gives its scenes. The sky is full in both.
enum Stage {
  FullSky = 1,
  HighStacks,
}

/** Each bale is this much farther out than the one below. */
const LEAN = 6
const CROWDED_GAP_TICKS = 20

/** Before each tick: keeps the sky full, and the run from ending. */
export function stage(which: number): void {
  for (const farmer of farmers) {
    farmer.lives = LIVES
    farmer.score = 0
    if (which === Stage.HighStacks && farmer.load < MAX_LOAD - 1)
      stackBale(farmer, Kind.Hay, (farmer.x >> FIXED_BITS) + LEAN * farmer.load)
  }
  for (const field of fields) {
    field.flashTicks = 0
    field.first.hurt = false
    if (field.second) field.second.hurt = false
    if (field.clock < roundTicks / 2) field.clock = roundTicks
    field.wait = Math.min(field.wait, CROWDED_GAP_TICKS * ONE)
    // Hay would lie on the ground and stop play.
    for (const thing of field.things.items) if (thing.kind === Kind.Hay) thing.kind = Kind.Gold
  }
}
