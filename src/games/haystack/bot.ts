// Plays every farmer. It knows of a thing only once that has been in view for a person's reaction time, goes
// for the lowest one worth having, and unloads whenever it could be back in time.
import { FIXED_BITS, max, min, ONE } from "pocket-arcade/rules"
import { SLOWEST_SPEEDS, SPEED_TO_FIXED } from "./data/characters"
import { Farmer } from "./rules/farmer"
import { Field, Thing } from "./rules/field"
import { farField, firstFarmer, nearField, secondFarmer } from "./rules/run"
import {
  Action,
  HAZARD_CLEARANCE,
  BOARD_Y_FIXED,
  GRIP_FIXED,
  Kind,
  MAX_LOAD,
  MAX_X,
  MIDDLE_X,
  MIN_X,
  REACTION_TICKS,
  SECOND_PLAYER_SHIFT,
  UNLOAD_X,
} from "./rules/constants"

/** It thinks on one tick in this many, for each farmer in turn, and steers on all. A power of two. */
const THINK_TICKS = 4
const CLOSE_ENOUGH = 1
const SPARE_TICKS = 8
const SPARE_ROOM = 4
const HEAVY_LOAD = 3
/** It will not go out of its way by more than this for a golden bale. */
const GOLD_DETOUR = 30

// Where each farmer is heading.
let firstGoal = 0
let secondGoal = 0

export function resetBot(): void {
  firstGoal = firstFarmer.x >> FIXED_BITS
  if (secondFarmer) secondGoal = secondFarmer.x >> FIXED_BITS
}

export function bot(): number {
  const turnMask = secondFarmer ? 2 * THINK_TICKS - 1 : THINK_TICKS - 1
  if (!(nearField.ticks & turnMask)) firstGoal = think(nearField, firstFarmer)
  const actions = steer(firstFarmer.x, firstGoal, Action.Left)
  if (!secondFarmer) return actions
  const field = farField || nearField
  if ((field.ticks & turnMask) === THINK_TICKS) secondGoal = think(field, secondFarmer)
  return (
    actions |
    (steer(secondFarmer.x, secondGoal, farField ? Action.Right : Action.Left) << SECOND_PLAYER_SHIFT)
  )
}

/** `x` is in fixed point, and `inwards` is the action that walks towards the basket. */
function steer(x: number, goal: number, inwards: Action): number {
  const way = goal - (x >> FIXED_BITS)
  const walk = way < -CLOSE_ENOUGH ? inwards : way > CLOSE_ENOUGH ? inwards ^ (Action.Left | Action.Right) : 0
  return goal < MIN_X && x <= UNLOAD_X * ONE ? walk | Action.Unload : walk
}

/** Returns the x to walk to. One short of `MIN_X` means unloading. */
function think(field: Field, farmer: Farmer): number {
  const x = farmer.x >> FIXED_BITS
  const top = x + farmer.topOffset
  const fall = field.dealer.fallSpeed
  const isRight = farmer === field.second
  let wanted: Thing
  let hazard: Thing
  const items = field.things.items
  const count = field.things.count
  const noticedUpTo = field.ticks - REACTION_TICKS
  for (let index = 0; index < count; index++) {
    const thing = items[index]
    const y = thing.y
    if (y > BOARD_Y_FIXED + GRIP_FIXED || thing.shownAt > noticedUpTo) continue
    const kind = thing.kind
    if (kind >= Kind.Mud) {
      if (!hazard || y > hazard.y) hazard = thing
    } else if (y <= farmer.surface + GRIP_FIXED && (!wanted || y > wanted.y)) {
      const isMine = !field.second || kind === Kind.Wide || thing.x >= MIDDLE_X === isRight
      if (isMine && (kind !== Kind.Gold || Math.abs(thing.x - top) < GOLD_DETOUR)) wanted = thing
    }
  }

  let goal = !field.second ? MIDDLE_X : isRight ? (MIDDLE_X + MAX_X) >> 1 : (MIDDLE_X + MIN_X) >> 1
  if (wanted) goal = max(wanted.x - farmer.topOffset, MIN_X)
  if (farmer.load) {
    const errand =
      wanted &&
      Math.idiv((x - UNLOAD_X) * ONE, farmer.speed) +
        Math.idiv((wanted.x - UNLOAD_X) * ONE, SLOWEST_SPEEDS[0] * SPEED_TO_FIXED)
    const hasTime = !wanted || (errand + SPARE_TICKS) * fall < BOARD_Y_FIXED - wanted.y
    // A hazard could cut off the way back, which a light load is not worth.
    if ((hasTime && (!hazard || farmer.load >= HEAVY_LOAD)) || farmer.load === MAX_LOAD) goal = MIN_X - 1
  }
  if (!hazard) return goal

  const berth = farmer.reach + SPARE_ROOM
  if (hazard.y > farmer.surface + GRIP_FIXED) {
    // It has passed the top of the stack, but would land on the board if that were emptied.
    return hazard.x < UNLOAD_X + HAZARD_CLEARANCE ? max(goal, MIN_X) : goal
  }
  const ticksToClear = Math.idiv(2 * berth * ONE, farmer.speed)
  if (farmer.surface - hazard.y > ticksToClear * fall || (wanted && wanted.y > hazard.y && goal >= MIN_X))
    return goal
  const left = hazard.x - berth - farmer.topOffset
  const right = left + 2 * berth
  const keepsLeft = right > MAX_X || (top < hazard.x && left >= MIN_X)
  if (!keepsLeft) return max(goal, right)
  return max(min(goal, left), hazard.x < UNLOAD_X + HAZARD_CLEARANCE ? MIN_X : 0)
}
