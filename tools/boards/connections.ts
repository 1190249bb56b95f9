import { type Board, type ButtonName, buttonNames, hasTwoPads } from "../../sim/board"
import { type Header, headerOf } from "./headers"

/** One wire from the module to a part. */
export interface Connection {
  part: "panel" | "button" | "buzzer"
  /** The part's end: a panel's pin or a button's name. */
  signal: string
  /** Other names that panels print for this pin. */
  aliases?: string
  /** The module's end: a GPIO number, or the name of a power or reset pin. */
  pin: number | "3V3" | "GND" | "EN"
}

export const PANEL_NAMES = {
  st7735: "ST7735 160×128 TFT",
  ssd1306: "SSD1306 128×64 OLED",
  sh1106: "SH1106 128×64 OLED",
}

export function connectionsOf(board: Board): Connection[] {
  const buttons = buttonNames(board).map((name): Connection => ({
    part: "button",
    signal: buttonLabel(board, name),
    pin: board.buttons[name] as number,
  }))
  const buzzer: Connection[] =
    board.buzzer === undefined ? [] : [{ part: "buzzer", signal: "Buzzer", pin: board.buzzer }]
  return [...panelConnections(board, headerOf(board.module)), ...buttons, ...buzzer]
}

function panelConnections({ display }: Board, header: Header): Connection[] {
  const wire = (signal: string, pin: Connection["pin"], aliases?: string): Connection => ({
    part: "panel",
    signal,
    pin,
    aliases,
  })
  const power = [wire("VCC", "3V3", "VDD"), wire("GND", "GND")]
  if (display.controller !== "st7735") {
    return [...power, wire("SDA", display.pins.sda), wire("SCL", display.pins.scl, "SCK")]
  }
  const { sck, mosi, cs, dc, reset, backlight } = display.pins
  const hasEnablePin = [...header.left, ...header.right].some(({ label }) => label === "EN")
  return [
    ...power,
    wire("SCK", sck, "SCL, CLK"),
    wire("MOSI", mosi, "SDA, DIN"),
    wire("CS", cs),
    wire("DC", dc, "A0, RS"),
    wire("RST", reset ?? (hasEnablePin ? "EN" : "3V3"), "RES, RESET"),
    wire("LED", backlight ?? "3V3", "BL, BLK"),
  ]
}

function buttonLabel(board: Board, name: ButtonName): string {
  if (!hasTwoPads(board)) return name[0].toUpperCase() + name.slice(1)
  const role = name === "right2" ? " (A)" : name === "down2" ? " (B)" : ""
  return name.endsWith("2") ? `Right pad ${name.slice(0, -1)}${role}` : `Left pad ${name}`
}
