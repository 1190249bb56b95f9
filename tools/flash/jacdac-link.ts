// Questions and answers over Jacdac. jacdac-ts's own calls give up after a fixed 150 ms or 3 s, which a board that is
// hashing or erasing outlasts, and then return whatever they last heard.
import type { JacdacService } from "../build/toolchain/upstream"

const GET_REGISTER = 0x1000
const SET_REGISTER = 0x2000
const READ_TRIES = 3

/** The answer to a command, or nothing if none comes in time. */
export function ask(
  service: JacdacService,
  command: number,
  payload: Uint8Array | undefined,
  waitMs: number,
): Promise<Buffer | undefined> {
  return new Promise((resolve) => {
    const finish = (answer?: Buffer): void => {
      clearTimeout(timer)
      unsubscribe()
      resolve(answer)
    }
    const timer = setTimeout(finish, waitMs)
    const unsubscribe = service.subscribe("reportReceive", ({ serviceCommand, data }) => {
      if (serviceCommand === command) finish(Buffer.from(data))
    })
    service.sendCmdAsync(command, payload).catch(() => finish())
  })
}

/** Asks again only after `waitMs`, since the board does the work anew for each request. */
export async function readRegister(
  service: JacdacService,
  code: number,
  waitMs: number,
): Promise<Buffer | undefined> {
  for (let tries = 0; tries < READ_TRIES; tries++) {
    const answer = await ask(service, GET_REGISTER | code, undefined, waitMs)
    if (answer) return answer
  }
  return undefined
}

/** Repeats it for about half a second, until it is acknowledged. Returns whether it was. */
export function setFlag(service: JacdacService, code: number, value: boolean): Promise<boolean> {
  return service.sendCmdAsync(SET_REGISTER | code, Uint8Array.of(+value), true).then(
    () => true,
    () => false,
  )
}
