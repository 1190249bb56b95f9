import { expect, test } from "vitest"
import { storeImage, updatedStore } from "../../../tools/flash/store-image"
import { programFor } from "../../support/console"
import { StandInBoard } from "./stand-in-board"
import { SCORE_READER, SCORE_WRITER, compileProgram } from "./support"

const STORE_BYTES = 128 << 10
const writer = compileProgram(SCORE_WRITER)
const reader = compileProgram(SCORE_READER)

test("the VM starts the program in a new store, which has no settings", async () => {
  const store = await storeImage(reader, STORE_BYTES)
  expect(store).toHaveLength(STORE_BYTES)
  expect(new StandInBoard(store).run().log).toContain("score is undefined")
})

test("an updated store has the new program and the old settings", async () => {
  const played = new StandInBoard(await storeImage(writer, STORE_BYTES)).run().store
  expect(new StandInBoard(await updatedStore(reader, played)).run().log).toContain("score is 1234")
})

test("a store that holds the console, with its buzzer and I2C bus, can be updated", async () => {
  const played = new StandInBoard(await storeImage(writer, 256 << 10)).run().store
  const withConsole = await updatedStore((await programFor("esp32c3-oled")).image, played)
  expect(new StandInBoard(await updatedStore(reader, withConsole)).run().log).toContain("score is 1234")
})

test.each([0xff, 0x00, 0x5a])("flash full of %i is not taken for a store", async (byte) => {
  expect(await updatedStore(reader, new Uint8Array(STORE_BYTES).fill(byte))).toBeUndefined()
})

test("a program that is too large, or damaged, is refused", async () => {
  const tables = [0, 1, 2, 3, 4, 5].map((n) => `console.log(hex\`${`a${n}`.repeat(18_500)}\`.length)`)
  await expect(storeImage(compileProgram(tables.join("\n")), STORE_BYTES)).rejects.toThrow("does not fit")
  await expect(storeImage(reader.slice().fill(0, 0, 4), STORE_BYTES)).rejects.toThrow("verification error")
})
