// Holds the game in its worst cases for the benchmark. It is in no other image.
import { addPackage, clock, inPlay, topBelt } from "./rules/belts"
import { stoppedFor, ticks } from "./rules/run"
import { addScore, load, loadTruck } from "./rules/tally"
import { MAX_PACKAGES, SPACING, TRUCK_LOAD } from "./rules/terms"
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

/** Before each tick. */
export function stage(which: number): void {
  if (ticks === 1) addScore(FULL_LOAD_POINTS)
  if (!clock && inPlay < MAX_PACKAGES) {
    // Twice up the belts that start empty, the second time behind the first, and then on the other two.
    const belts = topBelt - 3
    const count = inPlay - 3
    if (count < 2 * belts)
      addPackage(1 + (count % belts), count < belts ? 4 * SPACING + count * 300 : count * 150)
    else addPackage(topBelt, 0)
  }
  if (stoppedFor) return
  if (which === Stage.Deliveries && load < TRUCK_LOAD - 1 && clock % TICKS_PER_EXTRA_LOAD === 0) loadTruck()
  if (which === Stage.Breakages && clock % NEGLECT_PERIOD_TICKS < NEGLECT_TICKS) order(workers[1], -1)
}
