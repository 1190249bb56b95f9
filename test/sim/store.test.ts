import { expect, it } from "vitest"
import { emptyStore, parseStore, storeText } from "../../sim/saves/store"
import { UserError } from "../../sim/errors/user-error"
import { sitDown } from "../support/player"

const withRecords = (records) => JSON.stringify({ version: 1, records })

it("keeps records and fields that it does not know through a run", async () => {
  const text = '\uFEFF{"version":1,"note":["mine"],"records":{"other/game":"00FF","__proto__":"01"}}'
  const player = await sitDown("pico-oled", { store: parseStore(text, "save.json") })
  player.tap("b a b")
  const { records, ...rest } = JSON.parse(storeText(player.store))
  expect(rest).toEqual({ version: 1, note: ["mine"] })
  expect(Object.entries(records)).toEqual([
    ["/settings", expect.stringMatching(/^0100/)],
    ["__proto__", "01"],
    ["other/game", "00ff"],
  ])
})

it("takes blank text for an empty store", () => {
  expect(parseStore(" \n", "save.json")).toEqual(emptyStore())
})

it.each([
  ["{", /save\.json is not a save file/],
  ["[]", /"version": 1/],
  ['{"version":2}', /version 2; update/],
  ['{"version":1}', /"records"/],
  [withRecords({ "fourteen chars": "" }), /"fourteen chars" is not 1 to 13/],
  ['{"version":1,"records":[]}', /"records"/],
  ['{"version":1,"records":{"__proto__":"x"}}', /"__proto__" is not pairs of hex/],
  [`{"version":1,"records":{},"note":${"[".repeat(1e5)}${"]".repeat(1e5)}}`, /nested more than 64 deep/],
  [withRecords({ a: "123" }), /"a" is not pairs of hex/],
  [withRecords({ a: 12 }), /"a" is not pairs of hex/],
  [withRecords({ a: "00".repeat(231) }), /231 bytes, and a board takes 230/],
])("names what is wrong with bad text %#", (text, message) => {
  expect(() => parseStore(text, "save.json")).toThrow(message)
  expect(() => parseStore(text, "save.json")).toThrow(UserError)
})

it("says when the records do not fit in flash", async () => {
  const records = Object.fromEntries([...Array(200).keys()].map((key) => [`k${key}`, "00".repeat(200)]))
  await expect(sitDown("pico-oled", { store: parseStore(withRecords(records), "it") })).rejects.toThrow(
    /do not fit/,
  )
})
