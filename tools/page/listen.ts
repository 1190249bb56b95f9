import { once } from "node:events"
import type { Server } from "node:http"
import type { AddressInfo } from "node:net"
import { UserError } from "../../sim/errors/user-error"
import { systemReason } from "../user-files"

export const LOOPBACK = "127.0.0.1"
const MAX_PORT = 65535
const PORTS_TO_TRY = 20

/** Listens on `first`, or on the next port that is free, and returns the port. 0 takes any. */
export async function listen(server: Server, first: number): Promise<number> {
  const last = Math.min(first + PORTS_TO_TRY - 1, MAX_PORT)
  for (let port = first; port <= last; port++) {
    try {
      await once(server.listen(port, LOOPBACK), "listening")
      return (server.address() as AddressInfo).port
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") continue
      throw new UserError(`cannot listen on port ${port}: ${systemReason(error)}; choose another with --port`)
    }
  }
  throw new UserError(`every port from ${first} to ${last} is in use; choose another with --port`)
}
