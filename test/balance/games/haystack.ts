import { seedRandom } from "../../../src/engine/rules/random"
import { MAX_LEVEL, Mode } from "../../../src/games/haystack/rules/constants"
import * as run from "../../../src/games/haystack/rules/run"
import { bySeed, median, MINUTE_TICKS, minutes, percent, playOut, type Row, type Rows } from "../measure"
import { players, type Skill, Style } from "../players/haystack"

const GOOD: Skill = { reactionMs: 250, aimError: 6, style: Style.Waits }
const STYLES = [Style.Cautious, Style.UnloadsFirst, Style.Waits, Style.GuessesNear, Style.GuessesFar]
const LIMIT_TICKS = 120 * MINUTE_TICKS
/** What the score's fields can show. */
const MAX_SHOWN_SCORE = 9999
/** A seed's worth is the median of this many tries, which leaves out the player's own luck. */
const TRIES = 3

/** Both players are Clem. */
function play(
  mode: Mode,
  seed: number,
  skill: Skill,
  attempt = 0,
): { ticks: number; score: number; level: number } {
  seedRandom(seed)
  run.start(mode, 1, run.castOption(0, 0))
  const ticks = playOut(run.step, players([skill, skill], seed + 1000 * attempt), LIMIT_TICKS)
  return { ticks, score: mode === Mode.Versus ? run.farmers[0].score : run.score, level: run.level }
}

function contestRows(mode: Mode, seeds: number): Row[] {
  const scoresByStyle = (reactionMs: number): number[] =>
    STYLES.map((style) =>
      median(bySeed(seeds, (seed) => play(mode, seed, { ...GOOD, reactionMs, style }).score)),
    )
  const scores = [250, 400, 600].map(scoresByStyle)
  const [good, fair, slow] = scores.map((byStyle) => Math.max(...byStyle))
  const [cautious, unloadsFirst] = scores[0]
  const worths = bySeed(seeds, (seed) =>
    median(bySeed(TRIES, (attempt) => play(mode, seed, GOOD, attempt).score)),
  )
  const [worst, best] = [Math.min(...worths), Math.max(...worths)]
  const spread = (best - worst) / median(worths)
  return [
    {
      measure: `${Mode[mode]}: the score at 250, 400 and 600 ms, each in its best style`,
      result: `${good}, ${fair}, ${slow}: ${percent(good / slow - 1)} more`,
      target: "30% more at 250 than at 600",
      met: good >= 1.3 * slow,
    },
    {
      measure: `${Mode[mode]}: a good player on the worst and the best seed`,
      result: `${worst}, ${best}: ${percent(spread)} of the median`,
      target: "under 20%",
      met: spread < 0.2,
    },
    {
      measure: `${Mode[mode]}: a good player who leaves golden bales, and one who unloads before fetching them`,
      result: `${cautious}, ${unloadsFirst}`,
      target: `less than ${good}`,
      met: Math.max(cautious, unloadsFirst) < good,
    },
  ]
}

function levelsRow(mode: Mode, name: string, seeds: number): Row {
  const runs = bySeed(seeds, (seed) => play(mode, seed, GOOD))
  const summary = (pick: (values: number[]) => number): [ticks: number, level: number, score: number] => [
    pick(runs.map(({ ticks }) => ticks)),
    pick(runs.map(({ level }) => level)),
    pick(runs.map(({ score }) => score)),
  ]
  const show = ([ticks, level, score]: number[]): string =>
    `${minutes(ticks)}, level ${Math.round(level)}, ${Math.round(score)} points`
  const most = summary((values) => Math.max(...values))
  return {
    measure: `${name}: a good run, and the most of any`,
    result: `${show(summary(median))}; ${show(most)}`,
    target: "ends, below level 99 and 9,999",
    met: most[0] < LIMIT_TICKS && most[1] < MAX_LEVEL && most[2] < MAX_SHOWN_SCORE,
  }
}

export const rows: Rows = (seeds) => [
  ...contestRows(Mode.Rush, seeds),
  ...contestRows(Mode.Versus, seeds),
  levelsRow(Mode.Solo, "Solo", seeds),
  levelsRow(Mode.Coop, "Co-op", seeds),
]
