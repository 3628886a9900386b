export function fromBase64(digits: string): Uint8Array<ArrayBuffer> {
  const binary = atob(digits);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export async function toBase64(blob: Blob): Promise<string> {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  let binary = "";
  for (let i = 0; i < bytes.length; i += 8192) binary += String.fromCharCode(...bytes.subarray(i, i + 8192));
  return btoa(binary);
}

export function blobOfUri(uri: string): Blob {
  return new Blob([fromBase64(uri.slice(uri.indexOf(",") + 1))], { type: uri.slice(5, uri.indexOf(";")) });
}

export async function pack(text: string): Promise<string> {
  return toBase64(await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"))).blob());
}

export function unpack(digits: string): Response {
  return new Response(new Blob([fromBase64(digits)]).stream().pipeThrough(new DecompressionStream("gzip")));
}

export function download(name: string, blob: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A picture drawn anew, with its longer side as `side` says. It is upright, however the camera was held. */
export async function redrawn(picture: Blob, type: string, side: (longer: number) => number): Promise<Blob> {
  const image = new Image();
  image.src = `data:${picture.type};base64,${await toBase64(picture)}`;
  await image.decode();
  const longer = Math.max(image.width, image.height);
  const scale = side(longer) / longer;
  const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  const pen = canvas.getContext("2d")!;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type, quality: 0.85 });
}
