// The console outside play: a tour of its menus, and the demo that starts when it is left alone in one.
import type { Handheld, Snapshot } from "../../sim/handheld/handheld"
import { currentRun, screenName } from "../../sim/program/inspect"
import type { Program } from "../../sim/program/program"
import { TICKS_PER_SECOND } from "../../src/engine/rules/outcome"
import { boot } from "../boot"
import { tourConsole } from "./tour"

const TOUR_PLAY_TICKS = 60
/** The demo starts well within this. */
const MAX_IDLE_TICKS = 60 * TICKS_PER_SECOND

export interface MenuFigures {
  screenChangeMs: number
  screenChangeTo: string
  demoHeapBytes: number
}

export async function measureMenus(program: Program): Promise<MenuFigures> {
  const handheld = await boot(program)
  const figures: MenuFigures = { screenChangeMs: 0, screenChangeTo: "", demoHeapBytes: 0 }
  const step = (buttons: number): string => {
    handheld.buttons = () => buttons
    const { changedScreen, totalMs } = handheld.step()
    const screen = screenName(handheld)
    if (changedScreen && totalMs > figures.screenChangeMs)
      Object.assign(figures, { screenChangeMs: totalMs, screenChangeTo: screen })
    return screen
  }

  // The demo keeps the menu that it interrupts, so it is started in each, and played out in the heaviest.
  const menus = new Map<string, Snapshot>()
  for (const buttons of tourConsole(handheld, TOUR_PLAY_TICKS)) {
    step(buttons)
    const page = String(handheld.device.page)
    if (!currentRun(handheld) && !menus.has(page)) menus.set(page, handheld.save())
  }
  const demos = [...menus.values()].flatMap((menu) => startDemo(handheld, menu, step) ?? [])
  const heaviest = demos.toSorted((a, b) => b.heapBytes - a.heapBytes).at(0)
  if (!heaviest) throw new Error("no menu started the demo")

  handheld.restore(heaviest.snapshot)
  figures.demoHeapBytes = handheld.measureHeap()
  while (step(0) === "demo") figures.demoHeapBytes = Math.max(figures.demoHeapBytes, handheld.liveHeapBytes)
  return figures
}

function startDemo(
  handheld: Handheld,
  menu: Snapshot,
  step: (buttons: number) => string,
): { snapshot: Snapshot; heapBytes: number } | undefined {
  handheld.restore(menu)
  for (let tick = 0; tick < MAX_IDLE_TICKS; tick++) {
    if (step(0) === "demo") return { snapshot: handheld.save(), heapBytes: handheld.measureHeap() }
  }
  return undefined
}
