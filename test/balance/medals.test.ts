// Each medal can be earned, as the model players show, and the hardest are not theirs for the asking.
import { describe, expect, it, vi } from "vitest"
import { eventBytes, events } from "../../src/engine/events"
import { seedRandom } from "../../src/engine/random"
import * as CONVEYOR from "../../src/games/conveyor/data/medals"
import * as conveyorMedals from "../../src/games/conveyor/medals"
import * as conveyor from "../../src/games/conveyor/rules/run"
import * as HAYSTACK from "../../src/games/haystack/data/medals"
import * as haystackMedals from "../../src/games/haystack/medals"
import * as haystack from "../../src/games/haystack/rules/run"
import { bySeed, MINUTE_TICKS, playOut } from "./measure"
import * as conveyorPlayers from "./players/conveyor"
import * as haystackPlayers from "./players/haystack"

const earned = vi.hoisted(() => new Set())
vi.mock("pocket-arcade", () => ({ awardMedal: (medal) => earned.add(medal), savePoint() {} }))

const SEEDS = Number(process.env.MEDAL_SEEDS ?? 20)

/** The medals of one run, whose rules have been started. */
function medalsOf(rules, { checkMedals }, player) {
  earned.clear()
  const step = (held, pressed) => {
    const outcome = rules.step(held, pressed)
    for (let at = 0; at < eventBytes; at += 2) checkMedals(events[at], events[at + 1])
    return outcome
  }
  playOut(step, player, 90 * MINUTE_TICKS)
  return new Set(earned)
}

const GAMES = {
  conveyor: {
    modes: 4,
    list: CONVEYOR.MEDALS,
    easiest: CONVEYOR.FIRST_LOAD,
    hardest: CONVEYOR.KID_GLOVES,
    play(mode, seed) {
      conveyor.start(mode)
      conveyorMedals.resetMedals()
      const player = conveyorPlayers.attentive({ reactionMs: 250, wrongPresses: 0.03 }, seed)
      return medalsOf(conveyor, conveyorMedals, player)
    },
  },
  haystack: {
    modes: 3,
    list: HAYSTACK.MEDALS,
    easiest: HAYSTACK.FULL_STACK,
    hardest: HAYSTACK.HAY_BARON,
    play(mode, seed) {
      haystack.start(mode, 1, haystack.castOption(0, 0))
      const skill = { reactionMs: 250, aimError: 6, style: haystackPlayers.Style.Waits }
      return medalsOf(haystack, haystackMedals, haystackPlayers.players([skill, skill], seed))
    },
  },
}

describe.each(Object.entries(GAMES))("%s", (game, { modes, list, easiest, hardest, play }) => {
  it("has eight medals that a good model player earns, from nearly always to seldom", () => {
    const runs = Array.from({ length: modes }, (_, mode) =>
      bySeed(SEEDS, (seed) => {
        seedRandom(seed)
        return play(mode, seed)
      }),
    )
    // Each in the mode that suits it best.
    const shares = Array.from({ length: list[1] }, (_, medal) =>
      Math.max(...runs.map((byMode) => byMode.filter((medals) => medals.has(medal)).length / SEEDS)),
    )
    if (process.env.MEDAL_SEEDS) console.log(game, shares.join(" "))
    expect(shares.map((share) => share > 0)).toEqual(Array(8).fill(true))
    expect(shares[easiest]).toBeGreaterThan(0.9)
    expect(shares[hardest]).toBeLessThan(0.35)
  })
})
