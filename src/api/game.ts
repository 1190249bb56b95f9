// What a game uses while it runs. It includes all of `pocket-arcade/rules`.
export * from "./rules"

// ## The screen
export { WIDTH, HEIGHT } from "../engine/graphics/display"
export { Colour } from "../engine/graphics/colour"
export { Font } from "../engine/formats"

// ## Drawing a frame
export { drawSprite } from "../engine/graphics/sprites"
export { frameOf } from "../engine/graphics/animation"
export { spriteWidth, spriteHeight } from "../engine/graphics/sheet"
export { drawPixel, drawRect } from "../engine/graphics/shapes"
export { drawLine } from "../engine/graphics/lines"
export { drawCircle } from "../engine/graphics/circles"
export { drawText, drawLabel } from "../engine/graphics/labels"
export { setCamera } from "../engine/graphics/camera"
export { drawTileMap, cameraX, cameraY, repaintTile } from "../engine/graphics/tiles"
export { drawDialogue } from "../shell/dialogue-box"
export { measureText, wrapText } from "../shell/wrap"

// ## Painting the background
export { clearScreen } from "../engine/graphics/screen"
export { paintRect, paintSprite, paintRow } from "../engine/graphics/background"
export { paintScene } from "../engine/graphics/scene"
export { paintText, showNumber, paintNumber } from "../engine/graphics/text"

// ## Sound
export { playSound } from "../engine/audio/sound"
export { playMusic } from "../engine/audio/music"

// ## The game
export type { Game } from "../engine/game"

// ## Menus
export { newRun } from "../engine/game"
export { BACK } from "../shell/choices"
export { menu, showHelp, openPage, choose, nextPress, stepIndex, wait } from "../shell/menu"
export { showSettings } from "../shell/settings"

// ## Saving
export { highestLevel, reachLevel } from "../shell/progress"
export { awardMedal } from "../shell/medals"
export { savePoint } from "../shell/play"
