import { seedRandom } from "../../../src/engine/rules/random"
import { BELT_COUNTS } from "../../../src/games/conveyor/data/modes"
import { Mode } from "../../../src/games/conveyor/rules/constants"
import * as run from "../../../src/games/conveyor/rules/run"
import * as tally from "../../../src/games/conveyor/rules/tally"
import { bySeed, median, MINUTE_TICKS, minutes, percent, playOut, type Row, type Rows } from "../measure"
import { attentive, blind, rhythms, type Skill } from "../players/conveyor"

interface Shift {
  ticks: number
  score: number
  /** When a package first fell. */
  firstLoss: number
}

const MODES = [Mode.Easy, Mode.Medium, Mode.Extreme, Mode.Crazy]
const GOOD: Skill = { reactionMs: 250, wrongPresses: 0.03 }
const FAULTLESS: Skill = { reactionMs: 250, wrongPresses: 0 }
const SLOW: Skill = { reactionMs: 600, wrongPresses: 0.03 }
const LIMIT_TICKS = 60 * MINUTE_TICKS
/** There are many rhythms, and a faultless shift lasts the whole hour, so these get one seed in this many. */
const COSTLY_ONE_SEED_IN = 5

function playShift(mode: Mode, seed: number, player: () => number): Shift {
  seedRandom(seed)
  run.start(mode)
  let firstLoss = Infinity
  const watched = (): number => {
    if (run.fallen) firstLoss = Math.min(firstLoss, run.ticks)
    return player()
  }
  const ticks = playOut(run.step, watched, LIMIT_TICKS)
  return { ticks, score: tally.score, firstLoss }
}

const medianOf = (shifts: Shift[], field: keyof Shift): number => median(shifts.map((shift) => shift[field]))
const list = <T>(values: T[], show: (value: T) => unknown = String): string => values.map(show).join(" / ")

export const rows: Rows = (seeds) => {
  const fewSeeds = Math.ceil(seeds / COSTLY_ONE_SEED_IN)
  const byMode = (skill: Skill, count: number): Shift[][] =>
    MODES.map((mode) => bySeed(count, (seed) => playShift(mode, seed, attentive(skill, seed))))
  const good = byMode(GOOD, seeds)
  const slow = byMode(SLOW, seeds)
  const faultless = byMode(FAULTLESS, fewSeeds).flat()
  const blindShifts = MODES.map((mode) =>
    rhythms((BELT_COUNTS[mode] + 1) / 2).map((rhythm) =>
      bySeed(fewSeeds, (seed) => playShift(mode, seed, blind(rhythm))),
    ),
  )
  const bestBlind = (field: keyof Shift): number[] =>
    blindShifts.map((byRhythm) => Math.max(...byRhythm.map((shifts) => medianOf(shifts, field))))

  const lasts = good.map((shifts) => medianOf(shifts, "ticks"))
  const lastsRow = (mode: Mode, low: number, high: number, target = `${low} to ${high} min`): Row => ({
    measure: `${Mode[mode]}: a good player lasts`,
    result: minutes(lasts[mode]),
    target,
    met: lasts[mode] >= low * MINUTE_TICKS && lasts[mode] < high * MINUTE_TICKS,
  })
  const gentle = good.map(
    (shifts) => shifts.filter(({ firstLoss }) => firstLoss > 2 * MINUTE_TICKS).length / seeds,
  )
  const forcedLosses = faultless.filter(({ firstLoss }) => firstLoss < Infinity).length
  const slowScores = slow.map((shifts) => medianOf(shifts, "score"))
  const longest = Math.max(...good.flat().map(({ ticks }) => ticks))
  const highest = Math.max(...good.flat().map(({ score }) => score))
  return [
    lastsRow(Mode.Easy, 10, 20),
    lastsRow(Mode.Medium, 0, lasts[Mode.Easy] / MINUTE_TICKS, "less than Easy"),
    lastsRow(Mode.Extreme, 3, 8),
    lastsRow(Mode.Crazy, 3, 8),
    {
      measure: "A good player's shifts with no breakage in the first two minutes",
      result: list(gentle, percent),
      target: "80% or more",
      met: gentle.every((share) => share >= 0.8),
    },
    {
      measure: "Hour-long shifts in which a faultless 250 ms player breaks anything",
      result: `${forcedLosses} of ${faultless.length}`,
      target: "none",
      met: !forcedLosses,
    },
    { measure: "A slow player lasts", result: list(slow, (shifts) => minutes(medianOf(shifts, "ticks"))) },
    { measure: "A slow player scores", result: list(slowScores, Math.round) },
    {
      measure: "The best blind rhythm lasts",
      result: list(bestBlind("ticks"), minutes),
      target: "under 5 min",
      met: bestBlind("ticks").every((ticks) => ticks < 5 * MINUTE_TICKS),
    },
    {
      measure: "The best blind rhythm scores",
      result: list(bestBlind("score"), Math.round),
      target: "less than a slow player",
      met: bestBlind("score").every((score, mode) => score < slowScores[mode]),
    },
    {
      measure: "A good player's longest shift and highest score of all",
      result: `${minutes(longest)}, ${highest}`,
      target: "under an hour and 99,999",
      met: longest < LIMIT_TICKS && highest < tally.MAX_SCORE,
    },
  ]
}
