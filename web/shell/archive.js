// Reads the zip that pygbag makes. The browser inflates it while the runtime is still on its way.
import { unpack } from "./lzma.js";

const END_RECORD = 22; // bytes, given that pygbag writes no comment
const ROOT = "assets/";

/** Each file's bytes, by its path in the project. */
async function unzip(buffer) {
  const view = new DataView(buffer);
  const short = (at) => view.getUint16(at, true);
  const long = (at) => view.getUint32(at, true);
  const end = buffer.byteLength - END_RECORD;
  if (long(end) !== 0x06054b50) throw new Error("not a whole zip");
  const files = [];
  let entry = long(end + 16);
  for (let left = short(end + 10); left > 0; left--) {
    const name = new TextDecoder().decode(new Uint8Array(buffer, entry + 46, short(entry + 28)));
    const header = long(entry + 42);
    const start = header + 30 + short(header + 26) + short(header + 28);
    const inflated = inflate(new Uint8Array(buffer, start, long(entry + 20)), long(entry + 16), long(entry + 24));
    files.push(inflated.then((bytes) => [name.slice(ROOT.length), bytes]));
    entry += 46 + short(entry + 28) + short(entry + 30) + short(entry + 32);
  }
  return new Map(await Promise.all(files));
}

/** Wrapped in a gzip header so that DecompressionStream verifies its CRC. */
async function inflate(deflated, checksum, size) {
  const stream = new DecompressionStream("gzip");
  const writer = stream.writable.getWriter();
  const ignore = () => {}; // the reading end reports a failure
  for (const piece of [Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 255), deflated, Uint32Array.of(checksum, size)]) {
    writer.write(piece).catch(ignore);
  }
  writer.close().catch(ignore);
  const reader = stream.readable.getReader();
  const bytes = new Uint8Array(size);
  for (let filled = 0; ; ) {
    const { done, value } = await reader.read();
    if (done) return bytes;
    bytes.set(value, filled);
    filled += value.length;
  }
}

export function* records(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const decoder = new TextDecoder();
  for (let at = 0; at < bytes.length; ) {
    const start = bytes.indexOf(0, at + 5) + 1;
    const name = decoder.decode(bytes.subarray(at + 5, start - 1));
    at = start + view.getUint32(at, true);
    yield [name, bytes.subarray(start, at)];
  }
}

/**
 * A preview's archive holds sources and assets. A release's holds bytecode and assets, each packed solid.
 * A snapshot has the bytecode already, so that is unpacked now only if `wantsModules`, or else when it is asked for.
 */
export async function openArchive(buffer, wantsModules) {
  const files = await unzip(buffer);
  const take = (name) => {
    const packed = files.get(name);
    let unpacked;
    files.delete(name);
    return () => (unpacked ??= packed ? unpack(packed) : new Uint8Array());
  };
  const [modules, assets] = [take("game.lzma"), take("assets.lzma")];
  if (wantsModules) modules();
  return { modules, files: [...files, ...records(assets())] };
}
