export * from "../../pack/art"
export {
  block,
  centreOn,
  enlarge,
  heightOf,
  mirror,
  overlay,
  plate,
  plot,
  recolour,
  rowsOf,
  times,
  widthOf,
} from "../../pack/art"
