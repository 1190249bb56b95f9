import { describe, expect, it } from "vitest"
import { consoleState } from "../../../../sim/program/inspect"
import { withLaunch } from "../../../../sim/program/launch"
import { loadBoard } from "../../../../tools/boards/load"
import { boot } from "../../../../tools/boot"
import { buildProgram } from "../../../../tools/build/program"
import { readManifest } from "../../../../tools/manifest"

const TICKS = 900

describe.each(readManifest().games)("%s, optimised and plain", (game) => {
  it("plays every scene to the same state, in fewer opcodes", async () => {
    const board = loadBoard("sprig")
    const optimised = await buildProgram({ board })
    // One game at a time, because all of them together need not fit before they are optimised.
    const plain = await buildProgram({ board, games: [game], optimised: false })

    for (const scene of plain.games[0].scenes) {
      const play = async (program) => {
        const handheld = await boot(withLaunch(program, { ...scene, game, seed: 7, bot: true }))
        handheld.run(TICKS)
        return { state: consoleState(handheld), opcodes: handheld.vm.meter.totals.opcodes }
      }
      const [before, after] = [await play(plain), await play(optimised)]
      expect(before.state.hash, scene.name).not.toBeNull()
      expect(after.state, scene.name).toEqual(before.state)
      expect(after.opcodes, scene.name).toBeLessThan(before.opcodes)
    }
  })
})
