// Raw bytes in the firmware's settings service. DeviceScript's own client waits on a timer, and parses what
// it reads as text.
import * as ds from "@devicescript/core"
import { sendCommand, serveUntil } from "./services"

const GET_COMMAND = 0x80
const SET_COMMAND = 0x81
/** An answer can have to wait for the flash to be erased. */
const ANSWER_MS = 1000

const service = new ds.Settings("settings[int:0]")
/** While roles have a handler, the VM starts a fiber for each of them twice a second, in play too. */
const roles = ds.Role.prototype as { _onPacket?: (packet?: ds.Packet) => void }
roles._onPacket = undefined

export async function readStored(key: Buffer): Promise<Buffer | undefined> {
  let value: Buffer
  roles._onPacket = (packet) => {
    if (!packet?.isReport || packet.serviceCommand !== GET_COMMAND) return
    const answer = packet.decode()
    if (answer[0] === key.toString()) value = answer[1] ?? hex``
  }
  await sendCommand(service, GET_COMMAND, key)
  await serveUntil(ds.millis() + ANSWER_MS, () => value)
  roles._onPacket = undefined
  return value
}

export async function writeStored(key: Buffer, value: Buffer): Promise<boolean> {
  const payload = Buffer.alloc(key.length + 1 + value.length)
  payload.blitAt(0, key, 0, key.length)
  payload.blitAt(key.length + 1, value, 0, value.length)
  await sendCommand(service, SET_COMMAND, payload)
  // A write has no answer, but the service takes its commands in order.
  return (await readStored(key))?.toString("hex") === value.toString("hex")
}
