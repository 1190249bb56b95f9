// From the buttons to the lifts. A and B together pause, and one of them always goes down first, so the second
// takes back whatever the first did to Gus.
import { Action, Mode, Side } from "./constants"
import { mode } from "./tally"
import { order, workers } from "./workers"

const RIGHT_MOVES = Action.RightUp | Action.RightDown
/** Longer than a thumb takes to roll over the pause button. */
const TAKE_BACK_TICKS = 12
const FIRST_REVISION_TO_TAKE_BACK = 3

let takesBack = false
/** Where Gus was before his last press. */
let beltBefore = 0
/** For how long `Action.PauseChord` has been held. */
let chordTicks = 0

export function resetSteering(revision: number): void {
  takesBack = revision >= FIRST_REVISION_TO_TAKE_BACK
  beltBefore = chordTicks = 0
}

/** `moves` has up in its lowest bit, and down in the next. */
function floorsFor(moves: number): number {
  const floors = (moves & 1) - ((moves >> 1) & 1)
  return mode === Mode.Crazy ? -floors : floors
}

/** For each tick that has a press, or in which `Action.PauseChord` is held. */
export function steer(held: number, pressed: number, liftsWork: boolean): void {
  const gus = workers[Side.Right]
  const floorsBack = (beltBefore - gus.belt) >> 1
  let floors = floorsFor(pressed)
  if (pressed & Action.PauseChord) chordTicks = 0
  if (held & Action.PauseChord) floors = ++chordTicks === TAKE_BACK_TICKS ? floorsBack : 0
  else if (floors && takesBack && (held & RIGHT_MOVES) === RIGHT_MOVES) floors = floorsBack
  if (pressed & RIGHT_MOVES) beltBefore = gus.belt
  if (!liftsWork) return
  order(gus, floors)
  order(workers[Side.Left], floorsFor(pressed >> 2))
}
