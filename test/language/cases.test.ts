import { expect, test } from "vitest"
import { CASE_FILES, inNode, onDevice, readCase } from "./support"

test.each(CASE_FILES)("%s logs on the VM what it does in Node", async (file) => {
  const files = { "main.ts": readCase(file) }
  expect(await onDevice(files)).toEqual(await inNode(files))
})
