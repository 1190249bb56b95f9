// What the keys have to know about the console.
import { PAUSE_TICKS_AT } from "../../src/engine/formats"
import { hasTwoPads } from "../board"
import type { Handheld } from "../handheld"
import { currentRun, pauseButtons, screenName } from "../inspect"
import { findGame } from "../launch"

export interface Situation {
  screen: string
  twoPads: boolean
  /** Absent in menus. */
  play?: Play
}

export interface Play {
  twoHanded: boolean
  /** The mode's table from buttons to actions. */
  controls: Uint8Array
  /** False during the countdown, and until the pause buttons have been let go. */
  canPause: boolean
}

export function situationOf(handheld: Handheld): Situation {
  const { device, program } = handheld
  const menu = { screen: screenName(handheld), twoPads: hasTwoPads(program.board) }
  const run = currentRun(handheld)
  if (!run || menu.screen !== "play") return menu
  const controls = device.controls!
  const twoHanded = findGame(program, run.game).twoHandedModes.includes(run.mode)
  const canPause = device.pauseTicks < controls[PAUSE_TICKS_AT]
  return { ...menu, play: { twoHanded, controls, canPause } }
}

/** Makes the coming tick the last of the pause buttons' hold, and gives those buttons. The rules never see them. */
export function pauseAtOnce(handheld: Handheld): number {
  const { play } = situationOf(handheld)
  if (!play) return 0
  handheld.device.pauseTicks = play.controls[PAUSE_TICKS_AT] - 1
  return pauseButtons(play.controls)
}
