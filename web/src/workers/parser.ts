// Parses a source for the engine, with the tree-sitter grammar that the command has.

import { Language, Parser } from "web-tree-sitter";

import type { Service, SyntaxNode } from "../host/protocol.ts";
import { bytesOf } from "./files.ts";
import { serve } from "./serve.ts";

export interface SourceParser extends Service {
  parse(text: string): SyntaxNode[];
}

let parser: Parser;

async function load(language: string): Promise<void> {
  const grammar = bytesOf(`tree-sitter-${language}.wasm`);
  await Parser.init({ wasmBinary: (await bytesOf("web-tree-sitter.wasm")).buffer });
  parser = new Parser();
  parser.setLanguage(await Language.load(await grammar));
}

function parse(text: string): SyntaxNode[] {
  const tree = parser.parse(text);
  if (!tree) return [];
  const [cursor, nodes] = [tree.walk(), new Array<SyntaxNode>()];
  for (let depth = 0; depth >= 0;) {
    const { nodeType, currentFieldName, nodeIsNamed, startIndex, endIndex } = cursor;
    nodes.push([nodeType, currentFieldName ?? "", nodeIsNamed, depth, startIndex, endIndex]);
    if (cursor.gotoFirstChild()) depth++;
    else while (!cursor.gotoNextSibling() && --depth >= 0) cursor.gotoParent();
  }
  cursor.delete();
  tree.delete();
  return nodes;
}

const service: SourceParser = { load, parse };
serve(service);
