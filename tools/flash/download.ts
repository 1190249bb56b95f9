import { EnvHttpProxyAgent, fetch } from "undici"
import { UserError } from "../../sim/errors/user-error"
import { kilobytes } from "./target"
import type { Terminal } from "./terminal"

const SILENCE_LIMIT_MS = 30_000
const PROXY_VARIABLES = ["https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY"]

/** Downloads a firmware, through the proxy that the environment names, if any. */
export async function download(url: string, terminal: Terminal): Promise<Uint8Array> {
  const dispatcher = proxyAgent(url)
  const abort = new AbortController()
  const watchdog = setTimeout(() => abort.abort(new Error("timed out")), SILENCE_LIMIT_MS)
  try {
    const response = await fetch(url, { dispatcher, signal: abort.signal }).catch((error: Error) => {
      const reason = rootCause(error)
      throw downloadError(`cannot reach the firmware's server (${reason})`, networkRemedy(reason), url)
    })
    if (!response.ok || !response.body) {
      await response.body?.cancel()
      throw downloadError(`the firmware's server answered ${response.status}`, "Try again later", url)
    }
    const chunks: Uint8Array[] = []
    let received = 0
    try {
      for await (const chunk of response.body) {
        watchdog.refresh()
        chunks.push(chunk)
        received += chunk.length
        terminal.progress(kilobytes(received))
      }
    } catch {
      throw downloadError(`the download was cut off after ${kilobytes(received)}`, "Try again", url)
    }
    return Buffer.concat(chunks)
  } finally {
    clearTimeout(watchdog)
    terminal.progress("")
    await dispatcher.destroy()
  }
}

export function downloadError(cause: string, remedy: string, url: string): UserError {
  return new UserError(`${cause}. ${remedy}, or fetch ${url} some other way and pass it as --firmware FILE.`)
}

/** Only their names are ever shown, since a proxy's address can hold a password. */
const proxyVariables = (): string => PROXY_VARIABLES.filter((name) => process.env[name]).join(" or ")

function proxyAgent(url: string): EnvHttpProxyAgent {
  try {
    return new EnvHttpProxyAgent()
  } catch {
    throw downloadError(`${proxyVariables()} is not a proxy's address`, "Write it as http://HOST:PORT", url)
  }
}

function rootCause(error: NodeJS.ErrnoException): string {
  if (error.cause instanceof Error) return rootCause(error.cause)
  return typeof error.code === "string" && !error.code.startsWith("UND_") ? error.code : error.message
}

function networkRemedy(reason: string): string {
  if (/CERT|SIGNATURE/.test(reason))
    return "If a proxy inspects HTTPS, set NODE_EXTRA_CA_CERTS to its certificate's file"
  return proxyVariables()
    ? `Check the network and the proxy in ${proxyVariables()}`
    : "Check the network; behind a proxy, set HTTPS_PROXY to its address"
}
