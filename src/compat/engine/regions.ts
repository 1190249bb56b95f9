export { markPainted as touch } from "../../engine/graphics/background"
export { markAllDirty as touchEverything } from "../../engine/graphics/dirty"
export { changingScreen } from "../../engine/graphics/screen"
