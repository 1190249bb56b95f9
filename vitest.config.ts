import { defineConfig } from "vitest/config"
import { privateState } from "./test/support/private-state"

export default defineConfig({
  plugins: [privateState],
  // Device code under test sees the variants that the default board gets.
  resolve: {
    extensions: [".colour.ts", ".eight.ts", ".ts", ".js", ".mjs", ".json"],
    alias: [{ find: /^@devicescript\/(core|graphics)$/, replacement: "/test/support/device-libraries.ts" }],
  },
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/device-globals.ts"],
    // A test may have to compile the console first.
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
})
