// The Class screen, until it too is one state and one function that draws it.

import { Html } from "../parts.tsx";
import { shell, tag } from "../shell.ts";
import { ClassScreen as Old } from "./class.ts";

const old = new Old();

export const openClass = (files: File[]) => old.open(files);
export const ClassScreen = () => <Html html={shell.class_screen(tag())} drawn={() => old.mount()} />;
