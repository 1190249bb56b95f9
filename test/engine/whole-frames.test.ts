// Random sprites, jumps, overlaps and background changes, against a painter that keeps nothing between frames.
import { describe, expect, test } from "vitest"
import { isColour, layoutRect } from "../../sim/handheld/board"
import { withLaunch } from "../../sim/program/launch"
import { rowsOf } from "../../src/pack/art"
import { LETTERS } from "../../src/pack/colours"
import { Font, lettering } from "../../src/pack/font"
import { loadBoard } from "../../tools/boards/load"
import { boot } from "../../tools/boot"
import { buildProgram } from "../../tools/build/program"
import { firstDifference } from "../support/probed"
import { OUTLINED, PICTURES } from "./overlay/games/shuffle/pictures"
import { drawScene, startScene, stepScene } from "./overlay/games/shuffle/scene"

const SEEDS = [1, 2, 3]
const TICKS = 500

function plainPainter(board) {
  const { width, height } = layoutRect(board)
  const mono = !isColour(board)
  const colours = mono ? 2 : 16
  const kinds = PICTURES.length
  const background = new Uint8Array(width * height)
  let frame

  function fill(image, left, top, across, down, colour) {
    for (let y = Math.max(top, 0); y < Math.min(top + down, height); y++)
      for (let x = Math.max(left, 0); x < Math.min(left + across, width); x++) image[y * width + x] = colour
  }
  const eachPixel = (art, visit) =>
    rowsOf(art).forEach((row, y) => [...row].forEach((letter, x) => letter !== "." && visit(x, y, letter)))
  function stamp(image, kind, left, top) {
    const art = PICTURES[kind]
    if (mono && kind >= kinds - OUTLINED)
      eachPixel(art, (x, y) => fill(image, left + x - 1, top + y - 1, 3, 3, 0))
    eachPixel(art, (x, y, letter) => {
      // In mono, art with holes can only light pixels.
      if (!mono) fill(image, left + x, top + y, 1, 1, LETTERS.indexOf(letter))
      else if (letter !== "k" || !art.includes("."))
        fill(image, left + x, top + y, 1, 1, Number(letter !== "k"))
    })
  }
  const write = (art, left, top, colour) =>
    eachPixel(art, (x, y) => fill(frame, left + x, top + y, 1, 1, colour))

  const canvas = {
    width,
    height,
    colours,
    kinds,
    clear: (colour) => background.fill(colour),
    paintRect: (...rect) => fill(background, ...rect),
    paintSprite: (...place) => stamp(background, ...place),
    draw(kind, x, y, variety) {
      if (kind < kinds) stamp(frame, kind, x, y)
      else if (kind === kinds)
        fill(frame, x, y, variety % 3 ? variety % 30 : variety, variety % 17, variety % colours)
      else if (kind === kinds + 1)
        write(lettering(`N${variety}`, variety & 1 ? Font.Big : Font.Small, "w"), x, y, colours - 1)
      else {
        const art = lettering(`${variety}`, Font.Small, "w")
        fill(frame, x, y, rowsOf(art)[0].length + 2, 7, variety % 2 ? 0 : colours - 2)
        write(art, x + 1, y + 1, 1)
      }
    },
  }
  function redraw() {
    frame = background.slice()
    drawScene(canvas)
    return (x, y) => frame[y * width + x]
  }
  return { canvas, redraw }
}

describe.each(["sprig", "pico-oled"])("on %s", (name) => {
  const board = loadBoard(name)

  test("every frame equals a full redraw", async () => {
    const program = await buildProgram({ board, games: ["shuffle"], overlay: "test/engine/overlay" })
    const seen = { windows: 0, whole: 0, skipped: 0 }
    for (const option of SEEDS) {
      const handheld = await boot(withLaunch(program, { game: "shuffle", option }))
      const { canvas, redraw } = plainPainter(board)
      startScene(option)
      for (let tick = 1; tick <= TICKS; tick++) {
        const { complete, windows } = handheld.step()
        stepScene(canvas)
        if (complete)
          expect(firstDifference(handheld, redraw()), `seed ${option}, tick ${tick}`).toBeUndefined()
        const pixels = windows.reduce((sum, { width, height }) => sum + width * height, 0)
        seen[!complete ? "skipped" : pixels >= canvas.width * canvas.height ? "whole" : "windows"]++
      }
    }
    expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).toBeGreaterThan(20)
  })
})
