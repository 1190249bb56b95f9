import { z } from "zod"
import { moduleNames } from "../build/board/stock-boards"
import { displaySchema } from "./display-schema"
import { flag, pin, section } from "./fields"

const BOARD_FILE_VERSION = 1

/** Our own name for a board that is built on the chip, and not on a Pico. It runs the Pico's firmware. */
export const BARE_RP2040 = "rp2040_bare"

const modules = [...moduleNames(), BARE_RP2040]
const pad = { up: pin, down: pin, left: pin, right: pin }
const start = pin.optional().describe("A button that always pauses")

function line(fix: string): z.ZodString {
  return z.string(fix).refine((text) => /^\P{Cc}+$/u.test(text), fix)
}

export const boardFileSchema = section({
  $schema: z.string("Write the path of board.schema.json, or remove it").optional(),
  version: z.literal(
    BOARD_FILE_VERSION,
    `Write "version": ${BOARD_FILE_VERSION}; a file of a later version needs a later pocket-arcade`,
  ),
  title: line("Write the handheld's name in quotes, on one line")
    .optional()
    .describe("The name that is shown. By default, the file's"),
  fits: line("Write it in quotes, on one line")
    .optional()
    .describe("Published handhelds that are wired this way"),
  module: z
    .enum(modules, `Choose one of: ${modules.join(", ")}`)
    .describe(`The stock DeviceScript board whose firmware it runs, or ${BARE_RP2040}`),
  display: displaySchema,
  buttons: z
    .union([
      section({ ...pad, a: pin, b: pin, start }),
      section({ ...pad, up2: pin, down2: pin, left2: pin, right2: pin, start }),
    ])
    .describe("A pad with A and B, or two pads, and optionally Start"),
  buttonsActiveHigh: flag("Set if each button joins its pin to 3V3, and not to ground"),
  buzzer: pin
    .optional()
    .describe("A passive buzzer between this pin and ground: a piezo, or a magnetic one through a resistor"),
}).meta({ title: "Pocket Arcade board" })

/** The JSON Schema that editors check a board file against. */
export function boardJsonSchema(): object {
  return z.toJSONSchema(boardFileSchema, { io: "input", target: "draft-7" })
}
