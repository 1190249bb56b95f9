// The runtime library's modules, whose functions the later passes call by keys such as `array.map`.
import type ts from "typescript"
import type { Project } from "../read/project"
import type { Sources } from "../read/sources"

export const RUNTIME_FOLDER = "src/runtime/"

const MODULES = [
  "access",
  "array",
  "convert",
  "global",
  "holes",
  "inspect",
  "json",
  "math",
  "members",
  "number",
  "object",
  "operators",
  "scans",
  "string",
]
const fileOf = (module: string): string => `${RUNTIME_FOLDER}${module === "math" ? "math/index" : module}.ts`

export const runtimeFiles = (sources: Sources): string[] =>
  [...sources.keys()].filter((file) => file.startsWith(RUNTIME_FOLDER))

/** Each function's declaration, by its key. */
export function runtimeFunctions(project: Project): Map<string, ts.Declaration> {
  return new Map(
    MODULES.flatMap((module) =>
      [...project.exportsOf(fileOf(module))].flatMap(([name, { valueDeclaration }]) =>
        valueDeclaration ? [[`${module}.${name}`, valueDeclaration] as const] : [],
      ),
    ),
  )
}
