// What holds for each game in the manifest, in each of its modes.
import { describe, expect, test } from "vitest"
import { consoleState, screenName } from "../../sim/program/inspect"
import { withLaunch } from "../../sim/program/launch"
import { boot } from "../../tools/boot"
import { readManifest } from "../../tools/manifest"
import { powerOn, programFor } from "../support/console"
import { hashInNode, startInNode } from "../support/node-run"
import { probedProgram, stalePixels } from "../support/probed"
import { seeded } from "../support/seeded"

const PANELS = ["sprig", "pico-oled"]
/** The fewest ticks before each check of the panel. */
const CHECK_GAPS = [50, 100, 150, 200, 200, 200, 300]
const MIN_CHECKS = 3
const manifest = readManifest()
const abouts = await Promise.all(
  manifest.games.map((game) => import(`../../src/games/${game}/data/about.ts`)),
)
const runs = manifest.games.flatMap((game, index) =>
  abouts[index].ABOUT.modes.map((mode, modeIndex) => ({
    game,
    mode,
    modeIndex,
    levels: abouts[index].ABOUT.levels ?? 1,
  })),
)

describe.each(runs)("$game $mode", ({ game, mode, modeIndex, levels }) => {
  test("the bot gives the same hash on every board and in Node", async () => {
    const TICKS = 1200
    const node = await startInNode(game, modeIndex, 5)
    for (let tick = 0; tick < TICKS; tick++) expect(node.step()).toBe(0)
    const hash = await hashInNode(await programFor(PANELS[0]), game)
    expect(node.game.score()).toBeGreaterThan(0)
    for (const board of manifest.boards) {
      const handheld = await powerOn(board, { game, mode, seed: 5, bot: true })
      handheld.run(TICKS)
      expect(consoleState(handheld), board).toMatchObject({ screen: "play", hash, score: node.game.score() })
    }
  })

  test("a run does not depend on the one before it", async () => {
    const program = await programFor(PANELS[0])
    const play = async (index, seed, ticks) => {
      const { step } = await startInNode(game, index, seed)
      for (let tick = 0; tick < ticks && !step(); tick++);
      return hashInNode(program, game)
    }
    const first = await play(modeIndex, 9, 300)
    await play(0, 10, 9000)
    expect(await play(modeIndex, 9, 300)).toBe(first)
  })

  test.each(PANELS)("after random play the panel equals a full redraw on %s", async (board) => {
    const program = await probedProgram(board)
    for (const level of new Set([1, modeIndex ? 1 : levels])) {
      const random = seeded(level + modeIndex)
      const handheld = await boot(withLaunch(program, { game, mode, level, seed: 3, bot: true }))
      expect(screenName(handheld)).toBe("play")
      // The bot keeps the run alive, and spells of random actions take it where a bot would not go.
      let spell = { ticks: 0, actions: 0 }
      handheld.onActions = (actions) => {
        if (!spell.ticks--) spell = { ticks: random(20), actions: random(6) ? -1 : random(128) }
        return spell.actions < 0 ? actions : spell.actions
      }
      // Random actions can end a run early, so it is checked often at first.
      let checks = 0
      for (const ticks of CHECK_GAPS) {
        for (let left = ticks + random(ticks); left && screenName(handheld) === "play"; left--)
          handheld.step()
        if (screenName(handheld) !== "play") break
        expect(stalePixels(handheld), `level ${level}, tick ${handheld.tick}`).toEqual([])
        checks++
      }
      expect(checks, `the checks of level ${level} before its run ended`).toBeGreaterThanOrEqual(MIN_CHECKS)
    }
  })
})
