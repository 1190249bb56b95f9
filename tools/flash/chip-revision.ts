// An ESP32's firmware names the revisions of the chip that it runs on, and its bootloader stops on any other.
import { UserError } from "../../sim/errors/user-error"
import { type RevisionRange, revisionRange } from "./esp-image"
import type { Firmware } from "./firmware-image"
import type { Target } from "./target"

/** Revisions are counted in hundredths: 101 is v1.1. */
const MINORS = 100

/** As esptool prints it. Nothing, if it did not. */
export function revisionIn(output: string): number | undefined {
  const [, major, minor] = /\(revision v(\d+)\.(\d+)\)/.exec(output) ?? []
  return major === undefined ? undefined : MINORS * Number(major) + Number(minor)
}

const revisionName = (revision: number): string => `v${Math.floor(revision / MINORS)}.${revision % MINORS}`

export function describeRevisions({ oldest, newest }: RevisionRange): string {
  return `${revisionName(oldest)} ${newest === Infinity ? "and later" : `to ${revisionName(newest)}`}`
}

export function checkRevision(revision: number | undefined, firmware: Firmware, target: Target): void {
  const range = revisionRange(firmware, target)
  if (revision === undefined || (revision >= range.oldest && revision <= range.newest)) return
  const needs =
    revision < range.oldest
      ? `with its minimum chip revision set to ${revisionName(revision)}`
      : "with an ESP-IDF that knows this revision (5.0.5 or later, for an ESP32-C3 v1.1)"
  throw new UserError(
    `this ${target.chip.name} is revision ${revisionName(revision)}, and the firmware starts only on ` +
      `${describeRevisions(range)}, so nothing was written. Build devicescript-esp32 ${needs}, and pass its ` +
      `file for ${target.stock.id} as --firmware FILE; or use a board with another revision.`,
  )
}
