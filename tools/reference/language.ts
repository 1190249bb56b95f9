// The reference's tables of the language, from the build's own.
import { loadBoard } from "../boards/load"
import { offeredBuiltIns, OTHER_BUILT_INS_CURE, REFUSED_BUILT_INS } from "../build/check/built-ins"
import { REFUSED_IN_GAMES } from "../build/check/determinism"
import { REFUSED_SYNTAX } from "../build/check/syntax"
import { runtimeFiles } from "../build/link/runtime"
import { Project } from "../build/read/project"
import { readSources } from "../build/read/sources"

const OWNERS = {
  array: "Array",
  string: "String",
  number: "Number",
  math: "Math",
  object: "Object",
  json: "JSON",
  buffer: "Buffer",
}

const code = (name: string): string => (name.includes(" ") ? name : `\`${name}\``)

export function refusals(): string[][] {
  return [
    ...REFUSED_SYNTAX.map(({ what, cure }) => [what, cure]),
    ...REFUSED_BUILT_INS.map(([names, cure]) => [names.map(code).join(", "), cure]),
    ["any other built-in that is not below", OTHER_BUILT_INS_CURE],
    ...Object.values(REFUSED_IN_GAMES).map((row) => [...row]),
  ]
}

export function builtIns(): string[][] {
  const sources = readSources(loadBoard("pico-tft"), [])
  const keys = [...offeredBuiltIns(new Project(sources, runtimeFiles(sources)))].map((key) => key.split("."))
  return Object.entries(OWNERS).map(([owner, title]) => [
    code(title),
    keys
      .filter(([other]) => other === owner)
      .map(([, name]) => name)
      .sort()
      .join(", "),
  ])
}
