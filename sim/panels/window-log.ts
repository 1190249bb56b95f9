import type { Rect } from "./panel"

/** A host that never asks for the windows must not make the list grow forever. */
const MAX_WINDOWS = 256

/** Remembers which parts of a panel were written. */
export class WindowLog {
  private windows: Rect[] = []

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {}

  /** Takes two opposite corners, both inclusive, in any order, on or off the panel. */
  add(x0: number, y0: number, x1: number, y1: number): void {
    const x = Math.max(Math.min(x0, x1), 0)
    const y = Math.max(Math.min(y0, y1), 0)
    const width = Math.min(Math.max(x0, x1) + 1, this.width) - x
    const height = Math.min(Math.max(y0, y1) + 1, this.height) - y
    if (width <= 0 || height <= 0) return
    if (this.windows.length < MAX_WINDOWS) this.windows.push({ x, y, width, height })
    else this.windows = [{ x: 0, y: 0, width: this.width, height: this.height }]
  }

  take(): Rect[] {
    return this.windows.splice(0)
  }
}
