// Unpacks the wasm, which is shipped as LZMA: for wasm that is a sixth smaller than gzip, and no
// browser reads it. This is 0.8 KB gzipped; the smallest library found was 3, and slower.
// It reads only what scripts/wasm.js writes: a stated size, and the usual lc = 3, lp = 0, pb = 2.

// biome-ignore-all lint/style/noNonNullAssertion: every index is in range, and this runs a million times

/** Where each table of probabilities starts. They have more room than they need. */
const IS_MATCH = 0;
const IS_REPEAT = 64;
const IS_LONG = 128;
const WHICH_REPEAT = 192;
const SLOT = 256;
const ALIGN = 512;
const NEAR = 576;
const LENGTH = 1024;
const REPEAT_LENGTH = 2048;
const LITERAL = 3072;

export function unpack(base64: string): Uint8Array {
  const text = atob(base64);
  const packed = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const header = new DataView(packed.buffer);
  const out = new Uint8Array(header.getUint32(5, true));
  const odds = new Uint16Array(LITERAL + 8 * 0x300).fill(1024);
  /** The range coder's range and code. In variables, numbers this large would be boxed. */
  const coder = Uint32Array.of(-1, header.getUint32(14));
  let read = 18;

  /** The next bit, by the probability at `index`; with none, by even odds. */
  const bit = (index = -1): number => {
    if (coder[0]! < 1 << 24) {
      coder[0]! <<= 8;
      coder[1] = (coder[1]! << 8) | packed[read++]!;
    }
    const bound = index < 0 ? coder[0]! >>> 1 : (coder[0]! >>> 11) * odds[index]!;
    const isOne = coder[1]! >= bound;
    coder[0] = isOne && index >= 0 ? coder[0]! - bound : bound;
    if (isOne) coder[1]! -= bound;
    if (index >= 0) odds[index]! += isOne ? -(odds[index]! >> 5) : (2048 - odds[index]!) >> 5;
    return +isOne;
  };
  /** A number of some bits, from a tree of probabilities, with its highest bit first or its lowest. */
  const tree = (table: number, bits: number, lowestFirst = false): number => {
    let node = 1;
    let reversed = 0;
    for (let place = 0; place < bits; place++) {
      node = 2 * node + bit(table + node);
      reversed |= (node & 1) << place;
    }
    return lowestFirst ? reversed : node - (1 << bits);
  };
  const length = (table: number, phase: number): number => {
    if (!bit(table)) return 2 + tree(table + 8 + 8 * phase, 3);
    return bit(table + 1) ? 18 + tree(table + 128, 8) : 10 + tree(table + 48 + 8 * phase, 3);
  };
  const distance = (length: number): number => {
    const slot = tree(SLOT + 64 * Math.min(3, length - 2), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let far = (2 | (slot & 1)) << bits;
    if (slot < 14) return far + tree(NEAR + far - slot, bits, true);
    for (let place = bits - 1; place >= 4; place--) far += bit() << place;
    return far + tree(ALIGN, 4, true);
  };

  const recent = new Int32Array(4);
  const remember = (distance: number, instead: number) => {
    for (let place = instead; place > 0; place--) recent[place] = recent[place - 1]!;
    recent[0] = distance;
  };
  for (let at = 0, state = 0; at < out.length; ) {
    const phase = at & 3;
    if (!bit(IS_MATCH + 4 * state + phase)) {
      const table = LITERAL + 0x300 * (at && out[at - 1]! >> 5);
      // After a match, the byte that would have gone on with it is a hint, until a bit differs.
      let hinted = state >= 7;
      let hint = hinted ? out[at - recent[0]! - 1]! : 0;
      let byte = 1;
      for (; byte < 256; hint <<= 1) {
        byte = 2 * byte + bit(table + byte + (hinted ? 256 + 2 * (hint & 128) : 0));
        hinted &&= (byte & 1) === ((hint >> 7) & 1);
      }
      out[at++] = byte;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let left: number;
    if (bit(IS_REPEAT + state)) {
      let which = 0;
      while (which < 3 && bit(WHICH_REPEAT + 16 * which + state)) which++;
      remember(recent[which]!, which);
      left = which || bit(IS_LONG + 4 * state + phase) ? length(REPEAT_LENGTH, phase) : 1;
      state = state >= 7 ? 11 : left > 1 ? 8 : 9;
    } else {
      left = length(LENGTH, phase);
      remember(distance(left), 3);
      state = state < 7 ? 7 : 10;
    }
    for (; left--; at++) out[at] = out[at - recent[0]! - 1]!;
  }
  return out;
}
