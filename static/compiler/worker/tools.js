// Clang's package fetches its own files, with the `fetch` that it finds as it loads. This module
// loads first, and answers with what the page has sent.

/** @type {Record<string, ArrayBuffer>} */
export const tools = {};

self.fetch = async (url) => {
  const name = String(url).replace(/.*\//, "");
  const bytes = tools[name];
  delete tools[name];
  return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
};
