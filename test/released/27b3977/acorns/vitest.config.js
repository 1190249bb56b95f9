export { default } from "pocket-arcade/tools/testing/vitest.js"
