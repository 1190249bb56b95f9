// `pocket-arcade/assets`: makes art, pages, controls and sounds. It runs on your computer, during the build.
export { HEIGHT, WIDTH } from "../engine/panel"
export {
  block,
  centreOn,
  enlarge,
  flip,
  heightOf,
  mirror,
  overlay,
  plate,
  plot,
  recolour,
  rowsOf,
  slice,
  times,
  widthOf,
} from "../pack/art"
export { Priority, soundBank } from "../pack/sounds"
export { animation, outlinedSprite, sprite } from "../pack/sprites"
export { tileMap, tileset } from "../pack/tiles"
