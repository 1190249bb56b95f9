// Finds the runs of parts that scenes repeat, such as a header, a footer or most of an end page.
import { SceneOp } from "../../../../src/engine/formats"
import { isPage, leastBytes, mostBytes, type Part, sum } from "./parts"

const RUN_HEAD = [SceneOp.Run, 0, 0, 0]
const MAX_RUN_BYTES = 4095
/** Each level is a call on the device. */
const MAX_DEPTH = 3
// These two bound the search, whatever the scenes.
const MAX_RUN_PARTS = 64
const MAX_RUNS = 200

interface Place {
  list: Part[]
  at: number
}

interface Repeat {
  places: Place[]
  length: number
  saving: number
}

const depthOf = ({ run }: Part): number => (run ? 1 + Math.max(...run.map(depthOf)) : 0)

/**
 * Replaces repeats in `scenes` with `SceneOp.Run` parts, the greatest saving first, while their bytes fit in `room`.
 * Equal parts must be one object. Returns what the runs stand for.
 */
export function shareRuns(scenes: Part[][], room: number): Part[][] {
  const runs: Part[][] = []
  while (runs.length < MAX_RUNS) {
    const best = bestRepeat([...scenes, ...runs], Math.min(room, MAX_RUN_BYTES))
    if (!best) break
    const [{ list, at }] = best.places
    const part = { head: RUN_HEAD, run: list.slice(at, at + best.length) }
    for (const { list, at } of best.places.toReversed()) list.splice(at, best.length, part)
    runs.push(part.run)
    room -= sum(part.run, mostBytes)
  }
  return runs
}

function bestRepeat(lists: Part[][], maxBytes: number): Repeat | undefined {
  const depths = depthsIn(lists)
  let best: Repeat | undefined
  /** `places` all start with the same `length` parts, which take from `least` to `most` bytes. */
  const extend = (places: Place[], length: number, least: number, most: number, depth: number): void => {
    const byNext = new Map<Part, Place[]>()
    for (const place of places) {
      const next = place.list[place.at + length]
      if (byNext.has(next)) byNext.get(next)!.push(place)
      else if (next && !isPage(next)) byNext.set(next, [place])
    }
    for (const [next, group] of byNext) {
      if (group.length < 2 || most + mostBytes(next) > maxBytes) continue
      const deepest = Math.max(depth, depthOf(next))
      const apart = notOverlapping(
        group.filter(({ list }) => depths.get(list)! + 1 + deepest <= MAX_DEPTH),
        length + 1,
      )
      const bytes = least + leastBytes(next)
      const saving = apart.length * (bytes - RUN_HEAD.length) - bytes
      if (saving > (best?.saving ?? 0)) best = { places: apart, length: length + 1, saving }
      if (length + 1 < MAX_RUN_PARTS) extend(group, length + 1, bytes, most + mostBytes(next), deepest)
    }
  }
  extend(
    lists.flatMap((list) => list.map((_, at) => ({ list, at }))),
    0,
    0,
    0,
    0,
  )
  return best
}

/** How many runs each list can be inside. */
function depthsIn(lists: Part[][]): Map<Part[], number> {
  const depths = new Map<Part[], number>()
  const visit = (list: Part[], depth: number): void => {
    if ((depths.get(list) ?? -1) >= depth) return
    depths.set(list, depth)
    for (const { run } of list) if (run) visit(run, depth + 1)
  }
  for (const list of lists) visit(list, 0)
  return depths
}

function notOverlapping(places: Place[], length: number): Place[] {
  const kept: Place[] = []
  for (const place of places) {
    const last = kept.at(-1)
    if (last?.list !== place.list || last.at + length <= place.at) kept.push(place)
  }
  return kept
}
