import { expect, it } from "vitest"
import { poolGauges } from "../../sim/page/instruments/profiler"
import { powerOn } from "../support/console"

it.each([
  ["solo", ["things"]],
  ["versus", ["things 1", "things 2"]],
])("finds the pools inside Haystack's fields in %s", async (mode, names) => {
  const gauges = poolGauges(await powerOn("pico-tft", { game: "haystack", mode }))
  expect(gauges.map(({ name }) => name)).toEqual(names)
})
