// Rewords the compiler's errors, which are about its own internals, or about settings that a game's author cannot change.
import type TS from "typescript"
import { nodesIn, typescript } from "../syntax"
import type { Compilation, Diagnostic } from "../toolchain/upstream"

const AT_BUILD_TIME = "or work it out in a data file, which has all of JavaScript"
/** The code of an error that DeviceScript found, and not TypeScript. */
const COMPILERS_OWN = 9999
const FAILURE = /^(confused by previous errors|Internal error)/

/** What the compiler says, and what to say in its place. */
const REWORDINGS: [RegExp, string][] = [
  [
    /^Cannot find name '((?:Weak)?(?:Map|Set))'.*/s,
    `the device has no $1; use an array or an object, ${AT_BUILD_TIME}`,
  ],
  [
    /^Cannot find name '(\w+Array|ArrayBuffer|DataView)'.*/s,
    "the device has no $1; use Buffer.alloc(bytes) or an array",
  ],
  [
    /^(Cannot find name )?'?(Date|performance)'?\W.*/s,
    "the device has no $2; count ticks, of which there are 60 a second",
  ],
  [
    /^Cannot find name '(\w+)'\. Do you need to (change|install).*/s,
    `the device has no $1; do without it, ${AT_BUILD_TIME}`,
  ],
  [
    /^'(\w+)' only refers to a type, but.*target library.*/s,
    `the device has no $1; do without it, ${AT_BUILD_TIME}`,
  ],
  [
    /^Property '(\w+)' does not exist on type '(Math|string|number|[^']*\[\]|(?:Array|Object|String|Number)Constructor)'.*/s,
    `the device has no $1 on $2; write it out, ${AT_BUILD_TIME}`,
  ],
  [/^'var' not allowed/, "the device has no var; use let or const"],
  [/^only top-level classes supported/, "a class must be at the top level of its file; move it there"],
  [
    /^(?:confused by previous errors, bailing out \((.*)\)|Internal error: (.*))/s,
    "DeviceScript cannot compile this ($1$2); write it in simpler steps",
  ],
]

export function explain(
  errors: Diagnostic[],
): { filename: string; line: number; column: number; message: string }[] {
  const faults = errors.map(({ filename, line, column, messageText }) => ({
    filename,
    line,
    column,
    message: typescript().flattenDiagnosticMessageText(messageText, "\n"),
  }))
  // After a type error the compiler goes on, and fails again at the same place.
  const typeFaults = faults.filter((_, at) => errors[at].code !== COMPILERS_OWN)
  const causes = typeFaults.length
    ? typeFaults
    : faults.filter(({ message }, at) => at === 0 || !FAILURE.test(message))
  return causes.map((fault) => {
    const rewording = REWORDINGS.find(([pattern]) => pattern.test(fault.message))
    return rewording ? { ...fault, message: fault.message.replace(...rewording) } : fault
  })
}

/** Makes the compiler report two things as errors: its own failures, and enum members that it would get wrong. */
export function reportFailures(compilation: Compilation): void {
  const ts = typescript()
  const { handleException, constantFold } = Object.getPrototypeOf(compilation) as Compilation
  compilation.handleException = (node, error) => {
    // Only with no earlier error does it print a stack trace of its own.
    if (error.sourceNode === undefined) compilation.numErrors ||= 1
    handleException.call(compilation, node, error)
  }
  const checked = new Set<TS.Node>()
  compilation.constantFold = (expression) => {
    for (const node of checked.has(expression) ? [] : nodesIn(expression)) {
      if (checked.has(node)) continue
      checked.add(node)
      const { checker } = compilation
      const member =
        ts.isPropertyAccessExpression(node) && checker.getSymbolAtLocation(node)?.valueDeclaration
      if (member && ts.isEnumMember(member) && checker.getConstantValue(member) === undefined) {
        const cure = "set the member from numbers or other members, not from a const"
        compilation.reportError(node, `${node.getText()} would be undefined on the device; ${cure}`)
      }
    }
    return constantFold.call(compilation, expression)
  }
}
