// After a deliberate change to rules or art, run `npm run replays` and look at the pictures that changed.
import { readFileSync } from "node:fs"
import { PNG } from "pngjs"
import { describe, expect, test } from "vitest"
import { consoleState } from "../../sim/program/inspect"
import { PANELS, pictureFile, playReference, REFERENCES } from "./references"

describe.each(REFERENCES)("the replay $name", ({ name, launch }) => {
  test.each(PANELS)("ends on its hash and its picture in %s", async (panel, board) => {
    const { replay, handheld } = await playReference(name, board)
    const hash = replay.checkpoints.get(replay.actions.length)
    expect(consoleState(handheld)).toMatchObject({ game: launch.game, mode: launch.mode, hash })

    const reference = PNG.sync.read(readFileSync(pictureFile(name, panel))).data
    const wrong = handheld.panel.picture().filter((byte, at) => byte !== reference[at])
    expect(wrong.length, "bytes that differ from the picture; `npm run replays` renews it").toBe(0)
  })
})
