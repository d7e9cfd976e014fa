#!/usr/bin/env bash
# Runs a WebAssembly program, which sees the current folder.
exec node --no-warnings --experimental-wasi-unstable-preview1 --input-type=module --eval '
import { readFileSync } from "node:fs";
import { WASI } from "node:wasi";
const wasi = new WASI({ version: "preview1", preopens: { ".": "." }, returnOnExit: true });
const imports = { wasi_snapshot_preview1: wasi.wasiImport };
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[1]), imports);
process.exitCode = wasi.start(instance);
' "$1"
