// The Pico's firmware has its own floating point and C library, so the language's cases run on it too.
import { expect, test } from "vitest"
import { loadBoard } from "../../tools/boards/load"
import { EmulatedPico } from "../../tools/pico/emulated-pico"
import { flashWithProgram } from "../../tools/pico/firmware"
import { built, CASE_FILES, inNode, readCase } from "../language/support"
import { breathe, files } from "./support"

/** Too short for the log to wrap. */
const POLL_MS = 10
const LONGEST_RUN_MS = 30_000
const OVERLAP = 400

async function onPico(image) {
  const pico = new EmulatedPico(
    loadBoard("pico-oled"),
    files.bootRom,
    await flashWithProgram(files.firmware, image),
  )
  let log = ""
  while (!/^> done$/m.test(log) && pico.nowMs < LONGEST_RUN_MS) {
    pico.run(POLL_MS)
    const end = log.slice(-OVERLAP)
    // A line that is half written is read next time.
    if (pico.log.endsWith("\n") && pico.log.includes(end))
      log += pico.log.slice(pico.log.indexOf(end) + end.length)
    await breathe()
  }
  const lines = Buffer.from(log, "latin1").toString().split("\n")
  return lines.filter((line) => /^[>?!]/.test(line)).map((line) => line.replace(/^[>?] /, ""))
}

test.each(CASE_FILES)("%s logs on the Pico what it does in Node", async (file) => {
  const source = { "main.ts": readCase(file) }
  expect(await onPico((await built(source)).image)).toEqual(await inNode(source))
})
