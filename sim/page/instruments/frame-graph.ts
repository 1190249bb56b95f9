import { Phase } from "../../../src/engine/loop/phase"
import { TICK_MS } from "../pacer"
import type { PastFrame } from "../timeline"

export const GRAPH_TICKS = 180
/** The top of the graph. A longer frame is cut off there. */
const FULL_SCALE_MS = 1.5 * TICK_MS

/** A frame's time, from the bottom of its bar up. Each name is also a colour in the style sheet. */
export const PARTS = [
  { name: "rules", phases: [Phase.Rules] },
  { name: "drawing", phases: [Phase.Draw] },
  { name: "sending", phases: [Phase.Send] },
  { name: "other", phases: [Phase.Input, Phase.Bot] },
]

export function partMs(frame: PastFrame | undefined, phases: Phase[]): number {
  return phases.reduce((sum, phase) => sum + (frame?.phaseMs[phase] ?? 0), 0)
}

/** `frames` has `GRAPH_TICKS` entries, oldest first. */
export function drawFrameGraph(canvas: HTMLCanvasElement, frames: (PastFrame | undefined)[]): void {
  const width = (canvas.width = Math.round(canvas.clientWidth * devicePixelRatio))
  const height = (canvas.height = Math.round(canvas.clientHeight * devicePixelRatio))
  const context = canvas.getContext("2d")!
  const style = getComputedStyle(canvas)
  const xOf = (index: number): number => Math.round((index * width) / GRAPH_TICKS)
  const yOf = (ms: number): number => Math.round(height * (1 - ms / FULL_SCALE_MS))

  const stackedMs = frames.map(() => 0)
  for (const { name, phases } of PARTS) {
    context.fillStyle = style.getPropertyValue(`--${name}`)
    frames.forEach((frame, index) => {
      const bottom = yOf(stackedMs[index])
      const top = yOf((stackedMs[index] += partMs(frame, phases)))
      context.fillRect(xOf(index), top, xOf(index + 1) - xOf(index), bottom - top)
    })
  }
  context.fillStyle = style.color
  context.fillRect(0, yOf(TICK_MS), width, devicePixelRatio)
  context.font = `${11 * devicePixelRatio}px ${style.fontFamily}`
  context.fillText(`${TICK_MS.toFixed(1)} ms`, 6 * devicePixelRatio, yOf(TICK_MS) - 5 * devicePixelRatio)
}
