// How often each game's good model player earns each medal.
import { eventBytes, events } from "../../../src/engine/rules/events"
import { seedRandom } from "../../../src/engine/rules/random"
import * as brickfallMedals from "../../../src/games/brickfall/medals"
import * as brickfall from "../../../src/games/brickfall/rules/run"
import * as conveyorMedals from "../../../src/games/conveyor/medals"
import * as conveyor from "../../../src/games/conveyor/rules/run"
import * as haystackMedals from "../../../src/games/haystack/medals"
import * as haystack from "../../../src/games/haystack/rules/run"
import { bySeed, MINUTE_TICKS, playOut } from "../measure"
import * as brickfallPlayers from "../players/brickfall"
import * as conveyorPlayers from "../players/conveyor"
import * as haystackPlayers from "../players/haystack"
import { earned } from "./console"

const MEDALS = 8

/** Each starts a run, and returns its player. */
const GAMES = {
  brickfall: {
    modes: 3,
    step: brickfall.step,
    check: brickfallMedals.checkMedals,
    start(mode, seed) {
      brickfall.start(mode, 1)
      brickfallMedals.resetMedals(1)
      return brickfallPlayers.attentive({ reactionMs: 250, aimError: 3 }, seed)
    },
  },
  conveyor: {
    modes: 4,
    step: conveyor.step,
    check: conveyorMedals.checkMedals,
    start(mode, seed) {
      conveyor.start(mode)
      conveyorMedals.resetMedals()
      return conveyorPlayers.attentive({ reactionMs: 250, wrongPresses: 0.03 }, seed)
    },
  },
  haystack: {
    modes: 3,
    step: haystack.step,
    check: haystackMedals.checkMedals,
    start(mode, seed) {
      haystack.start(mode, 1, haystack.castOption(0, 0))
      const skill = { reactionMs: 250, aimError: 6, style: haystackPlayers.Style.Waits }
      return haystackPlayers.players([skill, skill], seed)
    },
  },
}

/** Indexed by medal: the share of runs that earn it, in the mode that suits it best. */
export function shares(game, seeds) {
  const { modes, step, check, start } = GAMES[game]
  const judgedStep = (held, pressed) => {
    const outcome = step(held, pressed)
    for (let at = 0; at < eventBytes; at += 2) check(events[at], events[at + 1])
    return outcome
  }
  const runsByMode = Array.from({ length: modes }, (_, mode) =>
    bySeed(seeds, (seed) => {
      earned.clear()
      seedRandom(seed)
      playOut(judgedStep, start(mode, seed), 90 * MINUTE_TICKS)
      return new Set(earned)
    }),
  )
  return Array.from({ length: MEDALS }, (_, medal) =>
    Math.max(...runsByMode.map((runs) => runs.filter((medals) => medals.has(medal)).length / seeds)),
  )
}
