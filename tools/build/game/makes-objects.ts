// Whether a game needs the heap's reserve. See src/engine/platform/reserve.ts.
import ts from "typescript"
import type { Linked } from "../link/modules"
import { Reach } from "../link/reach"
import type { GameMembers } from "./members"

const IN_PLAY = ["step", "react", "draw", "decorate"]

/** Whether the code that runs in each tick can make an object or an array, which it may then keep. */
export function makesObjects(linked: Linked, { given, isComplete }: GameMembers): boolean {
  const roots = IN_PLAY.flatMap((member) => given.get(member) ?? [])
  const allocates = (node: ts.Node): boolean =>
    ts.isNewExpression(node)
      ? !ts.isThrowStatement(node.parent)
      : ts.isObjectLiteralExpression(node) || ts.isArrayLiteralExpression(node)
  return !isComplete || new Reach(linked).from(roots).some(allocates)
}
