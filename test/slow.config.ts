// `npm run test:slow`: the tests that drive a browser, or build many images.
import { defineConfig } from "vitest/config"
import base from "../vitest.config"

export const SLOW = [
  "test/{page/browser,released,soak,hardware,balance}/**/*.test.ts",
  "test/art/console.test.ts",
  "test/docs/{examples,writing-a-game}.test.ts",
  "test/engine/{heap,tiles}.test.ts",
  "test/games/every-game.test.ts",
  "test/shell/saves.test.ts",
  "test/tools/bench/{latency,measure,worst-stretch}.test.ts",
  "test/tools/build/{program,optimise/console}.test.ts",
  "test/tools/{cli/failures,cli/flash,flash/flash-esp32}.test.ts",
]

export default defineConfig({ ...base, test: { ...base.test, include: SLOW } })
