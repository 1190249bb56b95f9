// Holds the game in its worst cases for the benchmark. It is in no other image.
import { addPackage, clock, inPlay, topBelt } from "./rules/belts"
import { stoppedFor, ticks } from "./rules/run"
import { addScore, FIRST_PACKAGES, load, loadTruck } from "./rules/tally"
import { MAX_PACKAGES, Side, SPACING, TRUCK_LOAD } from "./rules/constants"
import { order, workers } from "./rules/workers"

// The numbers that data/about.ts gives its scenes.
enum Stage {
  FullLoad = 1,
  Deliveries,
  Breakages,
}

const FULL_LOAD_POINTS = 1000
const TICKS_PER_EXTRA_LOAD = 16
/** Long enough for the bot to clear up, and to be seen at work, between two breakages. */
const NEGLECT_PERIOD_TICKS = 900
const NEGLECT_TICKS = 150

/** Keeps the game in worst case `which`. It is called before each tick. */
export function stage(which: number): void {
  if (ticks === 1) addScore(FULL_LOAD_POINTS)
  if (!clock && inPlay < MAX_PACKAGES) {
    // A package near the end of each belt that starts empty, then one near its start, and the last on top.
    const emptyBelts = topBelt - 3
    const added = inPlay - FIRST_PACKAGES
    const distance = (added < emptyBelts ? 4 * SPACING : 0) + (added % emptyBelts) * (SPACING / 2)
    addPackage(added < 2 * emptyBelts ? 1 + (added % emptyBelts) : topBelt, distance)
  }
  if (stoppedFor) return
  if (which === Stage.Deliveries && load < TRUCK_LOAD - 1 && clock % TICKS_PER_EXTRA_LOAD === 0) loadTruck()
  if (which === Stage.Breakages && clock % NEGLECT_PERIOD_TICKS < NEGLECT_TICKS) order(workers[Side.Left], -1)
}
