// A board's panel, as its driver is told of it: the controller's entry in the table, set as the board's file says.
import {
  type Board,
  type Display,
  type TftDisplay,
  flipsOf,
  isSpi,
  isTft,
  layoutRect,
  panelSize,
  scanOf,
} from "../../../sim/handheld/board"
import { isEsp32 } from "../../../sim/firmware/firmware"
import { type Command, OLED_SET_UP, OLEDS, TFTS } from "../../../sim/panels/controllers"
import { firmwareInfo } from "./firmware"

const INVERSION_OFF = 0x20
const INVERSION_ON = 0x21
const MEMORY_ACCESS = { command: 0x36, mirrorRows: 0x80, mirrorColumns: 0x40, exchange: 0x20, bgr: 0x08 }
const OLED_COLUMN_ORDER = { plain: 0xa1, mirrored: 0xa0 }
const OLED_ROW_ORDER = { plain: 0xc8, mirrored: 0xc0 }
/** A transfer that fits in a Pico's SPI queue does not have to be waited for. */
const SPI_QUEUE_BYTES = 8
/** The program's clock counts whole milliseconds, so it can overstate a wait by one. */
const SETTLE_MARGIN_MS = 2

export function panelConstants(board: Board): Record<string, number | boolean> {
  const { display } = board
  const layout = layoutRect(board)
  const [offsetX, offsetY] = isTft(display)
    ? [display.offsetX, display.offsetY]
    : [OLEDS[display.controller].firstColumn, 0]
  const window = isTft(display) ? TFTS[display.controller].window : undefined
  return {
    SPI_MODE: spiModeOf(board),
    SETTLE_MS: isTft(display) ? TFTS[display.controller].settleMs + SETTLE_MARGIN_MS : 0,
    SET_ROWS_COMMAND: window?.setRows ?? 0,
    SET_COLUMNS_COMMAND: window?.setColumns ?? 0,
    WRITE_PIXELS_COMMAND: window?.write ?? 0,
    IS_PAGED: !isTft(display) && !OLEDS[display.controller].hasWindows,
    OFFSET_X: offsetX + layout.x,
    OFFSET_Y: offsetY + layout.y,
    HAS_BORDER: layout.x + layout.y > 0,
    BORDER_LEFT: layout.x,
    BORDER_TOP: layout.y,
    BORDER_BOTTOM: panelSize(display).height - layout.height - layout.y,
  }
}

/** The `writeSetUp` that `src/hardware/wiring.d.ts` declares. As calls, it is smaller than a table and its loop. */
export function setUpSource({ display }: Board): string {
  const hex = (bytes: Command): string => `hex\`${Buffer.from(bytes).toString("hex")}\``
  const writes = isTft(display) ? tftWrites(display) : oledWrites(display)
  return `export async function writeSetUp(write: (commands: Buffer, parameters?: Buffer) => Promise<void>) {
${writes.map((parts) => `  await write(${parts.map(hex).join(", ")})`).join("\n")}
}`
}

/**
 * The controllers sample on the rising edge whether the clock rests low or high, and in mode 3 a Pico leaves a
 * shorter gap between bytes. Without chip select the clock's first rise counts as a bit, until a reset.
 */
function spiModeOf(board: Board): number {
  const { display } = board
  if (isSpi(display) && display.spiMode !== undefined) return display.spiMode
  if (!isTft(display)) return 0
  if (display.pins.cs !== undefined) return isEsp32(firmwareInfo(board)) ? 0 : 3
  return TFTS[display.controller].needsMode3WithoutCs && display.pins.reset !== undefined ? 3 : 0
}

/** Each is commands, and then the last one's parameters, which go with DC high. */
function tftWrites(display: TftDisplay): Command[][] {
  const { mirrorRows, mirrorColumns } = scanOf(display)
  const access =
    (mirrorRows ? MEMORY_ACCESS.mirrorRows : 0) |
    (mirrorColumns ? MEMORY_ACCESS.mirrorColumns : 0) |
    (display.rotate90 ? MEMORY_ACCESS.exchange : 0) |
    (display.bgr ? MEMORY_ACCESS.bgr : 0)
  const writes: Command[][] = []
  let commands: number[] = []
  for (const [command, ...parameters] of [
    [display.invert ? INVERSION_ON : INVERSION_OFF],
    ...TFTS[display.controller].setUp,
    [MEMORY_ACCESS.command, access],
  ]) {
    commands.push(command)
    if (parameters.length === 0) continue
    writes.push([commands, parameters])
    commands = []
  }
  return writes
}

/** An OLED takes parameters as it does commands, so each write is as many whole commands as fit. */
function oledWrites(display: Exclude<Display, TftDisplay>): Command[][] {
  const flips = flipsOf(display)
  const lists: number[][] = [[]]
  for (const command of [
    ...OLED_SET_UP,
    [flips.x ? OLED_COLUMN_ORDER.mirrored : OLED_COLUMN_ORDER.plain],
    [flips.y ? OLED_ROW_ORDER.mirrored : OLED_ROW_ORDER.plain],
    ...OLEDS[display.controller].setUp,
  ]) {
    if (lists[lists.length - 1].length + command.length > SPI_QUEUE_BYTES) lists.push([])
    lists[lists.length - 1].push(...command)
  }
  return lists.map((list) => [list])
}
