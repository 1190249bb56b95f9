export * from "../../pack/scene"
export {
  centred,
  Fields,
  page,
  type Part,
  picture,
  rect,
  scene,
  spriteAt as sprite,
  text,
} from "../../pack/scene"
