import { seedRandom } from "../../../src/engine/rules/random"
import { TICKS_PER_SECOND } from "../../../src/engine/rules/outcome"
import { boss } from "../../../src/games/brickfall/rules/boss"
import { Boss, Mode, TOUR_WALLS } from "../../../src/games/brickfall/rules/constants"
import * as run from "../../../src/games/brickfall/rules/run"
import { MAX_SCORE, score } from "../../../src/games/brickfall/rules/score"
import { bySeed, median, MINUTE_TICKS, minutes, percent, playOut, type Rows } from "../measure"
import { attentive, type Skill } from "../players/brickfall"

interface Evening {
  /** Of all its runs together. */
  ticks: number
  runs: number
  won: boolean
  bestScore: number
  longestRun: number
  /** The most ticks without a point, but against the Kiln, whose hits score nothing. */
  drought: number
}

const GOOD: Skill = { reactionMs: 250, aimError: 3 }
const SLOW: Skill = { reactionMs: 400, aimError: 5 }
const CLOCK_LIMIT_TICKS = 100 * MINUTE_TICKS
const MOST_TOUR_RUNS = 30
/** A Tour is long, so it gets one seed in this many. */
const TOUR_ONE_SEED_IN = 3

/** One run of Easy or Hard; or the Tour, going on from the wall reached after each game over. */
function play(mode: Mode, skill: Skill, seed: number): Evening {
  const evening = { ticks: 0, runs: 0, won: false, bestScore: 0, longestRun: 0, drought: 0 }
  const player = attentive(skill, seed)
  seedRandom(seed)
  while (!evening.won && evening.runs < (mode === Mode.Tour ? MOST_TOUR_RUNS : 1)) {
    run.start(mode, evening.runs++ ? run.level : 1)
    let [lastScore, idle] = [0, 0]
    const watched = (): number => {
      idle = score === lastScore && boss !== Boss.Kiln ? idle + 1 : 0
      lastScore = score
      evening.drought = Math.max(evening.drought, idle)
      return player()
    }
    const ticks = playOut(run.step, watched, CLOCK_LIMIT_TICKS)
    evening.ticks += ticks
    evening.longestRun = Math.max(evening.longestRun, ticks)
    evening.bestScore = Math.max(evening.bestScore, score)
    evening.won = run.stoppedFor === run.Break.Victory
  }
  return evening
}

const medianTicks = (evenings: Evening[]): number => median(evenings.map(({ ticks }) => ticks))
const share = (evenings: Evening[], test: (evening: Evening) => boolean): number =>
  evenings.filter(test).length / evenings.length

export const rows: Rows = (seeds) => {
  const [easy, hard] = [Mode.Easy, Mode.Hard].map((mode) => bySeed(seeds, (seed) => play(mode, GOOD, seed)))
  const [good, slow] = [GOOD, SLOW].map((skill) =>
    bySeed(Math.ceil(seeds / TOUR_ONE_SEED_IN), (seed) => play(Mode.Tour, skill, seed)),
  )
  const most = (field: "drought" | "bestScore" | "longestRun"): number =>
    Math.max(...[easy, hard, good, slow].flat().map((evening) => evening[field]))
  const wins = (evenings: Evening[]): string =>
    `${percent(share(evenings, ({ won }) => won))}, in ${minutes(medianTicks(evenings.filter(({ won }) => won)))}`
  const gameOvers = (evenings: Evening[]): number => median(evenings.map(({ runs }) => runs - 1))
  return [
    { measure: "Easy: a good player wins", result: wins(easy) },
    { measure: "Hard: a good player wins", result: wins(hard) },
    {
      measure: `Tour: a good player clears all ${TOUR_WALLS} walls, going on after each game over`,
      result: wins(good),
      target: "always, in 30 min or more",
      met: good.every(({ won }) => won) && medianTicks(good) >= 30 * MINUTE_TICKS,
    },
    {
      measure: "Tour: a good player needs only one run",
      result: percent(share(good, ({ runs }) => runs === 1)),
    },
    { measure: "Tour: a slow player clears it", result: wins(slow) },
    {
      measure: "Tour: game overs on the way, good / slow",
      result: `${gameOvers(good)} / ${gameOvers(slow)}`,
      target: "fewer for the good player",
      met: gameOvers(good) < gameOvers(slow),
    },
    {
      measure: "The longest of all waits for a point, the Kiln's level apart",
      result: `${(most("drought") / TICKS_PER_SECOND).toFixed(1)} s`,
      target: "under 20 s",
      met: most("drought") < 20 * TICKS_PER_SECOND,
    },
    {
      measure: "The longest run and highest score of all",
      result: `${minutes(most("longestRun"))}, ${most("bestScore")}`,
      target: "under 100 min and 99,999",
      met: most("longestRun") < CLOCK_LIMIT_TICKS && most("bestScore") < MAX_SCORE,
    },
  ]
}
