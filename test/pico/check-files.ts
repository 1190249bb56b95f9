import { readPicoFiles } from "../../tools/pico/firmware"

/** Says what is missing once, and not in a stack trace for every test. */
export function setup() {
  try {
    readPicoFiles()
  } catch (error) {
    console.error(`test:pico: ${error.message}`)
    process.exit(1)
  }
}
