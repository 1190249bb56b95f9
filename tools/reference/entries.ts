// Reads what an entry point exports, with the doc comment of each name.
import { join } from "node:path"
import ts from "typescript"
import { ENTRY_POINTS } from "../build/read/resolve"
import { PACKAGE_ROOT } from "../paths"

export interface Entry {
  name: string
  /** The name with its parameters, or its members. */
  signature: string
  comment: string
  /** The members of a class or an interface. */
  members: Entry[]
}

export interface Section {
  heading: string
  entries: Entry[]
}

const OPTIONS: ts.CompilerOptions = {
  module: ts.ModuleKind.ES2022,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleSuffixes: [".colour", ".eight", ""],
  noLib: true,
  types: [],
}

const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim()

const program = ts.createProgram(
  [...ENTRY_POINTS.values()].map((file) => join(PACKAGE_ROOT, file)),
  OPTIONS,
)
const checker = program.getTypeChecker()

/** The number that a top-level constant is set to, in any file that the entry points reach. */
export function readConstant(name: string): number {
  const declarations = program
    .getSourceFiles()
    .flatMap(({ statements }) => statements.filter(ts.isVariableStatement))
    .flatMap(({ declarationList }) => declarationList.declarations)
    .filter((declaration) => declaration.name.getText() === name)
  const value = Number(declarations[0]?.initializer?.getText())
  if (declarations.length !== 1 || Number.isNaN(value)) throw new Error(`${name} is not one number in src`)
  return value
}

/** A file's first comment, and its exports under the `// ## Heading` that each follows. */
export function readEntryPoint(file: string): { summary: string; sections: Section[] } {
  const path = join(PACKAGE_ROOT, file)
  const tree = program.getSourceFile(path)!
  const sections: Section[] = []
  for (const statement of tree.statements.filter(ts.isExportDeclaration)) {
    const heading = /^\/\/ ## (.*)/m.exec(statement.getFullText())?.[1]
    if (heading) sections.push({ heading, entries: [] })
    if (!statement.exportClause || !ts.isNamedExports(statement.exportClause)) continue
    for (const { name } of statement.exportClause.elements) {
      const [declaration] = checker.getAliasedSymbol(checker.getSymbolAtLocation(name)!).declarations!
      sections.at(-1)?.entries.push(describe(name.text, declaration))
    }
  }
  return { summary: oneLine(/^(\/\/.*\n)+/.exec(tree.text)![0].replaceAll("//", "")), sections }
}

function describe(name: string, node: ts.Declaration): Entry {
  const docs = ts.getJSDocCommentsAndTags(node).filter(ts.isJSDoc)
  const comment = oneLine(ts.getTextOfJSDocComment(docs.at(-1)?.comment) ?? "")
  const hasMembers = ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node)
  const members = (hasMembers ? [...node.members] : [])
    .filter((member) => !(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private))
    .filter((member) => !ts.getJSDocTags(member).some(({ tagName }) => tagName.text === "internal"))
    .map((member) => describe(member.name ? `.${member.name.getText()}` : `new ${name}`, member))
  return { name, signature: signatureOf(name, node), comment, members }
}

function signatureOf(name: string, node: ts.Node): string {
  if (ts.isEnumDeclaration(node))
    return `${name} { ${node.members.map((member) => member.name.getText()).join(", ")} }`
  if (ts.isPropertySignature(node)) return signatureOf(name + (node.questionToken ? "?" : ""), node.type!)
  if (!ts.isFunctionLike(node)) return name
  const parameters = node.parameters.map(({ dotDotDotToken, name: binding, questionToken, initializer }) => {
    const label = ts.isIdentifier(binding) ? binding.text : "options"
    return (dotDotDotToken ? "..." : "") + label + (questionToken || initializer ? "?" : "")
  })
  const isAsync = ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Async
  return `${isAsync ? "await " : ""}${name}(${parameters.join(", ")})`
}
