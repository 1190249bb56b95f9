import { defineConfig, mergeConfig } from "vitest/config"
import gameTests from "./tools/testing/vitest.js"

export default mergeConfig(
  gameTests,
  defineConfig({
    test: {
      include: ["test/**/*.test.ts", "examples/*/test/*.test.ts"],
      // A test may have to compile the console first.
      testTimeout: 240_000,
      hookTimeout: 240_000,
    },
  }),
)
