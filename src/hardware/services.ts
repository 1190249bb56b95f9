// Commands to the firmware's own services, outside play.
import * as ds from "@devicescript/core"
import { latchButtons } from "../engine/platform/input"
import { yieldToFirmware } from "./firmware"

/** The VM puts a faster sender into a timed sleep. */
const COMMAND_INTERVAL_MS = 20
/** The firmware looks for a role's service about once a second. */
const BINDING_MS = 2000

let sentAt = -COMMAND_INTERVAL_MS

/** Lets the firmware run until `isDone`, or until its clock reaches `deadline`. */
export async function serveUntil(deadline: number, isDone?: () => unknown): Promise<void> {
  while (ds.millis() < deadline && !isDone?.()) {
    await yieldToFirmware()
    latchButtons()
  }
}

/** Does nothing if the firmware lacks the service, where a plain command would wait forever. */
export async function sendCommand(role: ds.Role, code: number, payload: Buffer): Promise<void> {
  await serveUntil(
    ds.millis() + BINDING_MS,
    () => role.isBound && ds.millis() >= sentAt + COMMAND_INTERVAL_MS,
  )
  if (role.isBound) await role.sendCommand(code, payload)
  sentAt = ds.millis()
}
