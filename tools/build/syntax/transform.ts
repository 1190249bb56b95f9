// Rewrites a tree, and keeps track of the node that each new one stands for.
import ts from "typescript"

type Result = ts.Node | readonly ts.Node[]

export interface Walk {
  /** Rewrites a node, as if it had been met on the way down. */
  visit<T extends ts.Node>(node: T): T
  /** A node with each of its children rewritten. */
  descend<T extends ts.Node>(node: T): T
}

const earlier = new WeakMap<ts.Node, ts.Node>()

/** The node that this one replaced. */
export const predecessorOf = (node: ts.Node): ts.Node | undefined => earlier.get(node)

/** The node, and all that it has replaced in turn. */
export const historyOf = (node: ts.Node): ts.Node[] =>
  earlier.has(node) ? [node, ...historyOf(earlier.get(node)!)] : [node]

function succeed(old: ts.Node, node: ts.Node): void {
  if (node === old) return
  if (!earlier.has(node)) earlier.set(node, old)
  // A statement's place in the source is its line in a stack trace.
  if (node.pos < 0 && ts.isStatement(node)) ts.setTextRange(node, old)
}

/** From the top down. Where `change` returns nothing, the node's children are visited. */
export function transform<T extends ts.Node>(
  root: T,
  change: (node: ts.Node, walk: Walk) => Result | undefined,
): T {
  const visit = (node: ts.Node): Result => {
    const result = change(node, walk) ?? walk.descend(node)
    for (const part of "kind" in result ? [result] : result) succeed(node, part)
    return result
  }
  const walk: Walk = {
    visit: (node) => visit(node) as typeof node,
    descend(node) {
      const result = ts.visitEachChild(node, visit, undefined)
      succeed(node, result)
      return result
    },
  }
  return walk.visit(root)
}

/** From the leaves up. Where `change` returns nothing, the node stays. */
export function rewrite<T extends ts.Node>(root: T, change: (node: ts.Node) => Result | undefined): T {
  return transform(root, (node, { descend }) => {
    const updated = descend(node)
    return change(updated) ?? updated
  })
}

/** Has a new node stand for an old one, so that what is known of that holds for it. */
export function inPlaceOf<T extends ts.Node>(old: ts.Node, node: T): T {
  succeed(old, node)
  return node
}
