// Makes art, maps, sounds, controls and pages, on your computer, during the build. It includes `WIDTH`, `HEIGHT`
// and `Font`.
export { WIDTH, HEIGHT } from "../engine/graphics/display"
export { Font } from "../engine/formats"

// ## Sprites and tiles
export { sprite, outlinedSprite, animation } from "../pack/sprites"
export { tileMap, tileset } from "../pack/tiles"
export type { TiledMap } from "../pack/decoded"

// ## Art
export { slice, mirror, flip, enlarge, recolour, overlay, centreOn } from "../pack/art"
export { rotate, rotations } from "../pack/rotate"
export { plot, block, plate, widthOf, heightOf, rowsOf, times } from "../pack/art"
export { lettering, textWidth, fontHeight, firstThatFits } from "../pack/font"
export { colour } from "../pack/game-colours"

// ## Sounds and music
export { soundBank, Priority } from "../pack/sounds"
export { tune } from "../pack/music"

// ## Medals
export { Medals } from "../pack/medals"

// ## Controls and prompts
export {
  controls,
  actionPrompt,
  steeringPrompt,
  pausePrompt,
  arrowOrIcon,
  buttonsFor,
} from "../pack/controls"
export { TWO_PADS, hints } from "../pack/pads"

// ## Scenes
export { scene, type Part, rect, picture, spriteAt, text, centred, Fields } from "../pack/scene"
export { headline } from "../pack/pages"

// ## Pages
export { coverPage, helpPages, type HelpLine, pausePage, endPage, runSummary } from "../pack/pages"
export { page } from "../pack/scene"
export { frame, list, PAPER } from "../pack/pages"

// ## The pages' layout
export {
  COVER_LEFT,
  COVER_TOP,
  COVER_WIDTH,
  COVER_HEIGHT,
  TITLE_Y,
  HEADER_COLOUR,
  BODY_TOP,
  BODY_BOTTOM,
} from "../pack/theme"
export {
  MARGIN,
  MENU_FONT,
  HELP_PITCH,
  END_TITLE_SCALE,
  END_TITLE_Y,
  END_TOP,
  END_BOTTOM,
} from "../pack/theme"
export { END_SCORE_Y, END_DETAILS_Y } from "../pack/pages"
