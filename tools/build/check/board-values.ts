// Finds the values that differ from board to board, and the constants that are worked out from them.
import ts from "typescript"
import { isOurs, referenceAt } from "../link/references"
import { fileOf, type Project } from "../read/project"
import { isAssetMaker } from "../read/resolve"
import { isFunction, nodesIn, Syntax } from "../syntax/nodes"

const OF_THE_BOARD = ["TWO_PADS", "cameraX", "cameraY"]
/** In colour these are as Node's tests see them, so rules that read them agree wherever they build. */
const OF_THE_PANEL = ["WIDTH", "HEIGHT"]
const DISPLAY_FILE = "src/engine/graphics/display.ts"
/** Node's tests see the `.colour` and `.eight` files. */
const OTHER_VARIANTS = [".mono.ts", ".six.ts"]

export class BoardValues {
  private known = new Map<ts.Node, boolean>()
  private names: string[]

  constructor(private project: Project) {
    const isColour = project.sources.get(DISPLAY_FILE)!.origin!.endsWith(".colour.ts")
    this.names = isColour ? OF_THE_BOARD : [...OF_THE_BOARD, ...OF_THE_PANEL]
  }

  isAt(node: ts.Node): boolean {
    const declaration = referenceAt(this.project, node)?.declaration
    if (!declaration || ts.getNameOfDeclaration(declaration) === node) return false
    return (
      isOurs(this.project, node, this.names) || this.isOfVariant(declaration) || this.isDerived(declaration)
    )
  }

  private isOfVariant(declaration: ts.Declaration): boolean {
    const { project } = this
    const isTopLevel =
      ts.isVariableDeclaration(declaration) && ts.isSourceFile(declaration.parent.parent.parent)
    if (!isTopLevel || !project.isGameCode(declaration)) return false
    const origin = project.sources.get(fileOf(declaration))?.origin ?? ""
    const { initializer } = declaration
    return (
      OTHER_VARIANTS.some((ending) => origin.endsWith(ending)) &&
      !(initializer && this.makesSprite(initializer))
    )
  }

  /** Such a constant is blamed where the rules read it. */
  isInConstant(node: ts.Node): boolean {
    const declaration = ts.findAncestor(node, (outer) => ts.isVariableDeclaration(outer) || isFunction(outer))
    return (
      !!declaration &&
      ts.isSourceFile(declaration.parent.parent?.parent ?? node) &&
      this.isDerived(declaration)
    )
  }

  private isDerived(declaration: ts.Node): boolean {
    if (!ts.isVariableDeclaration(declaration) || !(declaration.parent.flags & ts.NodeFlags.Const))
      return false
    const { initializer } = declaration
    if (!initializer || isFunction(initializer) || !this.project.isGameCode(declaration)) return false
    if (!this.known.has(declaration)) {
      this.known.set(declaration, false)
      // A sprite's number is the same, whatever its size.
      const isOpaque = (node: ts.Node): boolean => isFunction(node) || this.makesSprite(node)
      const parts = this.makesSprite(initializer) ? [] : nodesIn(initializer, isOpaque)
      this.known.set(
        declaration,
        parts.some((part) => this.isAt(part)),
      )
    }
    return this.known.get(declaration)!
  }

  private makesSprite(node: ts.Node): boolean {
    const callee =
      node.kind === Syntax.CallExpression &&
      referenceAt(this.project, (node as ts.CallExpression).expression)?.declaration
    return !!callee && isAssetMaker(fileOf(callee)) && fileOf(callee).endsWith("/sprites.ts")
  }
}
