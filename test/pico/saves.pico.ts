// Saves, the backlight and the LED on the real firmware. The simulator works out the buttons first.
import { GPIOPinState } from "rp2040js"
import { expect, it } from "vitest"
import { withLaunch } from "../../sim/program/launch"
import { EmulatedPico } from "../../tools/pico/emulated-pico"
import { flashWithProgram } from "../../tools/pico/firmware"
import { PicoHandheld } from "../../tools/pico/pico-handheld"
import { sitDown } from "../support/player"
import { BOARDS, breathe, files, pictureOf, shipped } from "./support"

const LED_PIN = 25

/** Has a simulated player do `act`, and then presses the same buttons in the same ticks on the Pico. */
async function follow(emulated, player, act) {
  const { handheld } = player
  const { buttons } = handheld
  const script = []
  handheld.buttons = (tick) => (script[tick] = buttons(tick))
  act()
  handheld.buttons = buttons
  emulated.buttons = (tick) => script[tick] ?? 0
  while (emulated.tick < handheld.tick) {
    emulated.step()
    await breathe()
  }
}

/** The share of the next few milliseconds that a pin is high for. */
function dutyOf(pico, pin) {
  const SAMPLES = 1000
  let high = 0
  for (let sample = 0; sample < SAMPLES; sample++) {
    pico.at(
      pico.nowMs + 0.0073 * (sample + 1),
      () => (high += +(pico.chip.rp2040.gpio[pin].value === GPIOPinState.High)),
    )
  }
  return () => high / SAMPLES
}

it.each(BOARDS)("%s keeps a score and its initials over a reset", async (board) => {
  const program = withLaunch(await shipped(board), { game: "brickfall", mode: "hard" })
  const first = await PicoHandheld.boot(files, program)
  const player = await sitDown(program)
  await follow(first, player, () => {
    player.wait(5)
    while (player.screen() === "play") {
      player.tap("a")
      player.hold(["left"], 30)
    }
    player.wait(45)
    player.tap("b up a down b")
  })
  expect(player.screen()).toBe("scores")
  expect(pictureOf(first.pico.panel).equals(player.picture())).toBe(true)

  const second = PicoHandheld.start(program, new EmulatedPico(program.board, files.bootRom, first.pico.flash))
  const [saved, blank] = [await sitDown(program, { store: player.store }), await sitDown(program)]
  const openTable = (someone) => {
    someone.wait(5)
    someone.tap("b up a b up up up up a right")
  }
  await follow(second, saved, () => openTable(saved))
  openTable(blank)
  expect(saved.screen()).toBe("scores")
  expect(pictureOf(second.pico.panel).equals(saved.picture())).toBe(true)
  expect(pictureOf(second.pico.panel).equals(blank.picture())).toBe(false)
  expect(first.pico.log + second.pico.log).not.toContain("throttled")
})

it("dims the backlight's pin, and again after a reset", async () => {
  const program = await shipped("sprig")
  const measure = (emulated) => {
    emulated.run(3)
    const duty = dutyOf(emulated.pico, program.board.display.pins.backlight)
    emulated.run(2)
    return duty()
  }
  const first = await PicoHandheld.boot(files, program)
  expect(measure(first)).toBeGreaterThan(0.99)
  const player = await sitDown(program)
  await follow(first, player, () => {
    player.wait(10)
    player.tap("b down down down a a a b")
  })
  expect(measure(first)).toBeCloseTo(0x50 / 255, 1)
  const second = PicoHandheld.start(program, new EmulatedPico(program.board, files.bootRom, first.pico.flash))
  expect(measure(second)).toBeCloseTo(0x50 / 255, 1)
})

it("blinks the LED while no OLED answers, and starts when one does", async () => {
  const program = await shipped("pico-oled")
  const flash = await flashWithProgram(files.firmware, program.image)
  const pico = new EmulatedPico(program.board, files.bootRom, flash, { panelAddress: 0x10 })
  pico.run(1500)
  const duties = []
  for (let sample = 0; sample < 20; sample++) {
    const duty = dutyOf(pico, LED_PIN)
    pico.run(100)
    duties.push(duty())
    await breathe()
  }
  const lit = duties.map((duty) => duty > 0.2)
  expect(lit.filter((on, index) => index > 0 && on !== lit[index - 1]).length, `${duties}`).toBeGreaterThan(4)
  expect(pico.log).toContain("SDA 14, SCL 15")
  Object.assign(pico.panel, { address: 0x3c })
  pico.run(1200)
  expect(pictureOf(pico.panel).equals((await sitDown(program)).picture())).toBe(true)
})
