// The source files that the build writes: a board's constants, the list of games, and the entry that joins them
// to the engine. DeviceScript reads `configureHardware`, `startBuzzer` and their kin at compile time, from literals.
import { type Board, BUTTON_BITS, buttonNames } from "../../sim/board"
import type { GameInfo } from "../../sim/program"
import { exposedPins, findModule } from "./stock-boards"

export const ENTRY_FILE = "src/main.ts"
export const WIRING_FILE = "src/hardware/wiring.ts"
export const CATALOGUE_FILE = "src/data/catalogue.ts"
const CATALOGUE = "PROGRESS_KEYS, FIRST_TABLES, TABLE_KEYS, TABLE_HEADINGS"

export function wiringSource({ display }: Board): string {
  const constants =
    display.controller === "st7735"
      ? {
          SCK_PIN: display.pins.sck,
          MOSI_PIN: display.pins.mosi,
          CS_PIN: display.pins.cs,
          DC_PIN: display.pins.dc,
          RESET_PIN: display.pins.reset ?? -1,
          BACKLIGHT_PIN: display.pins.backlight ?? -1,
          SPI_HZ: Math.round(display.mhz * 1e6),
          OFFSET_X: display.offsetX,
          OFFSET_Y: display.offsetY,
          BGR: display.bgr,
          INVERT: display.invert,
        }
      : {
          IS_SH1106: display.controller === "sh1106",
          NO_PANEL_MESSAGE: `no panel answers at 0x3C or 0x3D on SDA ${display.pins.sda}, SCL ${display.pins.scl}`,
        }
  return Object.entries({ ...constants, ROTATE_180: display.rotate180 })
    .map(([name, value]) => `export const ${name}: ${typeof value} = ${JSON.stringify(value)}`)
    .join("\n")
}

export function catalogueSource(games: GameInfo[]): string {
  const listings = games.map(({ name, title, modes }) => ({ name, title, modes }))
  return `import { packCatalogue } from "../pack/catalogue"
export const [${CATALOGUE}] = packCatalogue(${JSON.stringify(listings)})`
}

export function entrySource(board: Board, games: string[]): string {
  const { display, buzzer } = board
  const i2c =
    display.controller === "st7735"
      ? ""
      : `, i2c: { pinSDA: gpio(${display.pins.sda}), pinSCL: gpio(${display.pins.scl}), kHz: ${display.khz} }`
  const backlight = display.controller === "st7735" ? display.pins.backlight : undefined
  const buttons = buttonNames(board)
    .sort((a, b) => BUTTON_BITS[a] - BUTTON_BITS[b])
    .map((name) => board.buttons[name]!)
  // The VM keeps 140 bytes of heap for each pin that the configuration does not claim under a `.pin` key.
  // The bus drives SCK and MOSI, so the program needs no object for them either.
  const panelPins = Object.entries(display.pins).filter(([name]) => name !== "sck" && name !== "mosi")
  const named = [...buttons, ...panelPins.map(([, pin]) => pin), buzzer]
  const exposed = [...exposedPins(findModule(board.module)).keys()]
  const claimed = exposed.filter((pin) => !named.includes(pin)).map((pin) => `pin${pin}: ${pin}`)
  return `import { gpio } from "@devicescript/core"
import { configureHardware, startBuzzer, startLightBulb } from "@devicescript/servers"
import { ${CATALOGUE} } from "./data/catalogue"
import { startButtons } from "./hardware/buttons"
${buzzer === undefined ? "" : 'import { useBuzzer } from "./hardware/buzzer"'}
import { entropy } from "./hardware/entropy"
${i2c ? 'import { panel } from "./hardware/oled"' : 'import { panel, useBacklight } from "./hardware/st7735"'}
import { readStored, writeStored } from "./hardware/storage"
import { useCatalogue } from "./shell/catalogue"
import { runConsole } from "./shell/console"
${games.map((game, index) => `import { game as game${index} } from "./games/${game}/game"`).join("\n")}

configureHardware({ scanI2C: false${i2c}, claimed: { ${claimed} } } as object)
${backlight === undefined ? "" : `useBacklight(startLightBulb({ pin: gpio(${backlight}), dimmable: true }))`}
useCatalogue(${CATALOGUE})
const devices = {
  panel: panel,
  entropy: entropy,
  readStored: readStored,
  writeStored: writeStored,
  readButtons: startButtons(hex\`${Buffer.from(buttons).toString("hex")}\`),
  ${buzzer === undefined ? "" : `playTone: useBuzzer(startBuzzer({ pin: gpio(${buzzer}) })),`}
}
await runConsole(devices, [${games.map((_, index) => `game${index}`).join(", ")}])
`
}
