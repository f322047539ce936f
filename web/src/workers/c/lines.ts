// Makes a program tell its lines, for a browser whose stacks do not.

/** LLVM's text, with a call of `kolo_line` before each instruction of `file` that can fault. */
export function tellingLines(code: string, file: string): string {
  const nodes = new Map([...code.matchAll(/^(!\d+) = (.*)/gm)].map(([, id, node]) => [id, node]));
  const follow = (node: string, field: string) => nodes.get(RegExp(`\\b${field}: (!\\d+)`).exec(node)?.[1] ?? "") ?? "";
  const instruction = /^ {2}(?:%\S+ = )?(?:call|load|store|[su]div|[su]rem) .*!dbg (!\d+)/gm;
  const told = code.replace(instruction, (whole, id: string) => {
    const place = nodes.get(id) ?? "";
    const line = /line: ([1-9]\d*)/.exec(place)?.[1];
    const isOurs = follow(follow(place, "scope"), "file").includes(`filename: "${file}"`);
    return line && isOurs ? `  call void @kolo_line(i32 ${line})\n${whole}` : whole;
  });
  return `${told}\ndeclare void @kolo_line(i32)\n`;
}
