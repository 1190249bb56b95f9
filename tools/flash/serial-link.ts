import { UserError } from "../../sim/errors/user-error"
import {
  type JacdacService,
  type SerialPortClass,
  type SerialPortInfo,
  loadDeployer,
} from "../build/toolchain/upstream"
import { Outcome, deploy } from "./deploy"
import { readRegister } from "./jacdac-link"
import { cannotOpen, checkPort, installedSerialPort } from "./ports"

/** A board announces itself twice a second. */
const ANNOUNCE_WAIT_MS = 3000
const ANNOUNCE_POLL_MS = 50
/** A console that is saving answers nothing while it erases flash. */
const ANSWER_WAIT_MS = 1000
const CONTROL_SERVICE = 0
const PRODUCT_ID_REGISTER = 0x181

const RETRY = "Settings and high scores are kept. Plug the board in again and retry"
const FAILURES = {
  [Outcome.Interrupted]: `failed part-way, as the board stopped answering. ${RETRY}.`,
  [Outcome.Damaged]: `failed twice: the board holds another program than was sent, so it was not started. ${RETRY}, with another cable.`,
  [Outcome.Unconfirmed]: `was sent and told to start, but the board did not answer when it was to be checked. ${RETRY} to check it.`,
}

/** A running DeviceScript firmware at the other end of a serial port. */
export interface SerialLink {
  productId: number
  /** Patch (two bytes), minor and major, as in a program's header. */
  runtimeVersion: Uint8Array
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
  const deployer = loadDeployer()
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
  const bus = deployer.createBus(ChosenPort)
  bus.start()
  await bus.connect(true)

  let found: JacdacService | undefined
  for (let waitedMs = 0; !found && !openError && waitedMs < ANNOUNCE_WAIT_MS; waitedMs += ANNOUNCE_POLL_MS) {
    await new Promise((resolve) => setTimeout(resolve, ANNOUNCE_POLL_MS))
    found = bus.services({ serviceClass: deployer.SRV_DEVICE_SCRIPT_MANAGER })[0]
  }
  if (!found) {
    await bus.dispose()
    if (!openError) return undefined
    throw cannotOpen(port, openError)
  }

  // The bus would forget a board that is silent for 3 s, as one can be while it erases.
  bus.pushDeviceFrozen()
  const manager = found
  const productId = await readRegister(
    manager.device.service(CONTROL_SERVICE),
    PRODUCT_ID_REGISTER,
    ANSWER_WAIT_MS,
  )
  const runtimeVersion = await readRegister(
    manager,
    deployer.DeviceScriptManagerReg.RuntimeVersion,
    ANSWER_WAIT_MS,
  )
  if (!productId || !runtimeVersion) {
    await bus.dispose()
    throw new UserError(
      `the board on ${port} does not say which firmware it has, so nothing was written. Plug it in again and retry.`,
    )
  }
  return {
    productId: productId.readUInt32LE(),
    runtimeVersion,
    close: () => bus.dispose(),
    async deploy(image) {
      const outcome = await deploy(deployer, manager, image)
      if (outcome !== Outcome.Verified) throw new UserError(`the update over ${port} ${FAILURES[outcome]}`)
    },
  }
}
