// The version of DeviceScript's bytecode: what a program needs, and what a firmware's VM runs.

export interface RuntimeVersion {
  major: number
  minor: number
}

const PROGRAM_MAGIC = Buffer.from("446576530a6e29f1", "hex")
/** In the VM's built-in empty program, the version is followed by these. */
const EMPTY_PROGRAM_REST = Buffer.concat([Buffer.alloc(20), Buffer.from("7000000020000000", "hex")])
const VERSION_BYTES = 4

/** From patch (two bytes), minor and major. */
export function readVersion(bytes: Uint8Array): RuntimeVersion {
  return { major: bytes[3], minor: bytes[2] }
}

export function versionOfProgram(image: Uint8Array): RuntimeVersion {
  return readVersion(image.subarray(PROGRAM_MAGIC.length))
}

/** Nothing, if the VM is not in it. */
export function versionOfFirmware(firmware: Buffer): RuntimeVersion | undefined {
  for (let at = firmware.indexOf(PROGRAM_MAGIC); at >= 0; at = firmware.indexOf(PROGRAM_MAGIC, at + 1)) {
    const rest = at + PROGRAM_MAGIC.length + VERSION_BYTES
    if (firmware.subarray(rest, rest + EMPTY_PROGRAM_REST.length).equals(EMPTY_PROGRAM_REST)) {
      return versionOfProgram(firmware.subarray(at))
    }
  }
  return undefined
}

export function canRun(runtime: RuntimeVersion, needed: RuntimeVersion): boolean {
  return runtime.major === needed.major && runtime.minor >= needed.minor
}
