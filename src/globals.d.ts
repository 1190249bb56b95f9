// Data files run in Node, and one file can hold both assets and device code, so the type checker allows all of
// JavaScript everywhere. The build names what device code cannot use.
/// <reference lib="es2023" />

/** A PNG file is art as text, with a letter for each of its colours. */
declare module "*.png" {
  const art: string
  export default art
}

declare module "*.PNG" {
  const art: string
  export default art
}

/** A map that Tiled saved, for `tileMap` and `tileset`. */
declare module "*.tmx" {
  const map: import("./pack/decoded").TiledMap
  export default map
}

declare module "*.tmj" {
  const map: import("./pack/decoded").TiledMap
  export default map
}
