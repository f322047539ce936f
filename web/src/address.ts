// The part of the address after `#`, which never goes to a server. It names a screen and may carry
// an input, but never code.

export const SCREENS = ["home", "problem", "wheel", "solution", "class", "command"] as const;
export type Screen = (typeof SCREENS)[number];

export interface Address {
  screen?: Screen;
  /** The part of the Problem screen. */
  part?: string;
  /** The input for the Wheel screen. */
  input?: string;
}

export function readAddress(): Address {
  const [name, query] = location.hash.slice(1).split(/\?(.*)/s);
  const screen = SCREENS.find((known) => known === name);
  const value = (of: Screen, key: string) => (screen === of ? new URLSearchParams(query).get(key) : null) ?? undefined;
  return { screen, part: value("problem", "part"), input: value("wheel", "input")?.replace(/\r\n?/g, "\n") };
}

/** `v` is the version of this format. A later one must go on reading these. */
export function linkTo(input: string): string {
  return `#wheel?${new URLSearchParams({ v: "1", input }).toString()}`;
}
