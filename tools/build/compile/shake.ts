// Drops the functions, classes and methods that nothing can run, and all of the runtime library that is not in use.
import ts from "typescript"
import type { Analysis } from "../analyse/analysis"
import { ifNamed, installation, keepNeeded } from "../syntax/live"
import { Dialect, MARK, type Unit } from "../syntax/unit"

/** The runtime library builds the names of accessors as it runs. */
const NAMES_BUILT_BY = ["members.get", "members.set", "access.isIn"]

export function shake(unit: Unit, { functions }: Analysis): void {
  const builders = NAMES_BUILT_BY.map((key) => unit.helpers.get(key)!)
  keepNeeded(unit, (statement, { dialect }) => {
    const method = installation(statement)
    const type = method && functions.has(method.value) ? functions.get(method.owner) : undefined
    if (method && type?.prototype) {
      const { owner, key } = method
      const isSearched = type.isSearched || type.prototype.isSearched
      const isBuilt = (mentioned: Set<string>): boolean =>
        builders.some((name) => mentioned.has(name)) && (key.startsWith(MARK) || mentioned.has(builders[2]))
      return (mentioned) => mentioned.has(owner) && (isSearched || mentioned.has(key) || isBuilt(mentioned))
    }
    const isDeclaration = ts.isFunctionDeclaration(statement) || ts.isClassDeclaration(statement)
    return isDeclaration || dialect === Dialect.Runtime ? ifNamed(statement) : undefined
  })
}
