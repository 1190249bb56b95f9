// `a?.b.c` becomes `a == null ? undefined : a.b.c`. The compiler's own chains stop short at the first link.
import ts from "typescript"
import { binary, call, conditional, element, factory, literal, member } from "../syntax/make"
import { bare, isAccess, Syntax } from "../syntax/nodes"
import { transform } from "../syntax/transform"
import type { Pass } from "../syntax/unit"

type Link = ts.PropertyAccessChain | ts.ElementAccessChain | ts.CallChain
type Expression = ts.Expression

export const lowerOptionalChains: Pass = ({ tree }, unit) =>
  transform(tree, (node, { visit }) => {
    const extend = (value: Expression, link: Link): Expression => {
      if (ts.isCallExpression(link)) return call(value, ...link.arguments.map(visit))
      return ts.isPropertyAccessExpression(link)
        ? member(value, link.name.text)
        : element(value, visit(link.argumentExpression))
    }
    /** Hands the value of `chain` to `rest`, or gives `skipped` if a link is missing. */
    const lowerChain = (
      chain: Expression,
      rest: (value: Expression) => Expression,
      skipped: Expression,
    ): Expression => {
      if (!ts.isOptionalChain(chain)) return rest(visit(chain))
      const link = chain as Link
      const tested = (value: Expression): Expression =>
        conditional(
          binary(value, Syntax.EqualsEqualsToken, literal(null)),
          skipped,
          rest(extend(value, link)),
        )
      const follow = (value: Expression): Expression => {
        if (!link.questionDotToken) return rest(extend(value, link))
        // A method is called on its object.
        const callee = bare(value)
        return ts.isCallExpression(link) && isAccess(callee)
          ? unit.onceEach(callee, tested, false)
          : unit.once(value, tested)
      }
      return lowerChain(link.expression, follow, skipped)
    }
    if (ts.isDeleteExpression(node) && ts.isOptionalChain(node.expression))
      return lowerChain(node.expression, factory.createDeleteExpression, literal(true))
    return ts.isOptionalChain(node) ? lowerChain(node, (value) => value, literal(undefined)) : undefined
  })
