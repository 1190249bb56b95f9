// Reading, writing and deleting a member: accessors, an array's `length`, keys that the VM would misread, and
// functions, which it binds to the object that they are read from.
import ts from "typescript"
import { functionUsesThis } from "../analyse/analysis"
import type { Site, Value } from "../analyse/model"
import { isOnly, Kind, may, NULLISH, NUMBER } from "../analyse/values"
import { assign, call, conditional, element, factory, literal, member, sequence } from "../syntax/make"
import {
  type Access,
  bare,
  hasEffects,
  isAccess,
  isAssignment,
  isOperation,
  isUpdate,
  memberName,
  Syntax,
} from "../syntax/nodes"
import { transform, type Walk } from "../syntax/transform"
import { Dialect, getterName, setterName } from "../syntax/unit"
import { finite } from "./arithmetic"
import type { Facts, Guard } from "./facts"
import { notesHoles } from "./holes"
import { asText } from "./text"

type Expression = ts.Expression

const mayBeArray = ({ sites }: Value): boolean => sites.some(({ kind }) => kind === "array")
const mayBeSequence = (value: Value): boolean => mayBeArray(value) || may(value, Kind.String | Kind.Buffer)
const mayBeMap = ({ sites }: Value): boolean => sites.some(({ kind }) => kind !== "array")

export const guardMembers: Guard = (tree, facts) =>
  transform(tree, (node, walk) => {
    const members = new Members(facts, walk)
    if (isAssignment(node) && isAccess(bare(node.left)))
      return members.write(bare(node.left) as Access, node.right)
    if (isUpdate(node) && isAccess(bare(node.operand))) {
      const place = members.place(bare(node.operand) as Access, true)
      return ts.isPrefixUnaryExpression(node)
        ? factory.updatePrefixUnaryExpression(node, place)
        : factory.updatePostfixUnaryExpression(node, place)
    }
    if (ts.isDeleteExpression(node)) return members.remove(bare(node.expression) as Access)
    if (ts.isCallExpression(node) && isAccess(bare(node.expression)))
      return factory.updateCallExpression(
        node,
        members.read(bare(node.expression) as Access),
        undefined,
        node.arguments.map(walk.visit),
      )
    if (isOperation(node, Syntax.EqualsEqualsToken) && isAccess(bare((node as ts.BinaryExpression).left))) {
      const { left, operatorToken, right } = node as ts.BinaryExpression
      return factory.updateBinaryExpression(
        node as ts.BinaryExpression,
        members.read(bare(left) as Access),
        operatorToken,
        walk.visit(right),
      )
    }
    if (ts.isComputedPropertyName(node))
      return factory.updateComputedPropertyName(node, asText(walk.visit(node.expression), facts))
    return isAccess(node) ? members.readValue(node) : undefined
  })

class Members {
  constructor(
    private facts: Facts,
    private walk: Walk,
  ) {}

  /** The member, with its key as the VM must get it. */
  place(node: Access, isWritten = false): Access {
    const object = this.walk.visit(node.expression)
    if (ts.isPropertyAccessExpression(node))
      return factory.updatePropertyAccessExpression(node, object, node.name)
    const { unit, of, dialect } = this.facts
    const [receiver, known] = [of(node.expression), of(node.argumentExpression)]
    const key = this.walk.visit(node.argumentExpression)
    const withKey = (value: Expression): Access => factory.updateElementAccessExpression(node, object, value)
    if (!mayBeSequence(receiver)) return withKey(asText(key, this.facts))
    const isPlainNumber = isOnly(known, NUMBER | NULLISH | Kind.Boolean | Kind.Foreign)
    const mayBeMisread = may(known, dialect === Dialect.Exact ? Kind.Fraction | Kind.Huge : Kind.Fraction)
    if (isPlainNumber && !mayBeMisread) return withKey(key)
    if (isPlainNumber && !mayBeMap(receiver))
      return withKey(unit.callHelper(isWritten ? "access.writeIndex" : "access.readIndex", key))
    if (!known.sites.length && !mayBeMisread) return withKey(unit.callHelper("members.indexNamed", key))
    return withKey(unit.callHelper("access.exactKey", key))
  }

  /** For a value that is kept or compared, and not called at once. */
  readValue(node: Access): Expression {
    const { unit, of, dialect } = this.facts
    const needsOwn = (site: Site): boolean => site.needsIdentity || functionUsesThis(site)
    const receiver = of(node.expression)
    if (
      dialect === Dialect.Console ||
      !mayBeMap(receiver) ||
      !of(node).sites.some(needsOwn) ||
      this.hasAccessor(node, "hasGetter")
    )
      return this.read(node)
    const place = this.place(node)
    return unit.callHelper("members.unbound", place.expression, keyOf(place))
  }

  read(node: Access): Expression {
    const place = this.place(node)
    if (!this.hasAccessor(node, "hasGetter")) return place
    const key = memberName(node)
    if (key === undefined) return this.facts.unit.callHelper("members.get", place.expression, keyOf(place))
    const getter = (object: Expression): Expression => member(object, getterName(key))
    if (this.allHave(node, "hasGetter")) return call(getter(place.expression))
    return this.facts.unit.once(place.expression, (object) =>
      conditional(getter(object), call(getter(object)), member(object, key)),
    )
  }

  write(node: Access, written: Expression): Expression {
    const { unit, of } = this.facts
    const receiver = of(node.expression)
    const place = this.place(node, true)
    const value = this.walk.visit(written)
    const key = memberName(node)
    if (key === "length" && mayBeArray(receiver))
      return unit.callHelper("access.setLength", place.expression, value)
    if (key === undefined && notesHoles(receiver) && !this.hasAccessor(node, "hasSetter")) {
      const index = keyOf(place)
      const store = (array: Expression): Expression =>
        assign(element(array, unit.callHelper("holes.beforeStore", array, index)), value)
      return unit.once(place.expression, store, hasEffects(index))
    }
    if (!this.hasAccessor(node, "hasSetter"))
      return assign(
        place,
        may(receiver, Kind.Buffer) && !receiver.sites.length ? finite(value, this.facts) : value,
      )
    if (key === undefined) return unit.callHelper("members.set", place.expression, keyOf(place), value)
    const setter = (object: Expression): Expression => member(object, setterName(key))
    const store = (object: Expression, held: Expression): Expression => {
      const set = call(setter(object), held)
      return sequence(
        this.allHave(node, "hasSetter")
          ? set
          : conditional(setter(object), set, assign(member(object, key), held)),
        held,
      )
    }
    return unit.once(
      place.expression,
      (object) => unit.once(value, (held) => store(object, held), true),
      hasEffects(value),
    )
  }

  remove(node: Access): Expression {
    const place = this.place(node)
    return this.facts.unit.callHelper("access.remove", place.expression, keyOf(place))
  }

  private hasAccessor(node: Access, has: "hasGetter" | "hasSetter"): boolean {
    const { unit, of } = this.facts
    const key = memberName(node)
    const keys =
      key !== undefined
        ? [key]
        : may(of((node as ts.ElementAccessExpression).argumentExpression), Kind.String)
          ? [...unit.accessors]
          : []
    return keys.some(
      (name) => unit.accessors.has(name) && of(node.expression).sites.some((site) => site[has](name)),
    )
  }

  private allHave(node: Access, has: "hasGetter" | "hasSetter"): boolean {
    const receiver = this.facts.of(node.expression)
    return !may(receiver, ~NULLISH) && receiver.sites.every((site) => site[has](memberName(node)!))
  }
}

function keyOf(place: Access): Expression {
  return ts.isPropertyAccessExpression(place) ? literal(place.name.text) : place.argumentExpression
}
