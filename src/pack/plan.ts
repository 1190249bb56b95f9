// Some assets depend on all of a game's others: its palette on every sprite, a tileset on every map. So the packer
// notes what it sees in a survey, the build makes a plan from that, and the assets are made again until the plan holds.

/** Colours as RGB, each with its count of pixels. */
export type Tally = Map<number, number>

/** The colours of one page, or of play. */
export interface ColourUse {
  own: Tally
  /** The console's, by their places in its palette. */
  slots: Tally
}

export interface PageUse extends ColourUse {
  name: string
  hasChoices: boolean
}

/** What a tileset needs to know of a `tileMap` from Tiled. */
export interface MapUse {
  id: number
  tileSize: number
  /** The tilesets that it takes tiles from, as a `TiledMap` names them. */
  tilesets: string[]
  /** Its stacks 1, 2 and so on: each is the tiles of a cell from the bottom up, with Tiled's flags for flipping. */
  stacks: number[][]
  /** Whether any cell is empty. */
  hasGaps: boolean
  /** The numbers of the tiles that `setTile` can put in it. */
  loose: number[]
}

export interface Survey {
  /** Whether an imported picture has a colour that is near none of the console's. */
  hasOwnPictures: boolean
  play: ColourUse
  /** In the order made. */
  pages: PageUse[]
  importsTiled: boolean
  maps: MapUse[]
  hasTextMaps: boolean
}

export interface Plan {
  hasOwnPictures: boolean
  /** Whether the game's code names `setTile`. */
  changesTiles: boolean
  /** The constants that it gives `setTile`. */
  namedTiles: number[]
  /** For a game with colours of its own: 16 in each, in the order of `PaletteAt`. */
  palettes?: number[][]
  /** Each page's place in `palettes`. */
  pagePalettes?: number[]
  /** For a game that imports a Tiled map, once it has been surveyed. */
  maps?: MapUse[]
  hasTextMaps?: boolean
}

export const noColours = (): ColourUse => ({ own: new Map(), slots: new Map() })

export function emptySurvey(): Survey {
  return {
    hasOwnPictures: false,
    play: noColours(),
    pages: [],
    importsTiled: false,
    maps: [],
    hasTextMaps: false,
  }
}

/** The build gives this to the code that it runs. A test of rules has none, and draws nothing. */
declare const ASSET_PASS: { plan: Plan; survey: Survey } | undefined

export const { plan, survey }: { plan: Plan; survey: Survey } =
  typeof ASSET_PASS === "undefined"
    ? { plan: { hasOwnPictures: false, changesTiles: true, namedTiles: [] }, survey: emptySurvey() }
    : ASSET_PASS
