import { type ChildProcess, fork } from "node:child_process"
import { fileURLToPath } from "node:url"
import { toJson } from "../../sim/page/delivery"

const PROCESS_FILE = fileURLToPath(new URL("compiler-process.js", import.meta.url))

interface Job {
  board: string
  done(json: string): void
}

/**
 * Compiles in another process, so that the server goes on answering. The process is kept, because its later
 * compiles are faster.
 */
export class Compiler {
  private process?: ChildProcess
  /** The queue. Its first job is in progress. */
  private jobs: Job[] = []
  private builds = new Map<string, Promise<string>>()

  /** A `Build` or a `Failure`, as JSON. */
  build(board: string): Promise<string> {
    let build = this.builds.get(board)
    if (!build) {
      build = new Promise((done) => this.jobs.push({ board, done }))
      this.builds.set(board, build)
      if (this.jobs.length === 1) this.startJob()
    }
    return build
  }

  /** The sources have changed. A compile under way is given up, which also ends one that would never finish. */
  forget(): void {
    this.builds.clear()
    if (this.jobs.length) this.stop("the source changed while it was being compiled")
  }

  stop(failure = "the server has stopped"): void {
    this.process?.removeAllListeners("exit").removeAllListeners("message").kill()
    this.process = undefined
    this.builds.clear()
    for (const job of this.jobs.splice(0)) job.done(toJson({ failure }))
  }

  private startJob(): void {
    this.process ??= fork(PROCESS_FILE, { execArgv: [] })
      .on("message", (json: string) => {
        this.jobs.shift()!.done(json)
        if (this.jobs.length) this.startJob()
      })
      .on("error", (error) => this.stop(`the compiler failed: ${error.message}`))
      .on("exit", (code, signal) => this.stop(`the compiler stopped (${signal ?? `exit code ${code}`})`))
    this.process.send(this.jobs[0].board)
  }
}
