// The source files that the build writes: the list of games, and the entry that joins them and the board
// to the engine. DeviceScript reads `configureHardware`, `startBuzzer` and the like at compile time, from literals.
import { inspect } from "node:util"
import { type Board, isSpi, isTft } from "../../../sim/handheld/board"
import type { GameInfo } from "../../../sim/program/program"
import { hasSmallHeap } from "./firmware"
import { buttonPins, hardwareConfig } from "./wiring"

export const ENTRY_FILE = "src/main.ts"
export const PLUG_IN_FILE = "src/plug-in.ts"
export const WIRING_FILE = "src/hardware/wiring.ts"
export const CATALOGUE_FILE = "src/data/catalogue.ts"
const CATALOGUE = "FIRST_TABLES, TABLE_HEADINGS, MEDAL_HEADINGS"
const RECORDS = "KIND_OF_RECORD, RECORD_KEYS"

export function catalogueSource(games: GameInfo[]): string {
  const listings = games.map(({ name, title, modes, modeTitles }) => ({ name, title, modes, modeTitles }))
  return `import { packCatalogue } from "../pack/catalogue"
import { packRecords } from "../shell/data/records"
export const [${CATALOGUE}] = packCatalogue(${JSON.stringify(listings)})
export const [${RECORDS}] = packRecords(${JSON.stringify(listings)})`
}

/** The file in `src/hardware` that drives the board's panel. */
function driverOf(board: Board): string {
  if (isTft(board.display)) return "tft"
  return isSpi(board.display) ? "spi-oled" : "oled"
}

export function entrySource(board: Board, games: string[], hasPlugIn = false): string {
  const list = `[${games.map((_, index) => `game${index}`).join(", ")}]`
  const { display, buzzer } = board
  const backlight = isTft(display) ? display.pins.backlight : undefined
  return `import { gpio } from "@devicescript/core"
import { configureHardware, startBuzzer, startLightBulb } from "@devicescript/servers"
import { ${CATALOGUE}, ${RECORDS} } from "./data/catalogue"
import { startButtons } from "./hardware/buttons"
${buzzer === undefined ? "" : 'import { useBuzzer } from "./hardware/buzzer"'}
import { entropy } from "./hardware/entropy"
import { panel } from "./hardware/${driverOf(board)}"
${backlight === undefined ? "" : 'import { useBacklight } from "./hardware/tft-registers"'}
import { readStored, writeStored } from "./hardware/storage"
${hasPlugIn ? 'import { plugIn } from "./plug-in"' : ""}
import { useCatalogue } from "./shell/catalogue"
import { runConsole } from "./shell/console"
import { useRecords } from "./shell/records"
${games.map((game, index) => `import { game as game${index} } from "./games/${game}/+game"`).join("\n")}

configureHardware(${inspect(hardwareConfig(board))} as object)
${backlight === undefined ? "" : `useBacklight(startLightBulb({ pin: gpio(${backlight}), dimmable: true }))`}
useCatalogue(${CATALOGUE})
useRecords(${RECORDS})
const devices = {
  panel: panel,
  ${hasSmallHeap(board) ? "hasSmallHeap: true," : ""}
  entropy: entropy,
  readStored: readStored,
  writeStored: writeStored,
  readButtons: startButtons(hex\`${Buffer.from(buttonPins(board)).toString("hex")}\`),
  ${buzzer === undefined ? "" : `playTone: useBuzzer(startBuzzer({ pin: gpio(${buzzer}) })),`}
}
await runConsole(devices, ${hasPlugIn ? `plugIn(${list})` : list})
`
}
