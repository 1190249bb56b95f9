import { type Command, InvalidArgumentError, Option } from "commander"
import type { FlashOptions } from "../flash/job"
import { chosenBoard, firmwareCommand } from "./bundle"

const MIN_BAUD = 9600

export function addFlashCommand(cli: Command): void {
  firmwareCommand(cli, "flash")
    .description("put the console on a board; an update keeps its settings and scores")
    .option("--port <port>", "the board's serial port (default: look for it)")
    .addOption(
      new Option("--drive <folder>", "a Pico's RPI-RP2 drive (default: look for it)").conflicts("port"),
    )
    .option("--baud <rate>", "an ESP32's flashing speed (default: 460800)", parseBaud)
    .option("--esptool <file>", "Espressif's flasher (default: look for it)")
    .option("--erase", "install afresh, erasing settings and scores")
    .option("-y, --yes", "erase without asking, where erasing is needed")
    .action(async (argument: string | undefined, options: FlashOptions & { board?: string }) => {
      const { flash } = await import("../flash/commands")
      await flash(chosenBoard(argument, options.board), options)
    })
}

function parseBaud(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= MIN_BAUD) return Number(text)
  throw new InvalidArgumentError("Give a rate such as 115200 or 460800.")
}
