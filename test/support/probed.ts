// Checks that what a panel shows is whole: equal to the engine's frame, and to a redraw from nothing.
import { expect } from "vitest"
import { isColour, layoutRect } from "../../sim/handheld/board"
import { screenName } from "../../sim/program/inspect"
import { loadBoard } from "../../tools/boards/load"
import { buildProgram } from "../../tools/build/program"
import { plugInOf } from "./variables"

const MAX_TICKS_TO_FRAME = 60

const programs = new Map()

/** The console with the tests' plug-in. */
export function probedProgram(board) {
  if (!programs.has(board))
    programs.set(board, buildProgram({ board: loadBoard(board), overlay: "test/support/overlay" }))
  return programs.get(board)
}

const pixelsOf = ({ panel }) => new Uint32Array(panel.picture().buffer)

/** The engine's frame as a function from a place to its colour's number. */
export function frameOf({ device, program }) {
  const bytes = device.frameBytes
  return isColour(program.board)
    ? (x, y) => (bytes[64 * x + (y >> 1)] >> (4 * (y & 1))) & 15
    : (x, y) => (bytes[8 * x + (y >> 3)] >> (y & 7)) & 1
}

/**
 * The first place where the panel differs from `colourAt`, if there is one. The panel may be dimmed, so each
 * colour's number need only look the same everywhere, and unlike the others while the panel is lit.
 */
export function firstDifference(handheld, colourAt) {
  const pixels = pixelsOf(handheld)
  const { x: left, y: top, width, height } = layoutRect(handheld.program.board)
  const looks = Array(16).fill(-1)
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = (top + y) * handheld.panel.width + left; x < width; x++, at++) {
      const colour = colourAt(x, y)
      if (looks[colour] === pixels[at]) continue
      if (looks[colour] >= 0 || (handheld.device.light && looks.includes(pixels[at]))) return `${x},${y}`
      looks[colour] = pixels[at]
    }
  }
  return undefined
}

/** Runs one tick. If it shows a frame, all of that frame must be on the panel. */
export function stepWhole(handheld) {
  const frame = handheld.step()
  const place = frame.complete && firstDifference(handheld, frameOf(handheld))
  if (place)
    expect.fail(`the panel is not the frame at ${place}, on ${screenName(handheld)} at tick ${handheld.tick}`)
  if (handheld.device.clippedNumbers) expect.fail(`a number does not fit its field at tick ${handheld.tick}`)
  return frame
}

/**
 * Plays up to the next frame twice, the second time with that frame redrawn from nothing, and lists the pixels
 * that differ. The handheld is left as it was.
 */
export function stalePixels(handheld) {
  const { onActions } = handheld
  const start = handheld.save()
  const actions = []
  handheld.onActions = (given) => actions[actions.push(onActions?.(given) ?? given) - 1]
  let ticks = 1
  while (!stepWhole(handheld).complete)
    expect(ticks++, "ticks with no frame").toBeLessThan(MAX_TICKS_TO_FRAME)
  const shown = pixelsOf(handheld)

  handheld.restore(start)
  handheld.onActions = () => actions.shift()
  handheld.run(ticks - 1)
  plugInOf(handheld).redraw = 1
  handheld.device.allDirty = true
  expect(handheld.step().complete).toBe(true)
  const redrawn = pixelsOf(handheld)
  handheld.restore(start)
  handheld.onActions = onActions

  const { width } = handheld.panel
  return [...shown.keys()]
    .filter((at) => shown[at] !== redrawn[at])
    .map((at) => `${at % width},${Math.floor(at / width)}`)
}
