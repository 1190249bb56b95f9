import { Handheld } from "../handheld/handheld"
import { withLaunch } from "../program/launch"
import type { Program } from "../program/program"
import { Player } from "../replay/player"
import type { Replay } from "../replay/replay"
import { runInSlices } from "./slices"

/** Plays all of a replay on a handheld of its own. Throws if it cannot start, diverges or crashes. */
export async function checkReplay(
  vm: WebAssembly.Module,
  program: Program,
  replay: Replay,
  onProgress: (share: number) => void,
): Promise<void> {
  const handheld = await Handheld.boot(vm, withLaunch(program, replay.run))
  const player = new Player(handheld, replay)
  const step = (): void => {
    handheld.step()
    player.check()
  }
  const shareDone = (): number =>
    player.finished ? 1 : Math.min(handheld.tick / replay.actions.length, 0.99)
  await runInSlices(step, shareDone, onProgress)
}
