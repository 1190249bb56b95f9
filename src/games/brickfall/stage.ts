// Holds the game in its worst cases for the benchmark. It is in no other image.
import { emit, ONE, random } from "pocket-arcade/rules"
import { balls, pushBallsDown } from "./rules/balls"
import { boss } from "./rules/boss"
import { capsules, dropCapsule } from "./rules/capsules"
import { gainPower } from "./rules/pickups"
import { stacks } from "./rules/powers"
import { levelLayout, ticks } from "./rules/run"
import { Event, FIELD_WIDTH, MAX_BALLS, MAX_CAPSULES, Power } from "./rules/constants"
import { bricksLeft, buildWall, lowerWall, wallTop } from "./rules/wall"

// The numbers that data/about.ts gives its scenes. A boss's is 4, and needs nothing of its own.
enum Stage {
  Crowded = 1,
  Chain,
  Falling,
}

const FEW_BRICKS = 12
const LOWEST_WALL_FIXED = 20 * ONE

/** Keeps the game in worst case `which`. It is called before each tick. */
export function stage(which: number): void {
  if (!boss && (bricksLeft < FEW_BRICKS || wallTop > LOWEST_WALL_FIXED)) {
    buildWall(levelLayout())
    emit(Event.WallMoves)
  } else if (which === Stage.Chain) {
    if (!stacks[Power.Fireball]) gainPower(Power.Fireball)
  } else if (which === Stage.Falling) {
    if (ticks !== 1) return
    lowerWall()
    pushBallsDown()
  } else if (balls.count < MAX_BALLS) gainPower(Power.Multiball)
  else if (!stacks[Power.Shooter]) gainPower(Power.Shooter)
  else if (which === Stage.Crowded && capsules.count < MAX_CAPSULES) {
    dropCapsule(random(FIELD_WIDTH / 2) * ONE, 0, ONE, 0)
  }
}
