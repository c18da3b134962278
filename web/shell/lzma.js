// Decodes what web/packing.py writes. It is a quarter smaller than gzip, and browsers unpack nothing better.
// The names are those of the LZMA specification; lc is 3, and lp and pb are 0.
const SIGNATURE = [3, 0, 0, 128, 0];
const HEADER = 13;
const LONGEST_SYMBOL = 32; // bytes of input
const PIECE = 12_000; // bytes of input between pauses, which take about a millisecond

// Where each table of probabilities starts.
const [IS_MATCH, IS_REP, IS_REP_G0, IS_REP_G1, IS_REP_G2, IS_REP0_LONG] = [0, 12, 24, 36, 48, 60];
const [ALIGN, POS_SLOT, POS_SPECIAL, LENGTH, REP_LENGTH, LITERAL] = [72, 88, 344, 472, 746, 1020];
// The range coder lives in a typed array, where numbers over 2^31 are not boxed.
const [RANGE, CODE, AT] = [0, 1, 2];

const isPacked = (bytes) => SIGNATURE.every((byte, index) => bytes[index] === byte);

class Decoder {
  coder = new Int32Array(3);
  odds = new Uint16Array(LITERAL + 0x300 * 8).fill(1024);
  reps = new Int32Array(4);
  input = new Uint8Array();
  output = null;
  filled = 0;
  state = 0;
  isDone = false;

  bit(index) {
    const { coder, odds } = this;
    const chance = odds[index];
    const bound = Math.imul(coder[RANGE] >>> 11, chance);
    let bit = 0;
    if (coder[CODE] >>> 0 < bound >>> 0) {
      coder[RANGE] = bound;
      odds[index] = chance + ((2048 - chance) >> 5);
    } else {
      coder[RANGE] -= bound;
      coder[CODE] -= bound;
      odds[index] = chance - (chance >> 5);
      bit = 1;
    }
    if (coder[RANGE] >>> 24 === 0) this.shift();
    return bit;
  }

  shift() {
    const { coder } = this;
    coder[RANGE] <<= 8;
    coder[CODE] = (coder[CODE] << 8) | this.input[coder[AT]++];
  }

  directBits(count) {
    const { coder } = this;
    let value = 0;
    while (count--) {
      coder[RANGE] >>>= 1;
      const bit = coder[CODE] >>> 0 >= coder[RANGE] ? 1 : 0;
      coder[CODE] -= coder[RANGE] & -bit;
      value = (value << 1) | bit;
      if (coder[RANGE] >>> 24 === 0) this.shift();
    }
    return value;
  }

  tree(table, depth) {
    let node = 1;
    while (node < 1 << depth) node = (node << 1) | this.bit(table + node);
    return node - (1 << depth);
  }

  reverseTree(table, depth) {
    let value = 0;
    for (let place = 0, node = 1; place < depth; place++) {
      const bit = this.bit(table + node);
      node = (node << 1) | bit;
      value |= bit << place;
    }
    return value;
  }

  literal() {
    const { output, filled, state } = this;
    const table = LITERAL + 0x300 * (filled ? output[filled - 1] >> 5 : 0);
    let expected = state < 7 ? 0 : output[filled - this.reps[0] - 1];
    let agrees = state < 7 ? 0 : 0x100;
    let node = 1;
    while (node < 0x100) {
      expected <<= 1;
      const guess = expected & agrees;
      const bit = this.bit(table + agrees + guess + node);
      node = (node << 1) | bit;
      agrees &= bit ? guess : ~guess;
    }
    output[this.filled++] = node;
    this.state = state < 4 ? 0 : state < 10 ? state - 3 : state - 6;
  }

  length(table) {
    if (!this.bit(table)) return 2 + this.tree(table + 2, 3);
    return this.bit(table + 1) ? 18 + this.tree(table + 18, 8) : 10 + this.tree(table + 10, 3);
  }

  distance(length) {
    const slot = this.tree(POS_SLOT + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + this.reverseTree(POS_SPECIAL + base - slot, bits);
    return (base + (this.directBits(bits - 4) << 4) + this.reverseTree(ALIGN, 4)) | 0;
  }

  /** Puts a match's distance first among the recent ones, and returns its length. */
  match() {
    const { reps, state } = this;
    let from = 3;
    let length, distance;
    if (!this.bit(IS_REP + state)) {
      length = this.length(LENGTH);
      distance = this.distance(length);
      this.state = state < 7 ? 7 : 10;
    } else {
      from = !this.bit(IS_REP_G0 + state) ? 0 : !this.bit(IS_REP_G1 + state) ? 1 : 2 + this.bit(IS_REP_G2 + state);
      const isShort = from === 0 && !this.bit(IS_REP0_LONG + state);
      length = isShort ? 1 : this.length(REP_LENGTH);
      distance = reps[from];
      this.state = state >= 7 ? 11 : isShort ? 9 : 8;
    }
    for (; from > 0; from--) reps[from] = reps[from - 1];
    reps[0] = distance;
    return length;
  }

  copy(length) {
    const { output } = this;
    let { filled } = this;
    const back = this.reps[0] + 1;
    if (back === 0 && filled === output.length) return void (this.isDone = true); // the end marker
    if (back <= 0 || back > filled || filled + length > output.length) throw new Error("damaged LZMA");
    for (const end = filled + length; filled < end; filled++) output[filled] = output[filled - back];
    this.filled = filled;
  }

  /** Takes more input, and returns as much more output as it can. */
  feed(chunk, isLast) {
    const rest = this.input.subarray(this.coder[AT]);
    const input = (this.input = new Uint8Array(rest.length + chunk.length));
    input.set(rest);
    input.set(chunk, rest.length);
    this.coder[AT] = 0;
    if (!this.output) {
      if (input.length < HEADER + 5 && !isLast) return new Uint8Array();
      const view = new DataView(input.buffer);
      this.output = new Uint8Array(view.getUint32(SIGNATURE.length, true));
      this.coder.set([-1, view.getInt32(HEADER + 1), HEADER + 5]);
    }
    const start = this.filled;
    const safe = input.length - (isLast ? 0 : LONGEST_SYMBOL);
    while (!this.isDone && this.coder[AT] <= safe) {
      if (this.bit(IS_MATCH + this.state)) this.copy(this.match());
      else this.literal();
    }
    if (isLast && !this.isDone) throw new Error("LZMA cut short");
    return this.output.subarray(start, this.filled);
  }
}

export const unpack = (bytes) => new Decoder().feed(bytes, true);

/** Unpacks bytes as they come, unless a cache or a host has done so already. Only the bytes can tell. */
export function unpacking(pause = null) {
  const decoder = new Decoder();
  let head = new Uint8Array();
  let convert = null;
  let isLzma = false;
  return new TransformStream({
    async transform(chunk, stream) {
      if (!convert) {
        if (head.length) chunk = Uint8Array.from([...head, ...chunk]);
        if (chunk.length < SIGNATURE.length) return void (head = chunk);
        isLzma = isPacked(chunk);
        convert = isLzma ? (bytes, isLast) => decoder.feed(bytes, isLast) : (bytes) => bytes;
      }
      const stride = pause && isLzma ? PIECE : chunk.length;
      for (let at = 0; at < chunk.length; at += stride) {
        if (isLzma) await pause?.();
        const bytes = convert(chunk.subarray(at, at + stride), false);
        if (bytes.length) stream.enqueue(bytes);
      }
    },
    flush(stream) {
      const bytes = convert(new Uint8Array(), true);
      if (bytes.length) stream.enqueue(bytes);
    },
  });
}
