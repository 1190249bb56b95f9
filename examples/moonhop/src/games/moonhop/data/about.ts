// The scene's kind tells `bench` that nearly every frame scrolls, and so is sent whole.
export const ABOUT = { scenes: [{ name: "play", mode: "classic", kind: "full-screen" }] }
