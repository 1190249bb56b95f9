// An image with two probes added to the real code: one compares the glass with a full redraw, and one throws
// when a number does not fit its place on screen.
import { expect } from "vitest"
import type { Handheld } from "../../sim/handheld"
import { screenName } from "../../sim/inspect"
import * as colourTheme from "../../src/pack/theme.colour"
import * as monoTheme from "../../src/pack/theme.mono"
import { SettingAt } from "../../src/shell/record-formats"
import { loadBoard } from "../../tools/boards/load"
import { buildProgram } from "../../tools/build/program"

const STILL = 1
const REDRAW = 2
/** Longer than the countdown, any effect, and any backlog of windows. */
const SETTLE_TICKS = 150
const REDRAW_TICKS = 20
const OVERLAY_WIDTH = 48
const OVERLAY_HEIGHT = 7

const GAME_PROBE = `
export let probe = 0
const probedStep = game.step
const probedDraw = game.draw
game.step = (held, pressed) => (probe ? 0 : probedStep(held, pressed))
game.draw = () => {
  if (probe === ${REDRAW}) {
    probe = ${STILL}
    game.drawAll()
  }
  probedDraw()
}`

const NUMBER_PROBE = `
  if (value !== (value | 0) || value < 0 || value >= 10 ** ((field >> FIELD_DIGITS_SHIFT) & 7)) {
    throw new Error("a number does not fit its field: " + value)
  }`

function insertAfter(source, pattern, text) {
  expect(source.text).toMatch(pattern)
  source.text = source.text.replace(pattern, (found) => found + text)
}

export function probedProgram(board: string, games?: string[]) {
  return buildProgram({
    board: loadBoard(board),
    games,
    edit(sources) {
      for (const [file, source] of sources)
        if (/^src\/games\/[^/]+\/game\.ts$/.test(file)) source.text += GAME_PROBE
      insertAfter(sources.get("src/engine/text.ts"), /function drawNumber\(.*\{/, NUMBER_PROBE)
      const loop = sources.get("src/engine/loop.ts")
      loop.text += "\nexport let resend = 0"
      insertAfter(loop, /function present\(.*\{/, "\nif (resend) touchEverything()\nresend = 0")
    },
  })
}

export function isInOverlay({ program }: Handheld, x: number, y: number) {
  const { OVERLAY_Y } = program.board.display.controller === "st7735" ? colourTheme : monoTheme
  return x < OVERLAY_WIDTH && y >= OVERLAY_Y && y < OVERLAY_Y + OVERLAY_HEIGHT
}

/** Says whether a pixel shows a frame's time, which a redraw rightly changes. */
function liveReadings(handheld: Handheld) {
  const { globals, panel } = handheld
  const screen = screenName(handheld)
  if (screen === "hardware-check") return (x) => x >= panel.width / 2 + 3 && x < panel.width / 2 + 15
  const hasOverlay = screen === "play" && globals.read("shell/preferences#settings")[SettingAt.FrameTime]
  return (x, y) => hasOverlay && isInOverlay(handheld, x, y)
}

/**
 * Lets the picture settle with the rules held still, then has it redrawn from nothing (in play) or sent again
 * (in a menu), and lists the pixels that this changes. The handheld is left as it was.
 */
export function stalePixels(handheld: Handheld) {
  const { buttons, globals, onActions } = handheld
  const before = handheld.save()
  // The demo can be of any game.
  const setProbes = (value) =>
    handheld.program.games.forEach(({ name }) => globals.writeInteger(`games/${name}/game#probe`, value))
  handheld.buttons = () => 0
  handheld.onActions = undefined
  setProbes(STILL)
  handheld.run(SETTLE_TICKS)
  const isReading = liveReadings(handheld)
  // Both pictures are of the same tick, since a page dims, or gives way to the demo, with time alone.
  const fork = handheld.save()
  handheld.run(REDRAW_TICKS)
  const settled = handheld.panel.picture().slice()
  handheld.restore(fork)
  if (["play", "demo"].includes(screenName(handheld))) setProbes(REDRAW)
  else globals.writeInteger("engine/loop#resend", 1)
  const frames = Array.from({ length: REDRAW_TICKS }, () => handheld.step())
  const redrawn = handheld.panel.picture().slice()
  handheld.restore(before)
  Object.assign(handheld, { buttons, onActions })

  expect(frames.some((frame) => frame.changedScreen)).toBe(true)
  const stale = []
  for (let at = 0; at < settled.length; at += 4) {
    if (isReading((at / 4) % handheld.panel.width, Math.floor(at / 4 / handheld.panel.width))) continue
    if ([0, 1, 2].some((channel) => settled[at + channel] !== redrawn[at + channel])) {
      stale.push(`${(at / 4) % handheld.panel.width},${Math.floor(at / 4 / handheld.panel.width)}`)
    }
  }
  return stale
}
