"""The emitter of WebAssembly, which wasmtime turns into machine code and runs in a sandbox."""
