// What the panel and the firmware need between frames.
import { millis, sleep } from "@devicescript/core"
import { markAllDirty } from "../graphics/dirty"
import { Panel } from "../platform/devices"

/** The firmware's turn takes up to this long, so it is left for later when less remains... */
const SERVE_MS = 1
/** ...but for no more ticks than this. */
const MAX_UNSERVED_TICKS = 4
/** The panel is refreshed this often. Both are powers of two. */
const REFRESH_TICKS = 8
const BUSY_REFRESH_TICKS = 32

export let panel: Panel
let isSpi = false
let unservedTicks = 0
let refreshAt = REFRESH_TICKS

export async function startPanel(next: Panel): Promise<void> {
  panel = next
  isSpi = panel.bus === "SPI"
  await panel.start()
}

/** After a failed transfer. Any other error, such as a view's, is thrown on. */
export async function restartPanel(error: unknown): Promise<void> {
  if ((error as Error)?.message?.indexOf(panel.bus) !== 0) throw error
  await panel.start()
  markAllDirty()
}

/** The firmware has its turns during a transfer on SPI, and none on I2C. */
export function noteTransfer(): void {
  if (isSpi) unservedTicks = 0
}

/** Once a tick, when its work ended at `now`. With `mayIdle` it lets the core sleep until `dueAt`. */
export async function doUpkeep(
  tick: number,
  now: number,
  dueAt: number,
  hasTime: boolean,
  mayIdle: boolean,
): Promise<void> {
  if (tick >= refreshAt) await refreshPanel(tick, hasTime)
  if (now + SERVE_MS > dueAt && ++unservedTicks <= MAX_UNSERVED_TICKS) return
  unservedTicks = 0
  if (mayIdle && panel.idle) await idleUntil(dueAt)
  else await panel.serveFirmware()
}

async function idleUntil(dueAt: number): Promise<void> {
  await sleep(0)
  const ms = dueAt - millis()
  try {
    if (ms > 0) await panel.idle(ms)
  } catch {
    // The panel has missed nothing.
    await panel.serveFirmware()
  }
}

async function refreshPanel(tick: number, hasTime: boolean): Promise<void> {
  refreshAt = (tick | (hasTime ? REFRESH_TICKS - 1 : BUSY_REFRESH_TICKS - 1)) + 1
  try {
    if (panel.refresh) await panel.refresh(hasTime)
  } catch (error) {
    await restartPanel(error)
  }
}
