// Makes the plan for one game's assets from a survey of them. src/pack/plan.ts says why.
import ts from "typescript"
import type { Plan, Survey } from "../../../src/pack/plan"
import { BuildError } from "../build-error"
import type { Linked } from "../link/modules"
import { fileOf } from "../read/project"
import { codeIn } from "../syntax/nodes"
import { planPalettes } from "./palettes"

export const FEATURES_FILE = "src/engine/data/features.ts"
const COLOUR_FILE = "src/engine/graphics/colour.ts"
const TILE_MAP_FILE = "src/engine/rules/tile-map.ts"

/** What a game's code names, which its assets cannot see. */
export interface Named {
  /** The members of `Colour`. */
  colours: number[]
  setTile: boolean
  /** The constants that it gives `setTile`. */
  tiles: number[]
}

const isSetTile = (found?: ts.Declaration): boolean =>
  !!found && fileOf(found) === TILE_MAP_FILE && ts.getNameOfDeclaration(found)?.getText() === "setTile"

/** `linked` is the game alone. */
export function namedIn({ project, order }: Linked): Named {
  const { checker } = project
  const nodes = order
    .map((file) => project.tree(file))
    .filter((tree) => project.isGameCode(tree))
    .flatMap(codeIn)
  const declarations = nodes.flatMap((node) => {
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      const owner = checker.getTypeAtLocation(node.parent)
      return owner.getProperty((node.propertyName ?? node.name).getText())?.valueDeclaration ?? []
    }
    return ts.isIdentifier(node) || ts.isElementAccessExpression(node)
      ? (project.declarationOf(node) ?? [])
      : []
  })
  const colours = declarations
    .filter(ts.isEnumMember)
    .filter((member) => fileOf(member) === COLOUR_FILE)
    .map((member) => member.parent.members.indexOf(member))
  const tiles = nodes
    .filter(ts.isCallExpression)
    .flatMap(({ expression, arguments: [, , , tile] }) =>
      tile && isSetTile(project.declarationOf(expression)) ? checker.getTypeAtLocation(tile) : [],
    )
    .flatMap((type) => (type.isUnion() ? type.types : type))
    .flatMap((type) => (type.isNumberLiteral() ? type.value : []))
  return { colours: [...new Set(colours)], setTile: declarations.some(isSetTile), tiles }
}

export class Planner {
  plan: Plan
  /** What the author should know of the files that were read. */
  readonly fileNotes = new Set<string>()
  private paletteNotes: string[] = []

  /** The console's own assets, which have no `game`, keep its palette. */
  constructor(
    readonly game = "",
    private named: Named = { colours: [], setTile: false, tiles: [] },
  ) {
    this.plan = { hasOwnPictures: false, changesTiles: named.setTile, namedTiles: named.tiles }
  }

  get notes(): string[] {
    return [...this.fileNotes, ...this.paletteNotes.map((note) => `${this.game}: ${note}`)]
  }

  /** A tileset has pictures only for the maps of its own game. */
  checkOwner(files: string[]): void {
    if (this.game || !this.plan.maps?.length) return
    throw new BuildError({
      file: files.filter((file) => !/^src\/(data|engine|hardware|shell)\//.test(file)).join(" or "),
      message: "a map from Tiled belongs to one game; call tileMap() in a file of that game's folder",
    })
  }

  /** Returns whether the plan has changed, so that the assets must be made again. */
  revise(survey: Survey): boolean {
    const { notes, ...palettes } = this.game ? planPalettes(survey, this.named.colours) : { notes: [] }
    const maps = survey.importsTiled ? { maps: survey.maps, hasTextMaps: survey.hasTextMaps } : {}
    const old = this.plan
    const { changesTiles, namedTiles } = old
    this.plan = { hasOwnPictures: survey.hasOwnPictures, changesTiles, namedTiles, ...palettes, ...maps }
    this.paletteNotes = notes
    return JSON.stringify(this.plan) !== JSON.stringify(old)
  }
}

/** It adds one to `planners` for a game that has none. */
export function plannerOf(planners: Planner[], game: string): Planner {
  return planners.find((planner) => planner.game === game) ?? planners[planners.push(new Planner(game)) - 1]
}

/** The values for `FEATURES_FILE`. */
export function featuresOf(planners: Planner[]): Record<string, boolean> {
  const plans = planners.map(({ plan }) => plan)
  return {
    HAS_OWN_PALETTES: plans.some(({ palettes }) => palettes),
    HAS_TILED_MAPS: plans.some(({ maps }) => maps?.length),
    CHANGES_TILED_MAPS: plans.some(({ maps, changesTiles }) => maps?.length && changesTiles),
  }
}
