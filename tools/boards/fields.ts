// The kinds of field that a board file has.
import { z } from "zod"

const PIN_TEXT = /^\s*(?:[Gg][Pp])?(?:[Ii][Oo])?\s*(\d+)\s*$/

// Each field's `error` is the fix that the maker is shown.
const PIN_FIX = 'Write the GPIO number (not the place on the header) as 5, "5", "GP5" or "GPIO5"'

export const pin = z
  .union([z.int(PIN_FIX).min(0, PIN_FIX), z.string().regex(PIN_TEXT, PIN_FIX)], PIN_FIX)
  .transform((value) => Number(PIN_TEXT.exec(String(value))?.[1]))
  .meta({ id: "pin", description: 'A GPIO number: 5, "5", "GP5" or "GPIO5"' })

export function flag(description: string): z.ZodDefault<z.ZodBoolean> {
  return z.boolean("Write true or false").default(false).describe(description)
}

export function wholeNumber(least: number, most: number, reason: string): z.ZodInt {
  const fix = `Write a whole number from ${least} to ${most}: ${reason}`
  return z.int(fix).min(least, fix).max(most, fix)
}

/** An object that, told of a key it does not have, answers with the keys that it has. */
export function section<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const keys = Object.keys(shape).join(", ")
  return z.strictObject(shape, {
    error: ({ code }) => (code === "unrecognized_keys" ? keys : `Write it in { }, with the keys ${keys}`),
  })
}
