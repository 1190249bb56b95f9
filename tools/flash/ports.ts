import { accessSync, constants } from "node:fs"
import { UserError } from "../../sim/errors/user-error"
import { type SerialPortInfo, loadSerialPort } from "../build/toolchain/upstream"

/** Nothing where ports cannot be listed, as on a Linux without udev. `--port` still works there. */
export async function listPorts(): Promise<SerialPortInfo[]> {
  try {
    const ports = await loadSerialPort().list()
    // On macOS, opening a port's tty.* name waits for a carrier signal, and its cu.* name does not.
    return ports.map((port) => ({ ...port, path: port.path.replace("/dev/tty.", "/dev/cu.") }))
  } catch {
    return []
  }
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
