import { configDefaults, defineConfig, mergeConfig } from "vitest/config"
import { privateState } from "./test/support/private-state"
import gameTests from "./tools/testing/vitest.js"

export default mergeConfig(
  gameTests,
  defineConfig({
    plugins: [privateState],
    test: {
      include: ["test/**/*.test.ts", "examples/*/test/*.test.ts"],
      // The released projects have tests of their own, which run in a copy.
      exclude: [...configDefaults.exclude, "test/released/*/*/**"],
      maxWorkers: "100%",
      // A test may have to compile the console first.
      testTimeout: 240_000,
      hookTimeout: 240_000,
    },
  }),
)
