// Where Restart and Play again start.
import { highestLevel, max, min } from "pocket-arcade"
import { bossHealth } from "./rules/boss"
import { Break, level, stoppedFor } from "./rules/run"
import { world } from "./rules/world"

let firstWall = 0

export function resetRetry(firstLevel: number): void {
  firstWall = firstLevel
}

/** The Tour goes on from the wall reached, short of any that only skipping reached. Once won, it starts again. */
export function retryLevel(): number {
  if (!world) return 0
  if (stoppedFor === Break.Victory && !bossHealth) return 1
  const isCleared = stoppedFor === Break.LevelCleared || stoppedFor === Break.WorldCleared
  return max(firstWall, min(isCleared ? level + 1 : level, highestLevel()))
}
