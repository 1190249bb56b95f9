import { z } from "zod"

const pin = z.int().min(0)
const rotate180 = z.boolean().default(false)

const spiDisplay = z.strictObject({
  controller: z.literal("st7735"),
  mhz: z.number().positive().default(15),
  pins: z.strictObject({
    sck: pin,
    mosi: pin,
    cs: pin,
    dc: pin,
    reset: pin.optional(),
    backlight: pin.optional(),
  }),
  offsetX: z.int().min(0).default(0),
  offsetY: z.int().min(0).default(0),
  bgr: z.boolean().default(false),
  invert: z.boolean().default(false),
  rotate180,
})

const i2cDisplay = z.strictObject({
  controller: z.enum(["ssd1306", "sh1106"]),
  khz: z.int().positive().default(400),
  pins: z.strictObject({ sda: pin, scl: pin }),
  rotate180,
})

const pad = { up: pin, down: pin, left: pin, right: pin }

export const boardFileSchema = z.strictObject({
  version: z.literal(1),
  title: z.string(),
  module: z.string(),
  display: z.discriminatedUnion("controller", [spiDisplay, i2cDisplay]),
  buttons: z.union([
    z.strictObject({ ...pad, a: pin, b: pin }),
    z.strictObject({ ...pad, up2: pin, down2: pin, left2: pin, right2: pin }),
  ]),
  buzzer: pin.optional(),
})
