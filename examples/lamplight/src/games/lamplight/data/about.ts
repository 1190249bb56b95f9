// The scene's kind tells `bench` that most frames scroll, and so are sent whole.
export const ABOUT = { scenes: [{ name: "play", mode: "classic", kind: "full-screen" }] }
