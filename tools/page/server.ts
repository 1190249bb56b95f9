import { createServer as createHttpServer } from "node:http"
import { join } from "node:path"
import { createServer, mergeConfig, type InlineConfig } from "vite"
import { loadBoard } from "../boards/load"
import { PACKAGE_ROOT } from "../paths"
import { BoardChoice } from "./catalogue"
import { Compiler } from "./compiler"
import { listen, LOOPBACK } from "./listen"
import { liveConsole } from "./live-console"
import { GIF_LIBRARY, viteConfig } from "./vite-config"

export interface PageServer {
  url: string
  port: number
  close(): Promise<void>
}

/** Serves the page to this machine alone. `board` is a name or a maker's file. */
export async function servePage(wantedPort: number, board?: string): Promise<PageServer> {
  if (board !== undefined) loadBoard(board)
  const boards = new BoardChoice(board)
  const { defaultBoard } = boards.catalogue()
  const compiler = new Compiler()
  const http = createHttpServer()
  const vite = await createServer(
    mergeConfig(viteConfig(), {
      appType: "mpa",
      plugins: [liveConsole(boards, compiler)],
      server: {
        middlewareMode: true,
        hmr: { server: http },
        cors: false,
        fs: { allow: [join(PACKAGE_ROOT, "sim"), join(PACKAGE_ROOT, "src"), GIF_LIBRARY] },
      },
    } satisfies InlineConfig),
  )
  const close = async (): Promise<void> => {
    compiler.stop()
    await vite.close()
    http.close().closeAllConnections()
  }
  try {
    const port = await listen(http.on("request", vite.middlewares), wantedPort)
    // Compiles while the browser starts.
    void compiler.build(boards.source(defaultBoard))
    return { url: `http://${LOOPBACK}:${port}/`, port, close }
  } catch (error) {
    await close()
    throw error
  }
}
