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
/** How far Gus's last press moved him, for as long as its button is down. */
export let heldFloors = 0
/** For how long `Action.PauseChord` has been held. */
let chordTicks = 0

export function resetSteering(revision: number): void {
  takesBack = revision >= FIRST_REVISION_TO_TAKE_BACK
  heldFloors = chordTicks = 0
}

/** `moves` has up in its lowest bit, and down in the next. */
function floorsFor(moves: number): number {
  const floors = (moves & 1) - ((moves >> 1) & 1)
  return mode === Mode.Crazy ? -floors : floors
}

/** For each tick that has a press or `heldFloors`, or in which `Action.PauseChord` is held. */
export function steer(held: number, pressed: number, liftsWork: boolean): void {
  const gus = workers[Side.Right]
  const from = gus.belt
  let floors = floorsFor(pressed)
  if (pressed & Action.PauseChord) chordTicks = 0
  if (held & Action.PauseChord) floors = ++chordTicks === TAKE_BACK_TICKS ? 0 - heldFloors : 0
  else if (floors && takesBack && (held & RIGHT_MOVES) === RIGHT_MOVES) floors = 0 - heldFloors
  if (liftsWork) {
    order(gus, floors)
    order(workers[Side.Left], floorsFor(pressed >> 2))
  }
  if (pressed & RIGHT_MOVES) heldFloors = (gus.belt - from) >> 1
  else if (floors || !(held & RIGHT_MOVES)) heldFloors = 0
}
