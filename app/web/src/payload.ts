/** What Publish has put into the page under that name, if anything. */
export function embedded(name: string): Uint8Array<ArrayBuffer> | undefined {
  const text = document.getElementById(`data-${name}`)?.textContent;
  if (!text) return undefined;
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; ++index) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export function blobOf(name: string): Blob {
  return new Blob([embedded(name) ?? ""]);
}

export function inflated(name: string): Response {
  return new Response(blobOf(name).stream().pipeThrough(new DecompressionStream("deflate")));
}

export interface Manifest {
  title: string;
  /** Under which the browser keeps progress. */
  identity: string;
  testing: boolean;
  /** That of the first level in the designer's pack. */
  firstNumber: number;
  art: { columns: number; rows: number; levels: { ground: number; decals: number[] }[] };
}
