// What `bundle` and `flash` put on a Pico, on the real firmware.
import { EventEmitter } from "node:events"
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { USBCDC } from "rp2040js"
import { expect, it, onTestFinished, vi } from "vitest"
import { screenName } from "../../sim/program/inspect"
import { loadBoard } from "../../tools/boards/load"
import { PICO_IMAGE_LIMIT } from "../../tools/build/verify/size"
import { bundle } from "../../tools/flash/commands"
import { flashPico } from "../../tools/flash/flash-pico"
import { openLink } from "../../tools/flash/serial-link"
import { EmulatedPico } from "../../tools/pico/emulated-pico"
import { flashFromUf2, flashWithProgram } from "../../tools/pico/firmware"
import { powerOn, programFor } from "../support/console"
import {
  SCORE_READER,
  SCORE_WRITER,
  compileProgram,
  jobFor,
  scratchFolder,
  terminalAnswering,
} from "../tools/flash/support"
import { files, pictureOf } from "./support"

const BOOT_MS = 3000
const { bootRom, firmware } = files

function startPico(board, flash) {
  const pico = new EmulatedPico(loadBoard(board), bootRom, flash)
  const usb = new USBCDC(pico.chip.rp2040.usbCtrl)
  pico.run(BOOT_MS)
  return { pico, usb }
}

async function expectLauncher(board, pico) {
  const simulated = await powerOn(board)
  simulated.step()
  expect(screenName(simulated)).toBe("launcher")
  expect(pictureOf(pico.panel).some((level, at) => at % 4 < 3 && level > 0)).toBe(true)
  expect(pictureOf(pico.panel).equals(pictureOf(simulated.panel))).toBe(true)
}

it.each(["sprig", "pico-tft", "pico-oled", "picosystem"])(
  "the bundle for %s boots to the launcher",
  async (board) => {
    const out = join(scratchFolder(), "bundle.uf2")
    await bundle(board, { firmware: process.env.PICO_FIRMWARE, out }, terminalAnswering())
    await expectLauncher(board, startPico(board, flashFromUf2(readFileSync(out))).pico)
  },
)

/** Runs `flash` over the emulated USB port, with this process's timers on the Pico's clock. */
async function update({ pico, usb }, image) {
  class EmulatedPort extends EventEmitter {
    constructor(_options, onOpen) {
      super()
      usb.onSerialData = (bytes) => this.emit("data", Buffer.from(bytes))
      setTimeout(onOpen, 0, null)
    }

    write(bytes, _encoding, done) {
      for (const byte of bytes) usb.sendSerialByte(byte)
      setTimeout(done, 1)
    }
  }
  const port = join(scratchFolder(), "port")
  writeFileSync(port, "")
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  let finished = false
  const flashing = flashPico(jobFor("pico", image, { port }), {
    openLink: () => openLink(port, EmulatedPort),
  })
  flashing.catch(() => {}).finally(() => (finished = true))
  while (!finished) {
    pico.run(1)
    await vi.advanceTimersByTimeAsync(1)
  }
  vi.useRealTimers()
  await flashing
  return pico.flash
}

it("a score outlives an update to the console, and one from it while it runs", async () => {
  const board = "pico-tft"
  const first = startPico(board, await flashWithProgram(firmware, compileProgram(SCORE_WRITER)))
  expect(first.pico.log).toContain("saved")

  const second = startPico(board, await update(first, (await programFor(board)).image))
  await expectLauncher(board, second.pico)

  const third = startPico(board, await update(second, compileProgram(SCORE_READER)))
  expect(third.pico.log).toContain("score is 1234")
})

/** `SCORE_READER`, padded to the last byte that a Pico's store takes. */
function largestImage() {
  // The compiler takes no literal of 64 KB.
  const literal = (byte, bytes) => `\nconsole.log(hex\`${byte.repeat(bytes)}\`.length)`
  const padded = (bytes) =>
    compileProgram(SCORE_READER + literal("a5", 50_000) + literal("5a", 40_000) + literal("3c", bytes))
  return padded(1024 + PICO_IMAGE_LIMIT - padded(1024).length)
}

it("the largest image that fits is sent, checked and started, and a second update finds it there", async () => {
  const image = largestImage()
  expect(image).toHaveLength(PICO_IMAGE_LIMIT)
  const running = startPico("pico-tft", await flashWithProgram(firmware, compileProgram(SCORE_WRITER)))
  await update(running, image)
  running.pico.run(BOOT_MS)
  expect(running.pico.log).toContain("score is 1234")

  const restarted = startPico("pico-tft", running.pico.flash)
  const stored = Buffer.from(restarted.pico.flash)
  expect(stored.equals(await update(restarted, image))).toBe(true)
  expect(restarted.pico.log).not.toContain("stop program")
})
