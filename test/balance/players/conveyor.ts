// Model players of Conveyor. Each is a function that returns the actions held in the coming tick.
import * as belts from "../../../src/games/conveyor/rules/belts"
import { FLOOR_TICKS, Mode, NO_BELT, Side } from "../../../src/games/conveyor/rules/constants"
import * as tally from "../../../src/games/conveyor/rules/tally"
import { workers } from "../../../src/games/conveyor/rules/workers"
import { chance, delayed } from "../measure"

export interface Skill {
  reactionMs: number
  /** The share of presses that go the wrong way. */
  wrongPresses: number
}

const UP = 1
const DOWN = 2

/** Where the screen says that a worker is needed: at a teeter or a jam, or else by the next package to arrive. */
function neededAt(side: Side): number {
  const { teeteringBelt, teeteringSince } = workers[side]
  const jammed = belts.jammedBelt !== NO_BELT && (belts.jammedBelt & 1) === side
  if (jammed && (teeteringBelt === NO_BELT || teeteringSince > belts.jammedAt)) return belts.jammedBelt
  return teeteringBelt === NO_BELT ? belts.soonest[side] : teeteringBelt
}

/**
 * Works each lift from a picture that is a reaction time old, with six presses a second at most. It counts its
 * own presses since that picture as it meant them, so it finds out a wrong one only when it sees the lift.
 */
export function attentive({ reactionMs, wrongPresses }: Skill, seed: number): () => number {
  const luck = chance(seed)
  const hand = (side: Side): (() => number) => {
    const see = delayed<{ goal: number; belt: number; meant: number }>(reactionMs)
    let meant = 0
    let rest = 0
    return () => {
      const seen = see({ goal: neededAt(side), belt: workers[side].belt, meant })
      const way = Math.sign(seen.goal - (seen.belt + meant - seen.meant))
      if (--rest > 0 || !way) return 0
      rest = FLOOR_TICKS
      meant += 2 * way
      const swapped = luck() < wrongPresses !== (tally.mode === Mode.Crazy)
      return way > 0 !== swapped ? UP : DOWN
    }
  }
  const [right, left] = [hand(Side.Right), hand(Side.Left)]
  return () => right() | (left() << 2)
}

/** A press, and the ticks until the next. */
export type Rhythm = [button: number, ticks: number][]

/** Repeats a rhythm on both pads without looking. */
export function blind(rhythm: Rhythm): () => number {
  const held = rhythm.flatMap(([button, ticks]) => [button | (button << 2), ...Array(ticks - 1).fill(0)])
  let tick = 0
  return () => held[tick++ % held.length]
}

/** Sweeps of every floor, from 20 presses a second to 2: even ones, and those that hurry one way. */
export function rhythms(floors: number): Rhythm[] {
  const FASTEST_TICKS = 3
  const sweep = (button: number, ticks: number, lastTicks: number): Rhythm =>
    Array.from({ length: floors - 1 }, (_, at) => [button, at === floors - 2 ? lastTicks : ticks])
  const tempos = [3, 4, 5, 6, 8, 10, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 25, 30]
  return tempos.flatMap((ticks) => [
    [...sweep(UP, ticks, ticks), ...sweep(DOWN, ticks, ticks)],
    [...sweep(UP, ticks, ticks), ...sweep(DOWN, FASTEST_TICKS, ticks)],
    [...sweep(UP, FASTEST_TICKS, ticks), ...sweep(DOWN, ticks, ticks)],
  ])
}
