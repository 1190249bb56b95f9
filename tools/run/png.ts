import { PNG } from "pngjs"
import { enlarge } from "../../sim/pictures/enlarge"
import type { Panel } from "../../sim/panels/panel"

export function pngOf(panel: Panel, scale = 1): Buffer {
  const png = new PNG({ width: panel.width * scale, height: panel.height * scale })
  png.data = Buffer.from(enlarge(new Uint32Array(panel.picture().slice().buffer), panel.width, scale).buffer)
  return PNG.sync.write(png)
}
