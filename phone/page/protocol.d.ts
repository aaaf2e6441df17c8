// What the page and the game say to each other. `src/phones/protocol.rs` is the game's side.

export type Gesture = "tap" | "left" | "right" | "up";

/** A box on the screen. */
export interface Part {
  class: string;
  text?: string;
  label?: string;
  art?: string;
  colours?: [fill: string, ink: string];
  on?: Partial<Record<Gesture, number>>;
  holds?: string[];
  children?: Part[];
}

export interface Show {
  pass: string;
  language: string;
  lost: string;
  root: Part;
}

export interface Reply {
  show?: Show;
  farewell?: string;
}

export type Request =
  | { hello: { languages: string[]; earlier_pass: string | null } }
  | { hold: string[] }
  | { choose: number }
  | { name: string };
