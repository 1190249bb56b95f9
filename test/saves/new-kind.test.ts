import { expect, it } from "vitest"
import { seal } from "../../sim/saves/record"
import { useDevices } from "../../src/engine/platform/devices"
import { RECORD_KINDS } from "../../src/shell/data/record-kinds"
import { Merge } from "../../src/shell/record-formats"

it("needs one entry for the console to load, migrate and save a new kind", async () => {
  const PET = RECORD_KINDS.push({ key: "*game", versions: [[[1]], [[2, 3]]], merge: Merge.Changed }) - 1
  // The table is packed as these load.
  const { packRecords } = await import("../../src/shell/data/records")
  const { loadRecord, saveChanges, useRecords } = await import("../../src/shell/records")
  const flash = { "*cat": seal([1, 9]) }
  useDevices({
    readStored: async (key) => Buffer.from(flash[key] ?? []),
    writeStored: async (key, value) => (flash[key] = Uint8Array.from(value)),
  })
  useRecords(...packRecords(["dog", "cat"].map((name) => ({ name, modes: ["one"] }))))

  const record = await loadRecord(PET, 1)
  await saveChanges()
  expect([Uint8Array.from(record), flash]).toEqual([seal([2, 9, 2, 3]), { "*cat": seal([1, 9]) }])
  record[3] = 7
  await saveChanges()
  expect(flash).toEqual({ "*cat": seal([2, 9, 2, 7]) })
})
