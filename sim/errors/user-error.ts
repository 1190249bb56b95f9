/** A fault in what the user gave us. Its message is shown as it is, without a stack. */
export class UserError extends Error {}

/** The error for a name that is not one of `known`. */
export function unknownName(kind: string, name: string, known: readonly string[]): UserError {
  return new UserError(`unknown ${kind} "${name}"; choose one of: ${known.join(", ")}`)
}
