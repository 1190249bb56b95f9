// Hardware that people ask for and that we do not drive. Each is refused by name, not as a typing mistake.
import { CONTROLLERS, TFTS, type TftController } from "../../sim/panels/controllers"
import type { Fault } from "./fault"

type Refusal = Omit<Fault, "path">

const quoted = (names: string[]): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names.map((name) => `"${name}"`))

export const CONTROLLER_CHOICES = quoted(Object.keys(CONTROLLERS))

/** Chips that are sold under their own name and driven as one of ours. */
const DRIVEN_AS: Record<string, string> = {
  st7735r: "st7735",
  st7735s: "st7735",
  st7789s: "st7789",
  st7789v: "st7789",
  st7789v2: "st7789",
  st7789v3: "st7789",
  st7789vw: "st7789",
  ili9341v: "ili9341",
  ssd1315: "ssd1306",
  sh1106g: "sh1106",
}
const CONTROLLER_NAME = /^(st|ssd|sh|ili|gc|hx|pcd|uc|nv|rm|ls)[- ]?\d/

const MODULES_WITHOUT_FIRMWARE: [pattern: RegExp, name: string][] = [
  [/pico[-_ ]?2|rp235/, "Pico 2 (RP2350)"],
  [/esp32[-_ ]?c6/, "ESP32-C6"],
  [/esp32[-_ ]?h2/, "ESP32-H2"],
  [/esp8266/, "ESP8266"],
]
const STICK_KEY = /stick|analog|^joy|^axis|^adc|^vr[xy]$/i

export function refuseController(name: unknown): Refusal | undefined {
  if (typeof name !== "string" || !CONTROLLER_NAME.test(name)) return undefined
  const chip = name.toUpperCase()
  return Object.hasOwn(DRIVEN_AS, name)
    ? {
        cause: `the ${chip} is driven as an ${DRIVEN_AS[name].toUpperCase()}`,
        fix: `Write "${DRIVEN_AS[name]}"`,
      }
    : { cause: `the ${chip} is not supported`, fix: `Use a panel whose controller is ${CONTROLLER_CHOICES}` }
}

export function listSizes(controller: TftController): string {
  return TFTS[controller].sizes.map(({ width, height }) => `${width}×${height}`).join(", ")
}

/** The end of the fix for a size that a controller does not have, if others have it. */
export function controllerHint(width: number, height: number): string {
  const names = Object.entries(TFTS)
    .filter(([, { sizes }]) => sizes.some((size) => size.width === width && size.height === height))
    .map(([name]) => name)
  return names.length ? `. A panel of that size has the controller ${quoted(names)}` : ""
}

export function refuseModule(name: unknown): Refusal | undefined {
  const [, module] = MODULES_WITHOUT_FIRMWARE.find(([pattern]) => pattern.test(String(name))) ?? []
  if (!module) return undefined
  return {
    cause: `the ${module} is not supported, since DeviceScript has no firmware for it`,
    fix: "Use a first Pico (RP2040), or an ESP32, C3 or S3",
  }
}

/** The refusal for an unknown key, if it names hardware that is not supported. */
export function refuseKey(path: string[]): Refusal | undefined {
  const key = path[path.length - 1]
  if (path[0] === "display" || !STICK_KEY.test(key)) return undefined
  return {
    cause: "analogue sticks are not supported",
    fix: "Wire four buttons, or a five-way switch, as up, down, left and right",
  }
}
