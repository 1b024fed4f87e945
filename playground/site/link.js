// A state as the fragment of a link: a format number, then gzipped JSON in URL-safe Base64.

import { MOST_CHARACTERS } from "./limits.js";
import { FORMAT, isState } from "./state.js";

/** @import { State } from "./state.js" */

/**
 * @param {State} state
 * @returns {Promise<string | undefined>} Nothing if it is too long for `decode`.
 */
export async function encode(state) {
  const json = JSON.stringify(state);
  if (json.length > MOST_CHARACTERS) return undefined;
  const packed = new Blob([json]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#${FORMAT}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * @param {string} fragment
 * @returns {Promise<State | undefined>} Nothing if it is damaged, which gzip's checksum tells.
 */
export async function decode(fragment) {
  // A sentence may have left its punctuation at the end.
  const [, format, packed] = /^#([12])\.([\w-]+)(?:[^\w%-]|%[\dA-F]{2})*$/.exec(fragment) ?? [];
  if (!packed || packed.length > 4 * MOST_CHARACTERS) return undefined;
  try {
    const base64 = packed.replaceAll("-", "+").replaceAll("_", "/");
    const value = JSON.parse(await unpack(Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))));
    return isState(value) ? { ...value, format: Number(format) } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A short link can unpack to gigabytes, so this stops at the limit.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function unpack(bytes) {
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const reader = unpacked.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    text += piece.value;
    if (text.length > MOST_CHARACTERS) {
      await reader.cancel();
      throw new RangeError("too long");
    }
  }
  return text;
}
