// Model players of Haystack. Each is a function that returns the actions held in the coming tick.
import { ONE } from "../../../src/engine/rules/fixed"
import { TICKS_PER_SECOND } from "../../../src/engine/rules/outcome"
import {
  Action,
  BALE_HEIGHT_FIXED,
  HAZARD_CLEARANCE,
  BOARD_Y_FIXED,
  GRIP_FIXED,
  Kind,
  MAX_LOAD,
  MAX_X,
  MIDDLE_X,
  MIN_X,
  SECOND_PLAYER_SHIFT,
  UNLOAD_X,
} from "../../../src/games/haystack/rules/constants"
import { KIND_MASK } from "../../../src/games/haystack/rules/dealer"
import type { Farmer } from "../../../src/games/haystack/rules/farmer"
import type { Field, Thing } from "../../../src/games/haystack/rules/field"
import * as run from "../../../src/games/haystack/rules/run"
import { chance } from "../measure"

export interface Skill {
  reactionMs: number
  /** Each thing's place is misjudged by up to this many units. A bale is 14 wide. */
  aimError: number
  style: Style
}

/** What a player with four bales does when NEXT shows a golden one. */
export enum Style {
  /** Unloads, and leaves golden bales alone. */
  Cautious,
  /** Unloads, then fetches it if there is time. */
  UnloadsFirst,
  /** Waits to see where it falls. */
  Waits,
  /** Sets off for one end before seeing it. */
  GuessesNear,
  GuessesFar,
}

/** A thing as the player judges it: where it is, and the ticks until it is level with the top of the stack. */
interface Sighting {
  kind: Kind
  x: number
  ticks: number
}

const GUESSES: Partial<Record<Style, number>> = { [Style.GuessesNear]: UNLOAD_X, [Style.GuessesFar]: MAX_X }
const UNLOAD = -1
const CLOSE_ENOUGH = 1.5
const SPARE_TICKS = 6
const SPARE_ROOM = 8
/** The drops leave time to unload after this many bales. */
const batchOf = (): number => (run.target && run.level < 4 ? 3 : 4)

/**
 * Knows of a thing once it has shown for a reaction time, and follows it by eye from then on. It also reads
 * the kinds in NEXT, the clock and its own stack, and never the dealer's places or times.
 */
function farmerPlayer(farmer: Farmer, field: Field, skill: Skill, luck: () => number): () => number {
  const reactionTicks = Math.round((skill.reactionMs * TICKS_PER_SECOND) / 1000)
  const errors = new Map<string, number>()
  const isRight = farmer === field.second
  const home = !field.second ? MIDDLE_X : (MIDDLE_X + (isRight ? MAX_X : MIN_X)) / 2
  const walkTicks = (distance: number): number => (Math.max(distance, 0) * ONE) / farmer.speed
  const isMine = ({ kind, x }: Sighting): boolean =>
    !field.second ||
    kind === Kind.Wide ||
    x >= MIDDLE_X === isRight ||
    !(isRight ? field.first : field.second).lives

  function look(things: Thing[]): Sighting[] {
    return things
      .filter(({ shownAt, y }) => field.ticks - shownAt >= reactionTicks && y <= BOARD_Y_FIXED + GRIP_FIXED)
      .map((thing) => {
        const key = `${run.level} ${thing.shownAt}`
        if (!errors.has(key)) errors.set(key, (luck() - luck()) * skill.aimError)
        const ticks = (farmer.surface + GRIP_FIXED - thing.y) / field.dealer.fallSpeed
        return { kind: thing.kind, x: thing.x + errors.get(key)!, ticks }
      })
      .sort((a, b) => a.ticks - b.ticks)
  }

  function chooseGoal(): number {
    const things = field.things.items.slice(0, field.things.count)
    const seen = look(things)
    const x = farmer.x / ONE
    const top = x + farmer.topOffset
    const wanted = seen.find((sighting) => {
      const { kind, ticks } = sighting
      if (kind >= Kind.Mud || ticks < 0 || !isMine(sighting)) return false
      if (kind <= Kind.Gold && farmer.load === MAX_LOAD) return false
      if (kind === Kind.Gold && skill.style === Style.Cautious) return false
      return kind === Kind.Hay || walkTicks(Math.abs(sighting.x - top) - farmer.reach) <= ticks
    })
    let goal = wanted ? Math.max(wanted.x - farmer.topOffset, MIN_X) : home

    // NEXT said that a golden bale comes, or has come and is not yet noticed.
    const goldIsDue =
      (field.dealer.next & KIND_MASK) === Kind.Gold ||
      things.some(({ kind, shownAt }) => kind === Kind.Gold && field.ticks - shownAt < reactionTicks)
    const staysForGold =
      skill.style >= Style.Waits && (wanted?.kind === Kind.Gold || (goldIsDue && !field.second))
    if (goldIsDue && !wanted && farmer.load === batchOf()) goal = GUESSES[skill.style] ?? goal
    const backTicks = wanted ? walkTicks(x - UNLOAD_X) + walkTicks(wanted.x - UNLOAD_X) + SPARE_TICKS : 0
    const isLastChance = field.clock < walkTicks(x - UNLOAD_X) + 2 * SPARE_TICKS
    const isFull =
      farmer.load === MAX_LOAD ||
      (farmer.golds > 0 && skill.style >= Style.Waits) ||
      (farmer.load >= batchOf() && !staysForGold)
    const mustCatchFirst =
      wanted?.kind === Kind.Hay &&
      backTicks > wanted.ticks + (farmer.load * BALE_HEIGHT_FIXED) / field.dealer.fallSpeed
    const meetsTarget = run.target && run.score + farmer.load >= run.target
    if (farmer.load && (isLastChance || ((isFull || meetsTarget) && !mustCatchFirst))) goal = UNLOAD

    const hazard = seen.find(({ kind }) => kind >= Kind.Mud)
    return hazard ? dodge(hazard, goal, wanted) : goal
  }

  /** The nearest thing to `goal` that keeps clear of a hazard. */
  function dodge(hazard: Sighting, goal: number, wanted?: Sighting): number {
    const x = farmer.x / ONE
    const top = x + farmer.topOffset
    // One that has passed the top of the stack would land on an emptied board.
    if (hazard.ticks < 0) return hazard.x < UNLOAD_X + HAZARD_CLEARANCE ? Math.max(goal, MIN_X) : goal
    if (wanted && wanted.ticks < hazard.ticks && goal !== UNLOAD) return goal
    const left = hazard.x - farmer.reach - SPARE_ROOM - farmer.topOffset
    const right = hazard.x + farmer.reach + SPARE_ROOM - farmer.topOffset
    const hasTimeFor = (place: number): boolean => walkTicks(Math.abs(place - x)) + SPARE_TICKS < hazard.ticks
    let keepsLeft = top < hazard.x
    if (goal <= left && hasTimeFor(left)) keepsLeft = true
    if (goal >= right && hasTimeFor(right)) keepsLeft = false
    if (right > MAX_X || (keepsLeft && left >= MIN_X)) return Math.min(goal, left)
    return Math.max(goal, right)
  }

  return () => {
    const goal = chooseGoal()
    if (goal === UNLOAD) return farmer.x <= UNLOAD_X * ONE ? Action.Unload : Action.Left
    const way = goal - farmer.x / ONE
    return way > CLOSE_ENOUGH ? Action.Right : way < -CLOSE_ENOUGH ? Action.Left : 0
  }
}

/** Plays the run that has just started, with a skill for each farmer. */
export function players(skills: Skill[], seed: number): () => number {
  const luck = chance(seed)
  const [first, second] = run.farmers.map((farmer, at) =>
    farmerPlayer(farmer, run.fields[at] ?? run.fields[0], skills[at], luck),
  )
  const WALK = Action.Left | Action.Right
  return () => {
    let other = second?.() ?? 0
    // The second half of Versus is a mirror image.
    if (run.fields[1] && other & WALK) other ^= WALK
    return first() | (other << SECOND_PLAYER_SHIFT)
  }
}
