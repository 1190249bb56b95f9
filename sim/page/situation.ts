// What the keys have to know about the console.
import { BUTTON_BITS, hasTwoPads } from "../handheld/board"
import type { Handheld } from "../handheld/handheld"
import { currentRun, screenName } from "../program/inspect"
import { findGame } from "../program/launch"
import type { GameInfo } from "../program/program"

/** `Light.Dimmed` in src/engine/platform/devices.ts, which only the device can import. */
const DIMMED = 1

export interface Situation {
  screen: string
  twoPads: boolean
  /** Dimmed or dark, until a button is pressed. */
  asleep?: boolean
  /** Initials are being entered. */
  takesLetters?: boolean
  /** Absent in menus. */
  play?: Play
}

export interface Play {
  twoHanded: boolean
  /** The mode's table from buttons to actions. */
  controls: Uint8Array
  actionNames: GameInfo["actionNames"]
  /** In place of Left and Right. */
  sideNames?: GameInfo["sideNames"]
}

export function situationOf(handheld: Handheld): Situation {
  const { device, program } = handheld
  const screen = screenName(handheld)
  const asleep = device.light <= DIMMED && screen !== "starting"
  const takesLetters = screen === "initials"
  const menu = { screen, twoPads: hasTwoPads(program.board), asleep, takesLetters }
  const run = currentRun(handheld)
  if (!run || screen !== "play") return menu
  const controls = device.controls!
  const { twoHandedModes, actionNames } = findGame(program, run.game)
  return { ...menu, play: { twoHanded: twoHandedModes.includes(run.mode), controls, actionNames } }
}

/** Any button ends this, and does nothing else. */
export function isIdle({ asleep, screen }: Situation): boolean {
  return asleep || screen === "demo"
}

/** All that reaches the console from outside in one tick. */
export interface TickInput {
  buttons: number
  /** Opens the pause menu, if a game is being played. */
  pause?: boolean
  /** Typed on the initials page. */
  letter?: string
  /** What the rules get, whatever the buttons say. */
  actions?: number
}

/** Before a tick, gives the console what no pin can: Start on a board that has none, and a letter. */
export function prepareTick(handheld: Handheld, { buttons, pause, letter }: TickInput): void {
  const { device } = handheld
  // In the pause menu, Start would resume the game.
  const pauses = pause && screenName(handheld) === "play"
  if (pauses || buttons & BUTTON_BITS.start) device.latched |= BUTTON_BITS.start
  device.typedLetter = letter?.charCodeAt(0) ?? 0
}
