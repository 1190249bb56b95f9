import type { Board } from "../../sim/handheld/board"

/** A pin that a board file names. */
export interface Wire {
  /** The keys that lead to it in the file. */
  path: string[]
  pin: number
  use: "i2c" | "panel" | "button to GND" | "button to 3V3" | "buzzer"
}

export function wiresOf({ display, buttons, buttonsActiveHigh, buzzer }: Board): Wire[] {
  const under = (parent: string[], pins: object, use: Wire["use"]): Wire[] =>
    Object.entries(pins)
      .filter(([, pin]) => pin !== undefined)
      .map(([key, pin]) => ({
        path: [...parent, key],
        pin,
        use: key === "sda" || key === "scl" ? "i2c" : use,
      }))
  return [
    ...under(["display", "pins"], display.pins, "panel"),
    ...under(["buttons"], buttons, buttonsActiveHigh ? "button to 3V3" : "button to GND"),
    ...under([], { buzzer }, "buzzer"),
  ]
}
