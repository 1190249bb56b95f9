import { describe, expect, it } from "vitest"
import { createPanel } from "../../../sim/panels/create-panel"

const PLAIN = {
  controller: "st7735",
  width: 160,
  height: 128,
  mirrorX: false,
  mirrorY: false,
  offsetX: 0,
  offsetY: 0,
  bgr: false,
  invert: false,
  rotate180: false,
}
const [RED, GREEN, BLUE] = [0xf800, 0x07e0, 0x001f]

function send(panel, command, ...data) {
  panel.write(Uint8Array.of(command), false)
  panel.write(Uint8Array.from(data), true)
}

/** A module of this kind, started as a program does whose board file says `file`. */
function started(module = {}, file = module) {
  const panel = createPanel({ ...PLAIN, ...module })
  const { offsetX, offsetY, bgr, invert, rotate180 } = { ...PLAIN, ...file }
  for (const command of [0x01, 0x11, invert ? 0x21 : 0x20, 0x29]) send(panel, command)
  send(panel, 0x3a, 5)
  send(panel, 0x36, (rotate180 ? 0x80 : 0x40) | (bgr ? 8 : 0))
  const paint = (x, y, width, height, colours) => {
    send(panel, 0x2b, 0, x + offsetX, 0, x + offsetX + width - 1)
    send(panel, 0x2a, 0, y + offsetY, 0, y + offsetY + height - 1)
    send(panel, 0x2c)
    panel.write(Uint8Array.from(colours.flatMap((colour) => [colour >> 8, colour & 255])), true)
  }
  paint(0, 0, 160, 128, Array(160 * 128).fill(0))
  panel.takeWindows()
  return { panel, paint }
}

const pixel = (panel, x, y) => [
  ...panel.picture().subarray((y * panel.width + x) * 4, (y * panel.width + x) * 4 + 3),
]
const litPixels = (panel) => new Uint32Array(panel.picture().buffer).filter((rgba) => rgba & 0xffffff).length

describe("ST7735", () => {
  it.each([
    ["plain", {}],
    ["green tab", { offsetX: 1, offsetY: 2, bgr: true }],
    ["inverted", { invert: true }],
    ["turned", { rotate180: true }],
    ["everything at once", { offsetX: 1, offsetY: 2, bgr: true, invert: true, rotate180: true }],
  ])("shows an upright picture in the right colours on a panel that is %s", (_, module) => {
    const { panel, paint } = started(module)
    paint(10, 20, 2, 2, [RED, GREEN, BLUE, 0])
    expect(pixel(panel, 10, 20)).toEqual([255, 0, 0])
    expect(pixel(panel, 10, 21)).toEqual([0, 255, 0])
    expect(pixel(panel, 11, 20)).toEqual([0, 0, 255])
    expect(litPixels(panel)).toBe(3)
    expect(panel.takeWindows()).toEqual([{ x: 10, y: 20, width: 2, height: 2 }])
  })

  it.each([
    ["swaps red and blue", { bgr: true }, [10, 20], [0, 0, 255]],
    ["shows a negative", { invert: true }, [10, 20], [0, 255, 255]],
    ["is upside down", { rotate180: true }, [149, 107], [255, 0, 0]],
    ["reads backwards", { mirrorX: true }, [149, 20], [255, 0, 0]],
    ["swaps top and bottom", { mirrorY: true }, [10, 107], [255, 0, 0]],
    ["is shifted", { offsetX: 1, offsetY: 2 }, [9, 18], [255, 0, 0]],
  ])("%s when the board file does not mention it", (_, module, [x, y], colour) => {
    const { panel, paint } = started(module, {})
    paint(10, 20, 1, 1, [RED])
    expect(pixel(panel, x, y)).toEqual(colour)
  })

  it.each([
    { width: 128, height: 128, offsetX: 1, offsetY: 2 },
    { width: 128, height: 128, offsetX: 32, offsetY: 0, rotate180: true },
    { width: 160, height: 80, offsetX: 1, offsetY: 26 },
  ])("shows the part of its memory that starts at the offsets, with %j", (size) => {
    const { panel, paint } = started(size)
    paint(0, 0, 1, 1, [RED])
    paint(size.width - 1, size.height - 1, 1, 1, [BLUE])
    expect(panel.picture()).toHaveLength(size.width * size.height * 4)
    expect(pixel(panel, 0, 0)).toEqual([255, 0, 0])
    expect(pixel(panel, size.width - 1, size.height - 1)).toEqual([0, 0, 255])
  })

  it.each(["deselect", "reset"])("misreads commands after a stray clock edge, until a %s", (cure) => {
    const { panel, paint } = started()
    panel.strayClockEdge()
    paint(0, 0, 1, 1, [RED])
    expect(litPixels(panel)).toBe(0)
    panel[cure]()
    for (const command of [0x11, 0x29, 0x21]) send(panel, command)
    expect(litPixels(panel)).toBe(160 * 128)
  })

  it("leaves noise along two edges when the offsets are missing", () => {
    expect(litPixels(started({ offsetX: 1, offsetY: 2 }, {}).panel)).toBe(160 * 128 - 159 * 126)
  })

  it("is dark until it is awake and on, and then shows the same noise every time", () => {
    const [panel, other] = [createPanel(PLAIN), createPanel(PLAIN)]
    send(panel, 0x29)
    expect(litPixels(panel)).toBe(0)
    send(panel, 0x11)
    expect(litPixels(panel)).toBeGreaterThan(20_000)
    send(other, 0x29)
    send(other, 0x11)
    expect(Buffer.compare(Buffer.from(other.picture()), Buffer.from(panel.picture()))).toBe(0)
  })

  it.each([0x01, 0x10, 0x28, "reset"])("goes dark on command %s and keeps its memory", (command) => {
    const { panel, paint } = started()
    paint(0, 0, 1, 1, [RED])
    if (command === "reset") panel.reset()
    else send(panel, command)
    expect(litPixels(panel)).toBe(0)
    send(panel, 0x11)
    send(panel, 0x29)
    expect(pixel(panel, 0, 0)).toEqual([255, 0, 0])
  })

  it("exchanges its axes", () => {
    const { panel, paint } = started()
    send(panel, 0x36, 0x60)
    paint(3, 150, 1, 2, [RED, BLUE])
    expect(pixel(panel, 150, 3)).toEqual([255, 0, 0])
    expect(pixel(panel, 151, 3)).toEqual([0, 0, 255])
  })

  it("joins a pixel that is split over two writes, and ends the pixels at a NOP", () => {
    const { panel, paint } = started()
    paint(5, 5, 4, 1, [])
    panel.write(Uint8Array.of(0xf8), true)
    panel.write(Uint8Array.of(0x00), true)
    send(panel, 0x00, 0xff, 0xff)
    expect(pixel(panel, 5, 5)).toEqual([255, 0, 0])
    expect(litPixels(panel)).toBe(1)
    expect(panel.takeWindows()).toEqual([{ x: 5, y: 5, width: 1, height: 1 }])
  })

  it("takes three bytes a pixel unless it is told otherwise", () => {
    const { panel } = started()
    panel.reset()
    for (const command of [0x11, 0x29]) send(panel, command)
    send(panel, 0x2c, 0, 0xfc, 0)
    expect(pixel(panel, 0, 127)).toEqual([0, 255, 0])
  })

  it("keeps a bounded list of windows", () => {
    const { panel, paint } = started()
    for (let i = 0; i < 1000; i++) paint(1, 1, 1, 1, [RED])
    const windows = panel.takeWindows()
    expect(windows.length).toBeLessThan(300)
    expect(windows[0]).toEqual({ x: 0, y: 0, width: 160, height: 128 })
    expect(panel.takeWindows()).toEqual([])
  })

  it("goes back to a saved moment, more than once", () => {
    const { panel, paint } = started()
    const saved = panel.save()
    for (let i = 0; i < 2; i++) {
      paint(0, 0, 1, 1, [RED])
      send(panel, 0x21)
      panel.restore(saved)
      expect(litPixels(panel)).toBe(0)
    }
  })
})
