import { createHash } from "node:crypto"
import { UserError } from "../../sim/errors/user-error"
import {
  type JacdacService,
  type SerialPortClass,
  type SerialPortInfo,
  loadDeployer,
  loadSerialPort,
} from "../build/toolchain/upstream"
import { cannotOpen, checkPort } from "./ports"

/** A board announces itself twice a second. */
const ANNOUNCE_WAIT_MS = 3000
const ANNOUNCE_POLL_MS = 50

/** A running DeviceScript firmware at the other end of a serial port. */
export interface SerialLink {
  productId: number | undefined
  /** Patch (two bytes), minor and major, as in a program's header. */
  runtimeVersion: Uint8Array | undefined
  /** Replaces the program, checks it and starts it. Settings stay as they are. */
  deploy(image: Uint8Array): Promise<void>
  close(): Promise<void>
}

/** Nothing, if the port opens but no DeviceScript firmware answers. */
export async function openLink(
  port: string,
  SerialPort = installedSerialPort(),
): Promise<SerialLink | undefined> {
  checkPort(port)
  const {
    SRV_DEVICE_SCRIPT_MANAGER,
    DeviceScriptManagerReg: Register,
    createBus,
    deployToService,
  } = loadDeployer()
  let openError: Error | undefined
  // DeviceScript takes the first port whose serial number looks like its own, and hides why one won't open.
  class ChosenPort extends SerialPort {
    static override list = async (): Promise<SerialPortInfo[]> => [{ path: port, serialNumber: "JD" }]
    constructor(...[options, onOpen]: ConstructorParameters<SerialPortClass>) {
      super(options, (error) => {
        openError = error ?? undefined
        onOpen(error)
      })
    }
  }
  const bus = createBus(ChosenPort)
  bus.start()
  await bus.connect(true)

  let found: JacdacService | undefined
  for (let waitedMs = 0; !found && !openError && waitedMs < ANNOUNCE_WAIT_MS; waitedMs += ANNOUNCE_POLL_MS) {
    await new Promise((resolve) => setTimeout(resolve, ANNOUNCE_POLL_MS))
    found = bus.services({ serviceClass: SRV_DEVICE_SCRIPT_MANAGER })[0]
  }
  if (!found) {
    await bus.dispose()
    if (!openError) return undefined
    throw cannotOpen(port, openError)
  }

  const manager = found
  const read = async (code: number): Promise<Uint8Array | undefined> => {
    const register = manager.register(code)
    await register.refresh().catch(() => {})
    return register.data
  }
  return {
    productId: await manager.device.resolveProductIdentifier().catch(() => undefined),
    runtimeVersion: await read(Register.RuntimeVersion),
    close: () => bus.dispose(),
    async deploy(image) {
      try {
        // It is checked before it is started, because a program with new pins restarts the board.
        await deployToService(manager, image, { noRun: true })
        const stored = await read(Register.ProgramSha256)
        if (!stored || !createHash("sha256").update(image).digest().equals(stored)) {
          throw new Error("the board holds another program than was sent")
        }
        await manager.register(Register.Autostart).sendSetBoolAsync(true)
        await manager.register(Register.Running).sendSetBoolAsync(true)
        // Those two are only queued, and closing the port would drop them. An answer shows that they went.
        await read(Register.Running)
      } catch (error) {
        throw new UserError(
          `the update over ${port} failed (${(error as Error).message}). Plug the board in again and retry.`,
        )
      }
    },
  }
}

function installedSerialPort(): SerialPortClass {
  try {
    return loadSerialPort()
  } catch {
    throw new UserError(
      "updating over USB needs the serialport package. Install it with `npm install --include=optional`.",
    )
  }
}
