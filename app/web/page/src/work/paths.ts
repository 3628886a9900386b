export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const stemOf = (path: string): string => baseName(path).replace(/\.[^.]*$/, "");

/** How the file `from` names the file `to`. */
export function relativePath(from: string, to: string): string {
  const folders = from.split("/").slice(0, -1);
  const parts = to.split("/");
  while (folders.length > 0 && folders[0] === parts[0]) {
    folders.shift();
    parts.shift();
  }
  return [...folders.map(() => ".."), ...parts].join("/");
}

/** The file that `from` means by `named`. */
export function resolvedPath(from: string, named: string): string {
  const parts = from.split("/").slice(0, -1);
  for (const part of named.split(/[/\\]/)) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}

/** A file's name for a title, which any system accepts. */
export function stemFor(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["file"];
  return words.join("-").slice(0, 60);
}

/** Whether YAML has `path` as a whole value, outside comments. */
export function namesFile(text: string, path: string): boolean {
  const literal = path.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&").replaceAll("/", "[/\\\\]");
  return new RegExp(`(: |- |[,[])\\s*["']?(\\./)?${literal}["']?\\s*([,\\]}]|$)`, "m").test(
    text.replace(/(^|\s)#.*/gm, ""),
  );
}
