import { describe, expect, it } from "vitest"
import { createPanel } from "../../../sim/panels/create-panel"

const commands = (panel, ...bytes) => panel.write(Uint8Array.of(0x00, ...bytes))
const pixels = (panel, ...bytes) => panel.write(Uint8Array.of(0x40, ...bytes))

const UPRIGHT = { rotate180: false, mirrorX: false, mirrorY: false }

function started(controller, rotate180 = false) {
  const panel = createPanel({ ...UPRIGHT, controller, rotate180 })
  if (controller === "ssd1306") commands(panel, 0x8d, 0x14)
  commands(panel, 0xa1, 0xc8, 0x81, 0xff, 0xaf)
  for (let page = 7; page >= 0; page--) {
    commands(panel, 0xb0 | page, 0x00, 0x10)
    pixels(panel, ...Array(132).fill(0))
  }
  commands(panel, 0x00, 0x10)
  panel.takeWindows()
  return panel
}

function lit(panel) {
  const picture = panel.picture()
  return [...Array(128 * 64).keys()].filter((i) => picture[i * 4] > 0).map((i) => [i % 128, i >> 7].join())
}

describe.each([
  ["ssd1306", 0],
  ["ssd1309", 0],
  ["sh1106", 2],
])("%s", (controller, firstColumn) => {
  const dot = (panel) => {
    commands(panel, 0xb1, 5 + firstColumn, 0x10)
    pixels(panel, 0x04)
  }

  it("is upright with the stock driver's remap", () => {
    const panel = started(controller)
    dot(panel)
    expect(lit(panel)).toEqual(["5,10"])
    expect(panel.takeWindows()).toEqual([{ x: 5, y: 8, width: 1, height: 8 }])
  })

  it("is upside down when mounted turned, until the remap is undone", () => {
    const panel = started(controller, true)
    dot(panel)
    expect(lit(panel)).toEqual(["122,53"])
    commands(panel, 0xa0, 0xc0)
    dot(panel)
    // Rows turn at once, and columns only as they are written again.
    expect(lit(panel)).toEqual(["5,10", "122,10"])
  })

  it("starts dark, with noise in its memory", () => {
    const panel = createPanel({ ...UPRIGHT, controller })
    expect(lit(panel)).toEqual([])
    commands(panel, 0x8d, 0x14, 0xaf)
    expect(lit(panel).length).toBeGreaterThan(3500)
    expect(lit(panel).length).toBeLessThan(4700)
  })

  it("dims, inverts and turns off", () => {
    const panel = started(controller)
    dot(panel)
    const level = () => panel.picture()[(10 * 128 + 5) * 4]
    expect(level()).toBe(255)
    commands(panel, 0x81, 0)
    expect(level()).toBe(0)
    commands(panel, 0x81, 1)
    expect(level()).toBeGreaterThan(0)
    expect(level()).toBeLessThan(128)
    commands(panel, 0xa7)
    expect(lit(panel)).toHaveLength(128 * 64 - 1)
    commands(panel, 0xae)
    expect(lit(panel)).toEqual([])
  })

  it("takes commands and pixels in one transaction", () => {
    const panel = started(controller)
    panel.write(Uint8Array.of(0x80, 0xb2, 0x80, firstColumn, 0xc0, 1, 0x80, 0xb3, 0x40, 1, 1))
    expect(lit(panel)).toEqual(["0,16", "1,24", "2,24"])
  })

  it("answers at 0x3C unless told otherwise", () => {
    expect(createPanel({ controller }).address).toBe(0x3c)
    expect(createPanel({ controller }, { address: 0x3d }).address).toBe(0x3d)
  })

  it("goes back to a saved moment, even in the middle of a command", () => {
    const panel = started(controller)
    commands(panel, 0x81)
    const saved = panel.save()
    for (let i = 0; i < 2; i++) {
      commands(panel, 0xae)
      dot(panel)
      expect(lit(panel)).toEqual(["5,10"])
      panel.restore(saved)
      expect(lit(panel)).toEqual([])
    }
  })
})

describe("addressing", () => {
  const window = (panel, mode) => {
    // One byte a transaction, as the stock driver sends them.
    for (const byte of [0x20, mode, 0x21, 10, 11, 0x22, 2, 3]) panel.write(Uint8Array.of(0x80, byte))
    pixels(panel, 1, 2, 4, 8)
    return lit(panel)
  }

  it("fills an SSD1306's window across, down, or along one page", () => {
    expect(window(started("ssd1306"), 0)).toEqual(["10,16", "11,17", "10,26", "11,27"])
    expect(window(started("ssd1306"), 1)).toEqual(["10,16", "11,18", "10,25", "11,27"])
    expect(window(started("ssd1306"), 2)).toEqual(["10,18", "11,19"])
  })

  it("garbles an SSD1306's window on an SH1106", () => {
    expect(window(started("sh1106"), 1)).toEqual(["1,0", "2,1", "3,2", "4,3"])
  })

  it("hides an SH1106's two outer columns on each side, and does not wrap", () => {
    const panel = started("sh1106")
    pixels(panel, 1, 1, 1, ...Array(126).fill(0), 2, 4, 4, 8, 8, 8)
    expect(lit(panel)).toEqual(["0,0", "127,1"])
  })

  it("leaves an SSD1306 dark without its charge pump", () => {
    const panel = createPanel({ controller: "ssd1306" })
    commands(panel, 0xaf)
    expect(lit(panel)).toEqual([])
  })
})

describe("on SPI", () => {
  function startedOnSpi() {
    const panel = createPanel({ ...UPRIGHT, controller: "ssd1309", mhz: 8 })
    panel.write(Uint8Array.of(0x20, 1, 0xa1, 0xc8, 0xaf), false)
    panel.write(new Uint8Array(1024), true)
    return panel
  }

  it("takes DC for what is a command and what is pixels", () => {
    const panel = startedOnSpi()
    panel.write(Uint8Array.of(0x21, 5, 5, 0x22, 1, 1), false)
    panel.write(Uint8Array.of(0x04), true)
    expect(lit(panel)).toEqual(["5,10"])
  })

  it("reads every byte a bit late after a stray clock edge, until it is deselected", () => {
    const panel = startedOnSpi()
    panel.strayClockEdge()
    panel.write(Uint8Array.of(0x05, 0x00), true)
    expect(lit(panel)).toEqual(["0,1", "0,15"])
    panel.deselect()
    panel.write(Uint8Array.of(0x01), true)
    expect(lit(panel)).toContain("0,16")
  })

  it("goes dark when it is reset", () => {
    const panel = startedOnSpi()
    panel.write(Uint8Array.of(0xff), true)
    panel.reset()
    expect(lit(panel)).toEqual([])
  })
})
