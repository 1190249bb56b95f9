// Drawn over the screen from what the host can see, so the device's program has no code for them.
import { entryHeight, entryWidth, LOW_BYTE } from "../../../src/engine/graphics/entry"
import { layoutRect } from "../../handheld/board"
import type { Handheld } from "../../handheld/handheld"
import type { Rect } from "../../panels/panel"
import type { Simulator } from "../simulator"
import { byId, element } from "../views/dom"
import { type View, whenChanged } from "../views/view"

const LISTED_FRAMES = 30

/** The sprites of the frame on screen, in the panel's pixels. */
function spriteBoxes({ device, program }: Handheld): Rect[] {
  // A crowded frame has no list unless it is asked for.
  device.listedFrames = Math.max(device.listedFrames, LISTED_FRAMES)
  const origin = layoutRect(program.board)
  const { shownSprites = [], shownXs = [], shownYs = [], spriteWidths = [], spriteHeights = [] } = device
  return shownSprites.slice(0, device.shownCount).flatMap((sprite, at) =>
    sprite
      ? [
          {
            x: origin.x + shownXs[at],
            y: origin.y + shownYs[at],
            width: entryWidth(sprite) || spriteWidths[sprite & LOW_BYTE],
            height: entryWidth(sprite) ? entryHeight(sprite) : spriteHeights[sprite & LOW_BYTE],
          },
        ]
      : [],
  )
}

function outline({ x, y, width, height }: Rect): HTMLElement {
  return element("div", { style: `--x: ${x}; --y: ${y}; --width: ${width}; --height: ${height}` })
}

export function overlaysView(simulator: Simulator): View {
  const [showRegions, showBoxes] = ["regions", "boxes"].map((id) =>
    whenChanged((rects: Rect[]) => byId(id).replaceChildren(...rects.map(outline))),
  )
  const isOn = (id: string): boolean => byId<HTMLInputElement>(id).checked
  return () => {
    if (!simulator.session) return
    const { handheld, timeline } = simulator.session
    const { style } = byId("display-area")
    style.setProperty("--columns", String(handheld.panel.width))
    style.setProperty("--rows", String(handheld.panel.height))
    showRegions((isOn("show-regions") && timeline.frameAt(timeline.tick)?.windows) || [])
    showBoxes(isOn("show-boxes") ? spriteBoxes(handheld) : [])
  }
}
