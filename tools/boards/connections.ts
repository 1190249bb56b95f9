import {
  type Board,
  type ButtonName,
  type Display,
  buttonNames,
  hasTwoPads,
  isSpi,
  isTft,
  panelSize,
} from "../../sim/handheld/board"
import { type Header, boardHeader } from "./headers"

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

export function panelName(display: Display): string {
  const { width, height } = panelSize(display)
  const kind = isTft(display) ? "TFT" : isSpi(display) ? "SPI OLED" : "OLED"
  return `${display.controller.toUpperCase()} ${width}×${height} ${kind}`
}

/** A magnetic buzzer is a coil of 16 to 42 Ω, which would draw more than a pin may give. */
export const BUZZER_ADVICE =
  "Use a passive piezo, or put 220 Ω in series with a magnetic buzzer or a speaker."

/** Where the other leg of each button and of the buzzer goes. */
export function otherLegsNote({ buttonsActiveHigh, buzzer }: Board): string {
  const buttons = `The other leg of each button goes to ${buttonsActiveHigh ? "3V3" : "any GND pin"}, with no resistor.`
  return buzzer === undefined ? buttons : `${buttons} The buzzer's goes to GND. ${BUZZER_ADVICE}`
}

export function connectionsOf(board: Board): Connection[] {
  const buttons = buttonNames(board).map((name): Connection => ({
    part: "button",
    signal: buttonLabel(board, name),
    pin: board.buttons[name] as number,
  }))
  const buzzer: Connection[] =
    board.buzzer === undefined ? [] : [{ part: "buzzer", signal: "Buzzer", pin: board.buzzer }]
  return [...panelConnections(board, boardHeader(board)), ...buttons, ...buzzer]
}

function panelConnections({ display }: Board, header: Header): Connection[] {
  const wire = (signal: string, pin: Connection["pin"], aliases?: string): Connection => ({
    part: "panel",
    signal,
    pin,
    aliases,
  })
  const power = [wire("VCC", "3V3", "VDD"), wire("GND", "GND")]
  const { reset } = display.pins
  if (!isSpi(display)) {
    const bus = [wire("SDA", display.pins.sda), wire("SCL", display.pins.scl, "SCK")]
    return [...power, ...bus, ...(reset === undefined ? [] : [wire("RST", reset, "RES, RESET")])]
  }
  const { sck, mosi, cs, dc } = display.pins
  const hasEnablePin = [...header.left, ...header.right].some(({ label }) => label === "EN")
  return [
    ...power,
    wire("SCK", sck, isTft(display) ? "SCL, CLK" : "D0, SCL, CLK"),
    wire("MOSI", mosi, isTft(display) ? "SDA, DIN" : "D1, SDA, DIN"),
    wire("CS", cs ?? "GND", cs === undefined ? "none" : undefined),
    wire("DC", dc, "A0, RS"),
    wire("RST", reset ?? (hasEnablePin ? "EN" : "3V3"), "RES, RESET"),
    ...(isTft(display) ? [wire("LED", display.pins.backlight ?? "3V3", "BL, BLK")] : []),
  ]
}

function buttonLabel(board: Board, name: ButtonName): string {
  if (!hasTwoPads(board) || name === "start") return name[0].toUpperCase() + name.slice(1)
  const role = name === "right2" ? " (A)" : name === "down2" ? " (B)" : ""
  return name.endsWith("2") ? `Right pad ${name.slice(0, -1)}${role}` : `Left pad ${name}`
}
