import { accessSync, constants } from "node:fs"
import { UserError } from "../../sim/errors/user-error"
import { type SerialPortClass, type SerialPortInfo, loadSerialPort } from "../build/toolchain/upstream"

/** The `serialport` package is optional, and has a native part, so it can be missing or fail to load. */
export function installedSerialPort(load = loadSerialPort): SerialPortClass {
  try {
    return load()
  } catch (error) {
    const [reason] = (error as Error).message.trim().split("\n")
    throw new UserError(
      reason.includes("Cannot find module 'serialport'")
        ? "the serialport package is not installed. Install it with `npm install --include=optional`."
        : `the serialport package is installed, but does not load (${reason}). Build it for this machine with \`npm rebuild\`.`,
    )
  }
}

/** Throws where ports cannot be listed, as on a Linux without udev. `--port` still works there. */
export async function listPorts(): Promise<SerialPortInfo[]> {
  const ports = await installedSerialPort().list()
  // On macOS, opening a port's tty.* name waits for a carrier signal, and its cu.* name does not.
  return ports.map((port) => ({ ...port, path: port.path.replace("/dev/tty.", "/dev/cu.") }))
}

/** What to tell someone whose board is being looked for, when `listPorts` has thrown. */
export function cannotList({ message }: Error): string {
  return `Serial ports cannot be listed here: ${message}`
}

/** Throws if a port is missing or forbidden. Windows' ports are not files, so only opening them tells. */
export function checkPort(port: string): void {
  if (process.platform === "win32") return
  try {
    accessSync(port, constants.R_OK | constants.W_OK)
  } catch (error) {
    throw cannotOpen(port, error as Error)
  }
}

export function cannotOpen(port: string, { message }: Error): UserError {
  return portError(port, message) ?? new UserError(`cannot open the port ${port}: ${message}`)
}

/** The remedy for a port that would not open, if `report`, from the system or from a tool, tells of one. */
export function portError(port: string, report: string): UserError | undefined {
  if (/permission denied/i.test(report)) {
    return new UserError(
      `no permission to use ${port}. On Linux, run \`sudo usermod -aG dialout $USER\` ` +
        "(the group is uucp on Arch), then log out and in again.",
    )
  }
  if (/no such file|file not found|cannot find the file/i.test(report)) {
    return new UserError(`there is no port ${port}. Plug the board in, or leave out --port to look for it.`)
  }
  if (/resource busy|lock port|access (is )?denied/i.test(report)) {
    return new UserError(
      `${port} is in use. Close the serial monitor, editor or browser tab that has it open.`,
    )
  }
  return undefined
}
