// The handheld itself, laid out from its board's file.
import { type Board, BUTTON_BITS, type ButtonName, hasTwoPads, isColour } from "../../handheld/board"
import { listenToButtons } from "../input/touch"
import type { Simulator } from "../simulator"
import { byId, element, setText } from "./dom"
import { type View, whenChanged, whenTickChanged } from "./view"

/** The most CSS pixels for each of the panel's pixels. */
const MAX_ZOOM = 6
const DIRECTIONS = ["up", "left", "right", "down"] as const
/** What the console's screens take these buttons of a second pad for. */
const LETTERS: Partial<Record<ButtonName, string>> = {
  a: "A",
  b: "B",
  right2: "A",
  down2: "B",
  start: "START",
}
/** The boards whose shells handheld.css draws as they are. Start is one of their four face buttons. */
const OWN_SHELLS = ["waveshare-13", "picosystem"]

function button(name: ButtonName, place: string, label: string): HTMLButtonElement {
  const attributes = { class: place, "aria-label": label, "data-button": name, "data-bit": BUTTON_BITS[name] }
  const unspoken = { "aria-hidden": "true" }
  // The legend fills in the key.
  return element(
    "button",
    attributes,
    element("span", unspoken, LETTERS[name] ?? ""),
    element("kbd", unspoken),
  )
}

function layOut(board: Board): void {
  const twoPads = hasTwoPads(board)
  const { dataset } = byId("handheld")
  dataset.panel = isColour(board) ? "colour" : "mono"
  dataset.buttons = twoPads ? "two-pads" : "six"
  dataset.shell = !twoPads && OWN_SHELLS.includes(board.name) ? board.name : ""
  byId("left-buttons").replaceChildren(
    ...DIRECTIONS.map((way) => button(way, `arrow ${way}`, `${twoPads ? "Left pad" : "Pad"} ${way}`)),
  )
  byId("right-buttons").replaceChildren(
    ...(twoPads
      ? DIRECTIONS.map((way) => button(`${way}2`, `arrow ${way}`, `Right pad ${way}`))
      : [button("b", "letter b", "B"), button("a", "letter a", "A")]),
  )
  byId("start-button").replaceChildren()
  if (board.buttons.start !== undefined) {
    if (dataset.shell) byId("right-buttons").append(button("start", "letter start", "Start"))
    else byId("start-button").append(button("start", "start", "Start"))
  }
  byId("speaker").hidden = board.buzzer === undefined
  setText(byId("controller"), board.display.controller)
}

/** The largest screen that fits in which each of the panel's pixels is a whole number of the display's. */
function fit(screen: HTMLCanvasElement): void {
  const [stage, handheld] = [byId("stage"), byId("handheld")]
  for (let scale = Math.floor(MAX_ZOOM * devicePixelRatio); scale >= 1; scale--) {
    screen.style.width = `${(screen.width * scale) / devicePixelRatio}px`
    screen.style.height = `${(screen.height * scale) / devicePixelRatio}px`
    if (handheld.offsetWidth <= stage.clientWidth && handheld.offsetHeight <= stage.clientHeight) return
  }
}

export function handheldView(simulator: Simulator): View {
  const screen = byId<HTMLCanvasElement>("screen")
  for (const group of ["left-buttons", "right-buttons", "start-button"])
    listenToButtons(byId(group), simulator.presses)
  new ResizeObserver(() => fit(screen)).observe(byId("stage"))

  const showBoard = whenChanged(([board, width, height]: [Board, number, number]) => {
    layOut(board)
    Object.assign(screen, { width, height })
    fit(screen)
  })
  const showTick = whenTickChanged(({ handheld: { panel, program }, timeline }) => {
    showBoard([program.board, panel.width, panel.height])
    screen.getContext("2d")!.putImageData(new ImageData(panel.picture(), panel.width, panel.height), 0, 0)
    const held = timeline.inputs[timeline.tick - 1]?.buttons ?? 0
    for (const button of document.querySelectorAll<HTMLElement>("[data-bit]")) {
      button.classList.toggle("held", (held & Number(button.dataset.bit)) !== 0)
    }
  })
  // A move to another display changes the size of a pixel, and not of the page.
  const fitDisplay = whenChanged<number>(() => fit(screen))
  return () => {
    showTick(simulator.session)
    fitDisplay(devicePixelRatio)
  }
}
