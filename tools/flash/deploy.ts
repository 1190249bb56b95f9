// Replaces the program on a running firmware (runtime/devicescript/devsmgr.c), checks it and starts it.
import { createHash } from "node:crypto"
import type { Deployer, JacdacService } from "../build/toolchain/upstream"
import { ask, readRegister, setFlag } from "./jacdac-link"

/** The largest program takes about 140 ms to hash, and may have to wait for a save that erases flash. */
const HASH_WAIT_MS = 3000
/** All 32 sectors of a Pico's store, at the 400 ms that its flash chip may take for each, and time to spare. */
const ERASE_WAIT_MS = 15_000
const SEND_TRIES = 2

export enum Outcome {
  Verified,
  /** All of it was acknowledged, but the board did not say what it holds. */
  Unconfirmed,
  /** The board holds something else than was sent. */
  Damaged,
  /** The board stopped answering before it had all of it. */
  Interrupted,
}

/** Unless it is `Damaged`, whatever whole program the board holds afterwards is told to run. */
export async function deploy(
  deployer: Deployer,
  manager: JacdacService,
  image: Uint8Array,
): Promise<Outcome> {
  const { Autostart, Running, ProgramSha256 } = deployer.DeviceScriptManagerReg
  const digest = createHash("sha256").update(image).digest()
  const verify = async (): Promise<Outcome> => {
    const stored = await readRegister(manager, ProgramSha256, HASH_WAIT_MS)
    return !stored ? Outcome.Unconfirmed : stored.equals(digest) ? Outcome.Verified : Outcome.Damaged
  }

  let outcome = await verify()
  for (let tries = 0; outcome !== Outcome.Verified && tries < SEND_TRIES; tries++) {
    // It must not start before it is checked, because a program with new pins restarts the board.
    const isSent = (await setFlag(manager, Autostart, false)) && (await send(deployer, manager, image))
    outcome = isSent ? await verify() : Outcome.Interrupted
    if (outcome === Outcome.Unconfirmed) break
  }
  if (outcome !== Outcome.Damaged) {
    // A board that restarts acknowledges neither, and then starts the program by itself.
    await setFlag(manager, Autostart, true)
    await setFlag(manager, Running, true)
  }
  return outcome
}

/** The firmware stops the old program, erases it, and then names a pipe for the new one. */
async function send(
  { DeviceScriptManagerCmd, OutPipe }: Deployer,
  manager: JacdacService,
  image: Uint8Array,
): Promise<boolean> {
  const size = Buffer.alloc(4)
  size.writeUInt32LE(image.length)
  const port = await ask(manager, DeviceScriptManagerCmd.DeployBytecode, size, ERASE_WAIT_MS)
  if (!port) return false
  // Each packet is repeated for about half a second, and a page of flash takes 3 ms at most.
  const pipe = new OutPipe(manager.device, port.readUInt16LE())
  try {
    await pipe.sendBytes(image)
    await pipe.close()
    return true
  } catch {
    return false
  }
}
