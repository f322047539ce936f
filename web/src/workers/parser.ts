// Parses a source for the engine, with the tree-sitter grammar that the command has.

import { Language, Parser } from "web-tree-sitter";

import type { Files, SyntaxNode, Service } from "../host/protocol.ts";
import { serve } from "./serve.ts";

export interface SourceParser extends Service {
  parse(text: string): SyntaxNode[];
}

let parser: Parser;

async function load(files: Files): Promise<void> {
  await Parser.init({ wasmBinary: await files["tree-sitter.wasm"].arrayBuffer() });
  parser = new Parser();
  parser.setLanguage(await Language.load(new Uint8Array(await files["grammar.wasm"].arrayBuffer())));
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
