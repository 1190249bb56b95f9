// Random sprites, shapes, jumps, overlaps and background changes, against a painter that keeps nothing between frames.
import { describe, expect, test } from "vitest"
import { withLaunch } from "../../sim/program/launch"
import { loadBoard } from "../../tools/boards/load"
import { boot } from "../../tools/boot"
import { buildProgram } from "../../tools/build/program"
import { firstDifference } from "../support/probed"
import { drawScene, startScene, stepScene } from "./overlay/games/shuffle/scene"
import { plainPainter } from "./plain-painter"

const SEEDS = [1, 2, 3, 4]
const TICKS = 400

describe.each([
  ["sprig", "colour"],
  ["pico-oled", "mono"],
])("on %s", (name, mode) => {
  const board = loadBoard(name)

  test("every frame equals a full redraw", async () => {
    const program = await buildProgram({ board, games: ["shuffle"], overlay: "test/engine/overlay" })
    const seen = { windows: 0, whole: 0, skipped: 0 }
    for (const option of SEEDS) {
      const handheld = await boot(withLaunch(program, { game: "shuffle", mode, option }))
      const { canvas, redraw } = plainPainter(board)
      startScene(option)
      drawScene(canvas)
      for (let tick = 1; tick <= TICKS; tick++) {
        const { complete, windows } = handheld.step()
        stepScene(canvas)
        if (complete)
          expect(firstDifference(handheld, redraw(drawScene)), `seed ${option}, tick ${tick}`).toBeUndefined()
        const pixels = windows.reduce((sum, { width, height }) => sum + width * height, 0)
        seen[!complete ? "skipped" : pixels >= canvas.width * canvas.height ? "whole" : "windows"]++
      }
    }
    expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(20)
  })
})
