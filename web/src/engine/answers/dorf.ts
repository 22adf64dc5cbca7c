// biome-ignore-all format: `./dev sign` writes this file from the engine's declarations.

export interface Answers {
}
