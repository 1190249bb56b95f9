// Holds the game in its worst cases for the benchmark. It is in no other image.
import { FIXED_BITS, ONE } from "pocket-arcade/rules"
import { KIND_MASK } from "./rules/dealer"
import { stackBale } from "./rules/farmer"
import { farField, firstFarmer, nearField, secondFarmer, roundTicks } from "./rules/run"
import { Kind, LIVES, MAX_LOAD } from "./rules/constants"

// The numbers that data/about.ts gives its scenes. The sky is full in both.
enum Stage {
  FullSky = 1,
  HighStacks,
}

/** Each bale is this much farther out than the one below. */
const LEAN = 6
const CROWDED_GAP_TICKS = 20

let isSecondsTurn = false

/** Before each tick, for each player in turn: keeps the sky full, and the run from ending. */
export function stage(which: number): void {
  isSecondsTurn = !isSecondsTurn && !!secondFarmer
  const farmer = isSecondsTurn ? secondFarmer : firstFarmer
  const field = (isSecondsTurn && farField) || nearField
  farmer.score = 0
  if (farmer.hurt) {
    farmer.lives = LIVES
    farmer.hurt = false
  }
  field.flashTicks = 0
  if (which === Stage.HighStacks && farmer.load < MAX_LOAD - 1)
    stackBale(farmer, Kind.Hay, (farmer.x >> FIXED_BITS) + LEAN * farmer.load)
  if (field.clock < roundTicks >> 1) field.clock = roundTicks
  if (field.wait > CROWDED_GAP_TICKS * ONE) field.wait = CROWDED_GAP_TICKS * ONE
  // Missed hay would lie on the ground and stop play.
  if ((field.dealer.next & KIND_MASK) === Kind.Hay) field.dealer.next |= Kind.Gold
}
