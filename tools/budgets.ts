// The budgets in devs.json. docs/performance.md says what each one limits.
import { z } from "zod"

const limit = z.number().positive()

export const budgetsSchema = z.strictObject({
  framesPerSecond: limit,
  twoPlayerFramesPerSecond: limit,
  longestGapMs: limit,
  worstCaseFramesPerSecond: limit,
  worstCaseGapMs: limit,
  worstStretchFramesPerSecond: limit,
  fewSpritesFramesPerSecond: limit,
  fullScreenFramesPerSecond: limit,
  fullConveyorFramesPerSecond: limit,
  naturalWavesFramesPerSecond: limit,
  naturalBossTicksPerSecond: limit,
  naturalBossHeapBytes: limit,
  pooledBossFramesPerSecond: limit,
  methodsToFlatRatio: limit,
  pressToPixelsMedianMs: limit,
  pressToPixelsMs: limit,
  screenChangeMs: limit,
  heapBytes: limit,
  codeBytes: limit,
})

export type Budgets = z.infer<typeof budgetsSchema>

/** Version 0.1.0's limits on frame times, which the frame rates replace. */
const RETIRED_KEYS = ["frameP99Ms", "worstFrameMs", "speedUpOverStock", "rulesMs"]
/**
 * Version 0.1.0's defaults, which every manifest had to repeat. They limited narrower measures, so a user's copy
 * of one is ignored.
 */
const RETIRED_DEFAULTS: Record<string, number> = { heapBytes: 28672, pressToPixelsMs: 34 }

/** Our budgets, with those that a user's manifest sets in their place. The schema checks the result. */
export function mergeBudgets(ours: unknown, theirs: unknown = {}): unknown {
  const given = z.looseObject({}).safeParse(theirs).data
  if (!given) return theirs
  const isOld = RETIRED_KEYS.some((key) => key in given)
  const kept = Object.entries(given).filter(
    ([key, value]) => !RETIRED_KEYS.includes(key) && !(isOld && RETIRED_DEFAULTS[key] === value),
  )
  return { ...(ours as object), ...Object.fromEntries(kept) }
}
