export const ABOUT = {
  title: "Swarm",
  // In the order of `Mode` in rules.ts.
  modes: ["flat", "methods"],
  // The two modes then have the same hashes.
  scratch: "mode",
  scenes: [
    { name: "one flat loop", mode: "flat" },
    { name: "methods and array callbacks", mode: "methods" },
  ],
}
