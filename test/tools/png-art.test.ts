import { PNG } from "pngjs"
import { expect, test } from "vitest"
import { importedArt } from "../../src/pack/imported"
import { decodePicture } from "../../tools/build/assets/png-art"

const pngToArt = (bytes) => importedArt(decodePicture({ name: "hero.png", bytes }, new Set()))

const FILE = PNG.sync.write({ width: 2, height: 1, data: Buffer.from("e2353cff00000000", "hex") })

test.each([
  ["nothing", ""],
  ["a line end", "\r\n"],
  ["padding", "\0".repeat(500)],
  ["another picture", FILE],
])("a file with %s after its end is read", (_, after) => {
  expect(pngToArt(Buffer.concat([FILE, Buffer.from(after)]))).toBe("r.")
})

test.each([
  [4000, 4000],
  [1, 5_000_000],
  [2 ** 32 - 1, 2 ** 32 - 1],
])("a picture of %i×%i is refused by its header alone", (width, height) => {
  const header = Buffer.from(FILE.subarray(0, 33))
  header.writeUInt32BE(width, 16)
  header.writeUInt32BE(height, 20)
  expect(() => pngToArt(header)).toThrow(`this picture is ${width}×${height}, and a PNG file may have`)
})

test("a file that is cut off anywhere is refused", () => {
  for (let length = 0; length < FILE.length; length++)
    expect(() => pngToArt(FILE.subarray(0, length)), `${length}`).toThrow("not a PNG file, or it is damaged")
})
