// The generated bindings without their default export, which would fetch the wasm and is never called.

export * from "../generated/core.js";
