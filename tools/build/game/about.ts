import { closest } from "fastest-levenshtein"
import ts from "typescript"
import { z } from "zod"
import { type GameInfo, SCENE_KINDS } from "../../../sim/program/program"
import { evaluate } from "../assets/evaluate"
import { BuildError, type Fault } from "../build-error"
import type { Sources } from "../read/sources"
import { nodesIn } from "../syntax/nodes"

const aboutFile = (game: string): string => `src/games/${game}/data/about.ts`

/** An object's fields. A key that is none of them is told the nearest. */
function fields<T extends z.ZodRawShape>(shape: T): z.ZodObject<T, z.core.$strict> {
  const nearest = (key: string): string =>
    `has no field ${key}; did you mean ${closest(key, Object.keys(shape))}?`
  return z.strictObject(shape, {
    error: (issue) => (issue.code === "unrecognized_keys" ? issue.keys.map(nearest).join(" It ") : undefined),
  })
}

const NOT_EMPTY = "cannot be empty; leave it out for the default"
const count = z.int().min(1)
const names = z.union([z.string(), z.array(z.string())])

const ABOUT = fields({
  title: z.string().min(1, NOT_EMPTY).optional(),
  modes: z.array(z.string()).min(1, NOT_EMPTY).default(["classic"]),
  modeTitles: z.record(z.string(), z.string().min(1, NOT_EMPTY)).optional(),
  levels: count.default(1),
  levelsByMode: z.record(z.string(), count).optional(),
  revision: z.number().default(1),
  state: z.union([names, z.record(z.string(), names)]).optional(),
  scratch: z.string().optional(),
  twoHandedModes: z.array(z.string()).default([]),
  twoHandedPages: z.array(z.string()).optional(),
  sideNames: z.array(z.string()).length(2).optional(),
  actionNames: z.array(z.tuple([z.number(), z.string()])).default([]),
  arrayPools: z.array(fields({ name: z.string(), countedIn: z.string(), capacity: count })).default([]),
  scenes: z
    .array(
      fields({
        name: z.string(),
        mode: z.string(),
        level: count.optional(),
        stage: z.int().optional(),
        kind: z.enum(SCENE_KINDS).optional(),
      }),
    )
    .default([]),
}).superRefine(({ modes, modeTitles = {}, levelsByMode = {}, twoHandedModes, scenes }, context) => {
  const named = {
    modeTitles: Object.keys(modeTitles),
    levelsByMode: Object.keys(levelsByMode),
    twoHandedModes,
    scenes: scenes.map(({ mode }) => mode),
  }
  for (const [field, list] of Object.entries(named)) {
    for (const mode of list.filter((item) => !modes.includes(item)))
      context.addIssue({
        code: "custom",
        path: [field],
        message: `names the mode "${mode}", which is not one of ${modes.join(", ")}`,
      })
  }
})

/** What each game says about itself in its `data/about.ts`. The file, and each thing in it, is optional. */
export async function readAbout(sources: Sources, games: string[]): Promise<GameInfo[]> {
  const files = games.map(aboutFile).filter((file) => sources.has(file))
  const results = await evaluate(sources, files)
  return games.map((name) => {
    const file = aboutFile(name)
    const written = sources.has(file) ? results[files.indexOf(file)].ABOUT : {}
    if (!written) throw new BuildError({ file, message: 'it must export ABOUT, such as { title: "Acorns" }' })
    const { data, error } = ABOUT.safeParse(written)
    if (error)
      throw new BuildError(...error.issues.map((issue) => faultOf(file, sources.get(file)!.text, issue)))
    const title = data.title ?? name.replaceAll("-", " ").replace(/\b\w/g, (letter) => letter.toUpperCase())
    return { ...data, title, name } as GameInfo
  })
}

function faultOf(file: string, text: string, issue: z.core.$ZodIssue): Fault {
  const tree = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true)
  const key =
    issue.code === "unrecognized_keys"
      ? issue.keys[0]
      : issue.path.findLast((part) => typeof part === "string")
  const field = nodesIn(tree).find(
    (node) => ts.isObjectLiteralElement(node) && (node.name as ts.Identifier)?.text === key,
  )
  const line = tree.getLineAndCharacterOfPosition(field?.getStart() ?? 0).line + 1
  const joint =
    issue.code === "invalid_type" || issue.message.startsWith("Invalid") || issue.message.startsWith("Too")
      ? ": "
      : " "
  return { file, line, message: ["ABOUT", ...issue.path].join(".") + joint + issue.message }
}
