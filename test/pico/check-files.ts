import { readPicoFiles } from "../../tools/pico/firmware"

/** Says what is missing once, and not in a stack trace forevery test. */
export function setup() {
  try {
    readPicoFiles()
  } catch (error) {
    console.error(`test:pico: ${error.message}`)
    process.exit(1)
  }
}
