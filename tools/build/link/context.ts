import type ts from "typescript"
import type { Packed } from "../assets/data"
import type { Project } from "../read/project"
import type { Unit } from "../syntax/unit"
import type { Walk } from "../syntax/transform"
import type { Linked } from "./modules"
import type { Names } from "./names"

export interface Context {
  project: Project
  linked: Linked
  names: Names
  packed: Packed
  unit: Unit
}

/**
 * A rewrite that needs the type checker. It sees the author's own nodes, from the top down, and returns nothing for
 * those that are not its concern.
 */
export type TypedRewrite = (node: ts.Node, walk: Walk) => ts.Node | ts.Node[] | undefined
