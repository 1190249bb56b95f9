import { describe, expect, it } from "vitest"
import { buttonNames } from "../../sim/handheld/board"
import { sitDown } from "../support/player"

/** From a press until FRAME is next read with the buttons at rest. */
const TICKS_TO_READING = 33

describe.each(["pico-tft", "pico-oled"])("%s", (board) => {
  it("opens from the settings with a border and a rising scale, and a long press leaves it", async () => {
    const player = await sitDown(board)
    player.tap("b down left left up up up up")
    player.tones.length = 0
    player.tap("a")
    player.wait(90)
    expect(player.screen()).toBe("hardware-check")
    // The first note answers the press.
    const pitches = player.tones.slice(1).map(({ hz }) => Math.round(hz))
    expect([pitches.length, pitches[0], pitches[7]]).toEqual([8, 523, 1046])

    const { width, height } = player.handheld.panel
    const picture = player.picture()
    const isEdge = (at) => [0, width - 1].includes(at % width) || at < width || at >= width * (height - 1)
    expect([...Array(width * height).keys()].filter((at) => isEdge(at) && picture[4 * at] < 240)).toEqual([])

    player.hold(["b"], 80)
    player.wait(3)
    player.hold(["b"], 80)
    expect(player.screen()).toBe("hardware-check")
    player.hold(["b"], 40)
    expect(player.screen()).toBe("settings")
    expect(player.handheld.device.volume).toBe(2)
  })

  it("lights a lamp of its own for each button, and times a frame and a screen", async () => {
    const player = await sitDown(board, { holding: ["up"] })
    player.wait(10)
    const { panel, device, program } = player.handheld
    const lamps = buttonNames(program.board).map((name) => {
      const before = player.picture()
      player.hold([name], 2)
      const changed = player.picture().findIndex((level, at) => level !== before[at]) >> 2
      player.wait(10)
      expect(changed).toBeGreaterThan(0)
      return `${changed % panel.width},${Math.floor(changed / panel.width)}`
    })
    expect(new Set(lamps).size).toBe(lamps.length)
    // Ticks differ by a note or a collection of the heap, so the reading is compared with the one that it timed.
    player.hold(["a"], 1)
    player.hold([], 0)
    const times = Array.from({ length: TICKS_TO_READING }, () => player.handheld.step().totalMs)
    const [frameMs, screenMs] = device.shownNumbers
    expect(Math.abs(frameMs - times.at(-2))).toBeLessThan(2)
    expect(screenMs).toBeGreaterThan(frameMs)
  })
})

it("is silent while the sound is off", async () => {
  const player = await sitDown("pico-oled")
  player.tap("b a up up up")
  player.tones.length = 0
  player.tap("a left")
  player.wait(30)
  expect([player.screen(), player.tones]).toEqual(["hardware-check", []])
})

it("shows a stuck button, and ends by itself", async () => {
  const player = await sitDown("pico-oled", { holding: ["left"] })
  player.hold(["left"], 300)
  expect(player.screen()).toBe("hardware-check")
  player.hold(["left"], 7000)
  expect(player.screen()).toBe("launcher")
})

it("is skipped by an image that starts in a game", async () => {
  const player = await sitDown("pico-oled", { holding: ["left"], launch: { game: "brickfall" } })
  expect(player.screen()).toBe("play")
})
