import { readFileSync, readdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, test } from "vitest"
import { flashPico } from "../../../tools/flash/flash-pico"
import { fatMountPoints } from "../../../tools/flash/pico-drive"
import { installedSerialPort } from "../../../tools/flash/ports"
import { flashFromUf2 } from "../../../tools/pico/firmware"
import { StandInBoard } from "./stand-in-board"
import { SCORE_READER, compileProgram, jobFor, scratchFolder, targetFor, terminalAnswering } from "./support"

const image = compileProgram(SCORE_READER)
const RUNNING = { path: "pico", vendorId: "2E8A", serialNumber: "JD0123" }

function driveOf(boardId = "RPI-RP2") {
  const drive = scratchFolder()
  writeFileSync(join(drive, "INFO_UF2.TXT"), `UF2 Bootloader v3.0\nBoard-ID: ${boardId}\n`)
  return drive
}

function flash({ options = {}, terminal, drives = [], ports = [], link, firmware, ...rest }) {
  const job = jobFor("pico", image, options, terminal)
  const access = {
    mountPoints: () => drives,
    listPorts: async () => ports,
    openLink: async () => link,
    ...rest,
  }
  return flashPico({ ...job, firmware: firmware ?? job.firmware }, access)
}

function linkTo(module, runtimeVersion = [0, 0, 16, 2]) {
  const link = {
    productId: Number(targetFor(module).stock.productId),
    runtimeVersion,
    deploy: async (bytes) => void (link.deployed = bytes),
    close: async () => void (link.closed = true),
  }
  return link
}

describe("a Pico that shows its drive", () => {
  test("is waited for, and gets a bundle that runs the program", async () => {
    const drives = [scratchFolder()]
    const terminal = terminalAnswering("y")
    const flashing = flash({ terminal, drives })
    await expect.poll(() => terminal.shown).toMatch(/hold its BOOTSEL[^]*Waiting/)
    drives.push(driveOf())
    await flashing
    const store = flashFromUf2(readFileSync(join(drives[1], "ARCADE.UF2"))).subarray(0xe0000, 0x100000)
    expect(new StandInBoard(store).run().log).toContain("score is")
  })

  test.each([
    ["n", "nothing was written"],
    ["", "nothing was written"],
    [undefined, "add --yes"],
  ])("is left alone when the answer is %j", async (answer, message) => {
    const [drive, terminal] = [driveOf(), terminalAnswering(answer)]
    await expect(flash({ options: { drive }, terminal })).rejects.toThrow(message)
    expect(terminal.shown).toMatch(/erases .* settings and high scores[^]*without BOOTSEL/)
    expect(readdirSync(drive)).toEqual(["INFO_UF2.TXT"])
  })

  test("is found in Linux's table of mounts", () => {
    const table = "/dev/sda1 / ext4 rw 0 0\n/dev/sdb1 /media/a\\040b/RPI-RP2 vfat rw 0 0\n"
    expect(fatMountPoints(table)).toEqual(["/media/a b/RPI-RP2"])
  })
})

describe("a Pico that runs the firmware", () => {
  test.each(["pico", "pico_w"])("of %s is updated with no question and no download", async (module) => {
    const link = linkTo(module)
    await flash({ ports: [RUNNING], link, firmware: () => Promise.reject(new Error("offline")) })
    expect(link).toMatchObject({ deployed: image, closed: true })
  })

  test.each([
    [linkTo("pico", [0, 0, 15, 2]), /too old[^]*BOOTSEL/],
    [linkTo("esp32_devkit_c"), /has the firmware of the Espressif ESP32-DevKitC/],
    [undefined, /no DeviceScript firmware answers[^]*BOOTSEL/],
  ])("is left alone if it cannot run the program (%#)", async (link, message) => {
    await expect(flash({ options: { port: "pico" }, link })).rejects.toThrow(message)
    expect(link?.deployed).toBeUndefined()
  })

  test("is not updated when --erase asks for a fresh install", async () => {
    await expect(flash({ options: { erase: true }, ports: [RUNNING] })).rejects.toThrow("hold its BOOTSEL")
  })
})

test("a drive that is not mounted is named, and is used once it is", async () => {
  const driveDevice = () => "/dev/sdb1"
  await expect(flash({ driveDevice })).rejects.toThrow("udisksctl mount -b /dev/sdb1")
  const [drives, terminal] = [[], terminalAnswering("y")]
  const flashing = flash({ terminal, drives, driveDevice })
  await expect.poll(() => terminal.shown).toContain("udisksctl mount -b /dev/sdb1")
  drives.push(driveOf())
  await flashing
  expect(readdirSync(drives[0])).toContain("ARCADE.UF2")
})

test.each([
  ["Cannot find module 'serialport'\nRequire stack:", /cannot be listed.*is not installed/],
  [
    "No native build was found for platform=linux",
    /is installed, but does not load \(No native build.*npm rebuild/,
  ],
  ["Cannot find module '@serialport/stream'", /does not load \(Cannot find module '@serialport\/stream'/],
])(
  "a serialport package that says %j is named as the cause, and does not stop an install",
  async (report, message) => {
    const listPorts = async () =>
      installedSerialPort(() => {
        throw new Error(report)
      })
    await expect(flash({ listPorts })).rejects.toThrow(message)
    const drive = driveOf()
    await flash({ listPorts, drives: [drive], options: { yes: true } })
    expect(readdirSync(drive)).toContain("ARCADE.UF2")
  },
)

test("no Pico, another firmware, a wrong folder, a Pico 2 and two Picos are told apart", async () => {
  await expect(flash({})).rejects.toThrow(/no Pico found[^]*BOOTSEL[^]*cable/)
  await expect(flash({ ports: [{ ...RUNNING, serialNumber: "E660" }] })).rejects.toThrow("hold its BOOTSEL")
  await expect(flash({ options: { drive: scratchFolder() } })).rejects.toThrow("is not a Pico's drive")
  await expect(flash({ drives: [driveOf("RP2350")] })).rejects.toThrow("is a Pico 2")
  await expect(flash({ drives: [driveOf()], ports: [RUNNING] })).rejects.toThrow(/--drive .*, or --port pico/)
})
