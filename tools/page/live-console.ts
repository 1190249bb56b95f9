// The Vite plug-in that serves the compiled console, and tells the page when its source changes.
import { join, resolve, sep } from "node:path"
import type { Connect, Plugin } from "vite"
import { buildFile, CATALOGUE_FILE, CHANGE_EVENT, toJson, VM_FILE } from "../../sim/page/delivery"
import { UserError } from "../../sim/errors/user-error"
import { isSourceFile } from "../build/read/sources"
import { simulatorVm } from "../build/toolchain/simulator-vm"
import { projectRoots } from "../manifest"
import type { BoardChoice } from "./catalogue"
import type { Compiler } from "./compiler"

/** An editor's one save can be several writes. */
const SETTLE_MS = 80

export function liveConsole(boards: BoardChoice, compiler: Compiler): Plugin {
  const watched = projectRoots().flatMap((root) =>
    ["src", "boards", "devs.json"].map((name) => join(root, name)),
  )
  const ownFile = boards.ownFile && resolve(boards.ownFile)
  const isSource = (file: string): boolean =>
    file === ownFile ||
    (isSourceFile(file) && watched.some((path) => file === path || file.startsWith(path + sep)))

  async function content(file: string): Promise<string | Uint8Array | undefined> {
    if (file === VM_FILE) return simulatorVm()
    try {
      const catalogue = boards.catalogue()
      if (file === CATALOGUE_FILE) return toJson(catalogue)
      const board = catalogue.boards.find(({ id }) => encodeURI(buildFile(id)) === file)
      return board && (await compiler.build(boards.source(board.id)))
    } catch (error) {
      if (error instanceof UserError) return toJson({ failure: error.message })
      throw error
    }
  }

  const serve: Connect.NextHandleFunction = (request, response, next) => {
    const file = request.url!.slice(1)
    if (!file.startsWith("console/")) return next()
    content(file).then((body) => {
      if (!body) return next()
      response.setHeader("Content-Type", file === VM_FILE ? "application/wasm" : "application/json")
      response.end(body)
    }, next)
  }

  return {
    name: "live-console",
    configureServer(server) {
      let settling: NodeJS.Timeout | undefined
      server.watcher.add(ownFile ? [...watched, ownFile] : watched).on("all", (_, file) => {
        if (!isSource(resolve(file))) return
        clearTimeout(settling)
        settling = setTimeout(() => {
          compiler.forget()
          server.ws.send(CHANGE_EVENT)
        }, SETTLE_MS)
      })
      // After Vite's own middleware, which turns away requests made under another site's name.
      return () => void server.middlewares.use(serve)
    },
    // The page imports a few constants from src, and loading it afresh for them would lose the game.
    handleHotUpdate: ({ file }) => (isSource(resolve(file)) ? [] : undefined),
  }
}
