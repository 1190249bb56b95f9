// The module stands in the middle with its real pin order. Buttons and the buzzer sit in their pin's own
// row, and the panel's wires run around them in nested lanes, so that no two wires ever cross.
import { type Board, isColour, isTft, panelSize } from "../../sim/handheld/board"
import { type Connection, connectionsOf, panelName } from "./connections"
import { type Header, type HeaderPin, boardHeader, findPin, moduleTitle } from "./headers"
import { findModule } from "../build/board/stock-boards"

// Sizes are in pixels; x counts from the middle of the module.
const ROW_PITCH = 28
const MODULE_TOP = 104
const MODULE_HALF_WIDTH = 96
const MODULE_END_MARGIN = 26
const PART_X = MODULE_HALF_WIDTH + 172
const FIRST_LANE_X = PART_X + 84
const LANE_PITCH = 14
const TERMINAL_PITCH = 38
const PANEL_HALF_WIDTH = 164
/** The least of the panel's board that shows beside its screen. */
const PANEL_EDGE = 16
const PAGE_MARGIN = 32
const OLED_SCREEN = { width: 192, height: 96 }

const INK = "#1f2933"
const FAINT_INK = "#616e7c"
const PAPER = "#fbfaf7"
const GOLD = "#f0c85a"
const WIRE_COLOURS: Record<string, string> = {
  VCC: "#d62839",
  GND: INK,
  SCK: "#e69500",
  SCL: "#e69500",
  MOSI: "#1c7ed6",
  SDA: "#1c7ed6",
  CS: "#2f9e44",
  DC: "#9c36b5",
  RST: "#8d5a34",
  LED: "#e64980",
}

/** A connection, and where its pin is. */
interface Placed extends Connection {
  headerPin: HeaderPin
  /** -1 on the left, 1 on the right. */
  side: number
  y: number
}

type Attributes = Record<string, string | number>

const ON_BOARD: Attributes = { fill: "#fff", "text-anchor": "middle", "font-weight": 600 }

export function wiringDiagram(board: Board): string {
  const header = boardHeader(board)
  const placed = connectionsOf(board).map((connection) => place(header, connection))
  const panelWires = placed.filter(({ part }) => part === "panel").sort((a, b) => a.y - b.y)
  const [left, right] = [-1, 1].map((side) => panelWires.filter((wire) => wire.side === side))
  const terminals = [...left, ...right.toReversed()]
  const terminalX = (wire: Placed): number =>
    (terminals.indexOf(wire) - (terminals.length - 1) / 2) * TERMINAL_PITCH

  const moduleBottom = rowY(header.left.length - 1) + MODULE_END_MARGIN
  const lanes = Math.max(left.length, right.length)
  const panelTop = moduleBottom + 36 + lanes * LANE_PITCH
  const screen = isTft(board.display) ? panelSize(board.display) : OLED_SCREEN
  const panelBottom = panelTop + screen.height + 84
  const halfWidth = FIRST_LANE_X + (lanes - 1) * LANE_PITCH + PAGE_MARGIN
  const [width, height] = [2 * halfWidth, panelBottom + 64]
  const textX = PAGE_MARGIN - halfWidth

  const wires = [left, right].flatMap((group) =>
    group.flatMap((wire, i) => {
      const lane = group.length - 1 - i
      const laneX = wire.side * (FIRST_LANE_X + lane * LANE_PITCH)
      const turnY = moduleBottom + 30 + lane * LANE_PITCH
      const descent = `V${turnY}H${terminalX(wire)}V${panelTop}`
      const colour = WIRE_COLOURS[wire.signal]
      const sharers = group.filter(({ y }) => y === wire.y)
      if (wire !== sharers[0])
        return [line(`M${laneX} ${wire.y}${descent}`, colour, 3), dot(laneX, wire.y, 5, colour)]
      const label = sharers.map(({ signal }) => signal).join(", ")
      const route = `M${wire.side * MODULE_HALF_WIDTH} ${wire.y}H${laneX}${descent}`
      return [line(route, colour, 3), wireLabel(wire, `Panel ${label}`, colour)]
    }),
  )
  const view = header.usb ? "seen from the side that has the chip" : "with its pins in number order"
  const shapes = [
    tag("title", {}, escapeXml(`Wiring of ${board.title}`)),
    tag("rect", { x: -halfWidth, width, height, rx: 12, fill: PAPER }),
    text(textX, 42, board.title, { "font-size": 22, "font-weight": 700 }),
    text(textX, 64, `${moduleTitle(board)}, ${view}`, { fill: FAINT_INK }),
    ...wires,
    ...placed.filter(({ part }) => part !== "panel").flatMap((part) => drawPart(part, board)),
    ...drawModule(board, header, placed, moduleBottom),
    ...drawPanel(board, panelTop, panelBottom, screen),
    ...terminals.flatMap((wire) => [
      dot(terminalX(wire), panelTop + 6, 6, GOLD),
      text(terminalX(wire), panelTop + 28, wire.signal, { ...ON_BOARD, "font-size": 11 }),
    ]),
    line(groundSymbol(textX + 10, height - 30, -1), INK, 2),
    text(
      textX + 20,
      height - 26,
      "is any GND pin. Pin order differs between makes, so go by the printed names.",
      {
        fill: FAINT_INK,
      },
    ),
  ]
  const page = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `${-halfWidth} 0 ${width} ${height}`,
    width,
    height,
    "font-family": "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif",
    "font-size": 13,
    fill: INK,
  }
  return `${tag("svg", page, `\n${shapes.join("\n")}\n`)}\n`
}

function rowY(row: number): number {
  return MODULE_TOP + MODULE_END_MARGIN + row * ROW_PITCH
}

function place(header: Header, connection: Connection): Placed {
  const headerPin = findPin(header, connection.pin)
  const onLeft = header.left.includes(headerPin)
  const row = (onLeft ? header.left : header.right).indexOf(headerPin)
  return { ...connection, headerPin, side: onLeft ? -1 : 1, y: rowY(row) }
}

function drawModule(board: Board, header: Header, placed: Placed[], bottom: number): string[] {
  const middle = (MODULE_TOP + bottom) / 2
  const fill = board.module.startsWith("pico") ? "#1b6b43" : "#2b3440"
  const usbY = header.usb === "top" ? MODULE_TOP - 12 : bottom - 22
  const pins = [header.left, header.right].flatMap((row, onRight) =>
    row.flatMap((pin, i) => {
      const side = onRight ? 1 : -1
      const used = placed.some(({ headerPin }) => headerPin === pin)
      const style = { fill: "#fff", "font-size": 12, "text-anchor": onRight ? "end" : "start" }
      return [
        dot(side * (MODULE_HALF_WIDTH - 6), rowY(i), used ? 7 : 4, used ? GOLD : "#9aa5b1"),
        text(side * (MODULE_HALF_WIDTH - 19), rowY(i) + 4, pin.label, {
          ...style,
          ...(used ? { "font-weight": 700 } : { opacity: 0.6 }),
        }),
      ]
    }),
  )
  const chipName = findModule(board.module).chip.name
  return [
    box(MODULE_HALF_WIDTH, MODULE_TOP, bottom - MODULE_TOP, fill),
    ...(header.usb
      ? [
          box(24, usbY, 34, "#cbd2d9"),
          text(0, usbY + 21, "USB", { "text-anchor": "middle", "font-size": 11 }),
        ]
      : []),
    text(0, middle + 5, chipName, { ...ON_BOARD, "font-size": 14, transform: `rotate(-90 0 ${middle})` }),
    ...pins,
  ]
}

function drawPart(part: Placed, { buttonsActiveHigh }: Board): string[] {
  const { side, y } = part
  const x = (offset: number): number => side * (PART_X + offset)
  const goesTo3v3 = buttonsActiveHigh && part.part === "button"
  const end = goesTo3v3 ? `H${x(38)}` : `H${x(44)}${groundSymbol(x(44), y, side)}`
  const legs = line(`M${side * MODULE_HALF_WIDTH} ${y}H${x(0)}M${x(24)} ${y}${end}`, INK, 2)
  const supply = { fill: WIRE_COLOURS.VCC, "text-anchor": "middle", "font-weight": 700 }
  const symbol =
    part.part === "button"
      ? [
          line(`M${x(-1)} ${y - 7}H${x(25)}M${x(12)} ${y - 7}v-6M${x(7)} ${y - 13}H${x(17)}`, INK, 2),
          dot(x(0), y, 3, INK),
          dot(x(24), y, 3, INK),
        ]
      : [
          dot(x(12), y, 10, INK),
          dot(x(12), y, 3, PAPER),
          text(x(-7), y - 6, "+", { "text-anchor": "middle" }),
        ]
  return [
    legs,
    ...symbol,
    ...(goesTo3v3 ? [text(x(55), y + 4, "3V3", supply)] : []),
    wireLabel(part, part.signal, INK),
  ]
}

function drawPanel(
  board: Board,
  top: number,
  bottom: number,
  screen: { width: number; height: number },
): string[] {
  const screenTop = top + 44
  const brickWidth = (screen.width - 16) / 8
  const rowColours = isColour(board) ? ["#ff6b6b", "#ffd43b", "#69db7c"] : ["#d0ebff", "#d0ebff"]
  const bricks = rowColours.map((colour, row) =>
    tag("path", {
      d: `M${9 - screen.width / 2} ${screenTop + 18 + row * 11}h${screen.width - 16}`,
      stroke: colour,
      "stroke-width": 8,
      "stroke-dasharray": `${brickWidth - 2} 2`,
    }),
  )
  return [
    box(
      Math.max(PANEL_HALF_WIDTH, screen.width / 2 + PANEL_EDGE),
      top,
      bottom - top,
      isTft(board.display) ? "#a61e2e" : "#1c4587",
    ),
    box(screen.width / 2, screenTop, screen.height, "#0b0e14"),
    ...bricks,
    dot(18, screenTop + screen.height - 34, 3, "#fff"),
    line(`M-18 ${screenTop + screen.height - 12}h32`, "#fff", 4),
    text(0, bottom - 15, panelName(board.display), ON_BOARD),
  ]
}

function wireLabel({ side, y }: Placed, label: string, fill: string): string {
  const anchor = side < 0 ? "end" : "start"
  return text(side * (MODULE_HALF_WIDTH + 12), y - 6, label, {
    fill,
    "text-anchor": anchor,
    "font-weight": 600,
  })
}

/** Lies on its side, to fit a row, pointing in `direction`. */
function groundSymbol(x: number, y: number, direction: number): string {
  return [8, 5, 2].map((half, i) => `M${x + direction * i * 4} ${y - half}v${2 * half}`).join("")
}

function box(halfWidth: number, y: number, height: number, fill: string): string {
  return tag("rect", { x: -halfWidth, y, width: 2 * halfWidth, height, rx: 6, fill })
}

function dot(cx: number, cy: number, r: number, fill: string): string {
  return tag("circle", { cx, cy, r, fill })
}

function line(d: string, stroke: string, width: number): string {
  const ends = { "stroke-linejoin": "round", "stroke-linecap": "round" }
  return tag("path", { d, fill: "none", stroke, "stroke-width": width, ...ends })
}

function text(x: number, y: number, content: string, style: Attributes): string {
  return tag("text", { x, y, ...style }, escapeXml(content))
}

function tag(name: string, attributes: Attributes, inner?: string): string {
  const opening = [name, ...Object.entries(attributes).map(([key, value]) => `${key}="${value}"`)].join(" ")
  return inner === undefined ? `<${opening}/>` : `<${opening}>${inner}</${name}>`
}

function escapeXml(content: string): string {
  return content.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")
}
