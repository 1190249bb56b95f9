import type { Frame } from "../../sim/frame"
import type { Handheld } from "../../sim/handheld"
import { screenName } from "../../sim/inspect"
import type { Program } from "../../sim/program"
import { boot } from "../boot"

export interface Played {
  handheld: Handheld
  frame: Frame
}

/** `ticks` frames of play from seed 1. When a run ends sooner, the next seed's follows. */
export async function* playFrames(
  program: (seed: number) => Program,
  ticks: number,
  onBoot?: (handheld: Handheld) => void,
): AsyncGenerator<Played> {
  for (let seed = 1, played = 0; played < ticks; seed++) {
    const handheld = await boot(program(seed))
    onBoot?.(handheld)
    const before = played
    for (; played < ticks; played++) {
      const frame = handheld.step()
      if (screenName(handheld) !== "play") break
      yield { handheld, frame }
    }
    if (played === before) throw new Error(`the run with seed ${seed} ended in its first tick`)
  }
}
