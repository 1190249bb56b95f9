import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readFileSync,
  readdirSync,
  realpathSync,
  writeFileSync,
} from "node:fs"
import { join } from "node:path"
import { UserError } from "../../sim/errors/user-error"
import { systemReason } from "../user-files"

export const DRIVE_INFO_FILE = "INFO_UF2.TXT"
const BUNDLE_NAME = "ARCADE.UF2"

/** Every place where a removable drive may be. */
export function mountPoints(): string[] {
  if (process.platform === "win32") return [..."DEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `${letter}:\\`)
  if (process.platform === "darwin") return readdirSync("/Volumes").map((name) => join("/Volumes", name))
  return fatMountPoints(readIfThere("/proc/mounts"))
}

/** The device of a Pico's drive on Linux, mounted or not. Other systems mount a drive by themselves. */
export function driveDevice(link = "/dev/disk/by-label/RPI-RP2"): string | undefined {
  return existsSync(link) ? realpathSync(link) : undefined
}

/** From Linux's table of mounts, in which a space in a path is written `\040`. */
export function fatMountPoints(table: string): string[] {
  return table
    .split("\n")
    .map((line) => line.split(" "))
    .filter(([, , type]) => type === "vfat" || type === "msdos")
    .map(([, path]) => path.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8))))
}

/** Those of `folders` that are an RP2040's boot drive. */
export function picoDrives(folders: string[]): string[] {
  const having = (boardId: string): string[] =>
    folders.filter((folder) => readIfThere(join(folder, DRIVE_INFO_FILE)).includes(boardId))
  const drives = having("RPI-RP2")
  const [pico2] = drives.length ? [] : having("RP2350")
  if (pico2) {
    throw new UserError(
      `${pico2} is a Pico 2 (RP2350), which DeviceScript has no firmware for. Use a Pico or a Pico W.`,
    )
  }
  return drives
}

export function copyToDrive(drive: string, bundle: Uint8Array): void {
  let file: number
  try {
    file = openSync(join(drive, BUNDLE_NAME), "w")
    writeFileSync(file, bundle)
  } catch (error) {
    throw new UserError(
      `cannot write to ${drive}: ${systemReason(error)}. Plug the Pico in again with BOOTSEL held, and retry.`,
    )
  }
  for (const finish of [fsyncSync, closeSync]) {
    try {
      finish(file)
    } catch {
      // The Pico restarts as the last block arrives, which takes the drive away from under us.
    }
  }
}

function readIfThere(file: string): string {
  try {
    return readFileSync(file, "utf8")
  } catch {
    return ""
  }
}
