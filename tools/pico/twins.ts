import type { Frame } from "../../sim/pictures/frame"
import type { Handheld } from "../../sim/handheld/handheld"
import type { Program } from "../../sim/program/program"
import { boot } from "../boot"
import type { PicoFiles } from "./firmware"
import { PicoHandheld } from "./pico-handheld"

export interface FramePair {
  estimated: Frame
  emulated: Frame
}

/** One image in the simulator and on the emulated Pico, with the same buttons and seeds, tick for tick. */
export class Twins {
  private readonly script = new Map<number, number>()

  private constructor(
    readonly simulated: Handheld,
    readonly emulated: PicoHandheld,
  ) {
    simulated.buttons = emulated.buttons = (tick) => this.script.get(tick) ?? 0
  }

  static async boot(files: PicoFiles, program: Program): Promise<Twins> {
    const emulated = await PicoHandheld.boot(files, program)
    // The Pico takes each tick first, so the seed that it drew is there for the simulator to draw too.
    const randomByte = (index: number): number => (emulated.device.runSeed >> (8 * index)) & 255
    return new Twins(await boot(program, { randomByte }), emulated)
  }

  /** Runs a tick on both. `buttons` are for the tick after, since a long frame already reads those. */
  step(buttons = 0): FramePair {
    this.script.set(this.simulated.tick + 1, buttons)
    const emulated = this.emulated.step()
    return { emulated, estimated: this.simulated.step() }
  }
}
