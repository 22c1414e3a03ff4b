// Runs the wasm half of the benchmark. The module's path is the argument, and the request is on standard input.

import { randomFillSync } from "node:crypto";
import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";

const request = await buffer(process.stdin);
const bytes = (start, length) => Buffer.from(instance.exports.memory.buffer, start, length);
const host = {
  cpu_microseconds() {
    const { user, system } = process.cpuUsage();
    return user + system;
  },
  print: (start, length) => console.log(bytes(start, length).toString()),
  copy_request: (start) => request.copy(bytes(start, request.length)),
  fill_random: (start, length) => randomFillSync(bytes(start, length)),
};
const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), { host });
instance.exports.run(request.length);
