import { z } from "zod"
import { moduleNames } from "../build/stock-boards"

const BOARD_FILE_VERSION = 1

/** The ST7735's memory is 162×132, and the picture 160×128. */
const MAX_OFFSET_X = 2
const MAX_OFFSET_Y = 4
const MIN_I2C_KHZ = 100
const MAX_I2C_KHZ = 1000
const PIN_TEXT = /^\s*(?:[Gg][Pp])?(?:[Ii][Oo])?\s*(\d+)\s*$/

// Each field's `error` is the fix that the maker is shown.
const PIN_FIX = 'Write the GPIO number (not the place on the header) as 5, "5", "GP5" or "GPIO5"'

const pin = z
  .union([z.int(PIN_FIX).min(0, PIN_FIX), z.string().regex(PIN_TEXT, PIN_FIX)], PIN_FIX)
  .transform((value) => Number(PIN_TEXT.exec(String(value))?.[1]))
  .meta({ id: "pin", description: 'A GPIO number: 5, "5", "GP5" or "GPIO5"' })

function flag(description: string): z.ZodDefault<z.ZodBoolean> {
  return z.boolean("Write true or false").default(false).describe(description)
}

function wholeNumber(least: number, most: number, reason: string): z.ZodInt {
  const fix = `Write a whole number from ${least} to ${most}: ${reason}`
  return z.int(fix).min(least, fix).max(most, fix)
}

/** An object that, told of a key it does not have, answers with the keys that it has. */
function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const keys = Object.keys(shape).join(", ")
  return z.strictObject(shape, {
    error: ({ code }) => (code === "unrecognized_keys" ? keys : `Write it in { }, with the keys ${keys}`),
  })
}

const rotate180 = flag("Set if the picture is upside down")
const MHZ_FIX = "Write the SPI clock in MHz, such as 15"

const spiDisplay = section({
  controller: z.literal("st7735"),
  mhz: z
    .number(MHZ_FIX)
    .min(1, MHZ_FIX)
    .default(15)
    .describe("The SPI clock. Lower it if pixels are garbled"),
  pins: section({
    sck: pin,
    mosi: pin,
    cs: pin,
    dc: pin,
    reset: pin.optional().describe("Leave out if the panel's reset is wired to EN or 3V3"),
    backlight: pin.optional().describe("Leave out if the backlight is wired to 3V3"),
  }),
  offsetX: wholeNumber(0, MAX_OFFSET_X, "the controller's memory is 162 pixels wide")
    .default(0)
    .describe("Pixels to move the picture right. Green-tab panels need 1"),
  offsetY: wholeNumber(0, MAX_OFFSET_Y, "the controller's memory is 132 pixels high")
    .default(0)
    .describe("Pixels to move the picture down. Green-tab panels need 2"),
  bgr: flag("Set if red and blue are swapped"),
  invert: flag("Set if the picture is a negative"),
  rotate180,
})

const i2cDisplay = section({
  controller: z.enum(["ssd1306", "sh1106"]).describe('Many 1.3" panels sold as SSD1306 are SH1106'),
  khz: wholeNumber(MIN_I2C_KHZ, MAX_I2C_KHZ, "it is the I2C clock in kHz")
    .default(400)
    .describe("The I2C clock. The address is found by probing"),
  pins: section({ sda: pin, scl: pin }),
  rotate180,
})

const pad = { up: pin, down: pin, left: pin, right: pin }
const TITLE_FIX = "Write the handheld's name in quotes, on one line"

export const boardFileSchema = section({
  $schema: z.string("Write the path of board.schema.json, or remove it").optional(),
  version: z.literal(
    BOARD_FILE_VERSION,
    `Write "version": ${BOARD_FILE_VERSION}; a file of a later version needs a later pocket-arcade`,
  ),
  title: z
    .string(TITLE_FIX)
    .refine((title) => /^\P{Cc}+$/u.test(title), TITLE_FIX)
    .optional()
    .describe("The name that is shown. By default, the file's"),
  module: z
    .enum(moduleNames(), `Choose one of: ${moduleNames().join(", ")}`)
    .describe("The stock DeviceScript board whose firmware it runs"),
  display: z.discriminatedUnion(
    "controller",
    [spiDisplay, i2cDisplay],
    'Give the display a "controller" of "st7735", "ssd1306" or "sh1106", and its "pins"',
  ),
  buttons: z
    .union([
      section({ ...pad, a: pin, b: pin }),
      section({ ...pad, up2: pin, down2: pin, left2: pin, right2: pin }),
    ])
    .describe("A pad with A and B, or two pads. Each button joins its pin to ground"),
  buzzer: pin.optional().describe("A passive piezo buzzer, between this pin and ground"),
}).meta({ title: "Pocket Arcade board" })

/** The JSON Schema that editors check a board file against. */
export function boardJsonSchema(): object {
  return z.toJSONSchema(boardFileSchema, { io: "input", target: "draft-7" })
}
