import { consoleState } from "../../../sim/program/inspect"
import type { Launch } from "../../../sim/program/launch"
import { checkLaunch } from "../../../sim/program/launch"
import { controlFor } from "../../../sim/page/input/keyboard"
import { Presses } from "../../../sim/page/input/presses"
import { Session } from "../../../sim/page/session"
import { situationOf } from "../../../sim/page/situation"
import { simulatorModule } from "../../../tools/boot"
import { programFor } from "../../support/console"

export const buildFor = async (board: string) => ({
  program: await programFor(board),
  codeBytes: 0,
  codeLimit: 0,
})

/** The page's session and keyboard, without a browser. */
export class Typist {
  presses = new Presses()

  constructor(readonly session: Session) {}

  static async powerOn(board: string, launch?: Launch) {
    const build = await buildFor(board)
    const run = launch && checkLaunch(build.program.games, launch)
    const typist = new Typist(
      await Session.powerOn(await simulatorModule(), build, { entropy: 7, records: new Map(), run }),
    )
    return typist.run(2)
  }

  get state() {
    return consoleState(this.session.handheld)
  }

  get situation() {
    return situationOf(this.session.handheld)
  }

  /** What the rules got in the last tick. */
  get actions() {
    return this.session.handheld.device.actions
  }

  run(ticks: number) {
    while (ticks--) this.session.advance(() => this.presses.next(this.situation))
    return this
  }

  down(...keys: string[]) {
    for (const key of keys) this.presses.press(key, controlFor(key, key.replace(/^Key/, "")))
    return this
  }

  up() {
    this.presses.releaseAll()
    return this
  }

  /** All of them between two ticks. */
  tap(...keys: string[]) {
    for (const key of keys) this.down(key).presses.release(key)
    return this
  }
}
