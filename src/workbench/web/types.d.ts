// What the server sends. It is here for the type checker.

interface Message { severity?: string; problem: string; mend: string; place?: string | null; range?: [number, number] | null }
interface VariantFile { name: string; text: string; base: string | null }
interface Opened { document: VariantFile; unedited: string | null; hasChangedOnDisk?: boolean }
interface Folder {
  path: string;
  first: { builtIn?: string; variant?: string; game?: string } | null;
  builtIn: { name: string; description: string; isYardstick: boolean }[];
  variants: string[];
  drafts: string[];
  games: string[];
  claims: string[];
}

interface Menus { events: string[]; conditions: string[]; effects: string[]; words: Record<string, string[]>; rules: string[] }
interface Question { name: string; question: string | null; options: { name: string; meaning: string | null }[] }
interface Rules { name: string; description: string; caveat: string | null; boards: string; leaflet: string; throws: string; menus: Menus }
interface Checked { messages: Message[]; questions?: Question[]; rules?: Rules }

interface Progress { words: string; share: number }
interface Piece { side: string; kind: string; zone: string }
interface Scene { shapes: string; pieces: Piece[]; counters: Record<string, Record<string, number> | undefined> }
interface Step { turn: number; player: string; text: string; throw: { faces: string[]; scores: number[]; again: boolean } | null; rules: string[]; scene: Scene | null }
/** `from` and `to` are places on the board, or null for off it. */
interface Offer { words: string; action: string; from: number | null; to: number | null }
interface GameFile { name: string; base: string }
interface View {
  /** Null if it could not be saved, and missing if it was not to be. */
  file?: GameFile | null;
  saved: string;
  title: string;
  grounds: string;
  result: string | null;
  canUndo: boolean; scoresLeft: number[];
  seats: { side: string; who: string; isHuman: boolean }[];
  mover: string;
  offers: Offer[];
  board: string;
  places: { name: string; x: number; y: number }[];
  radius: number;
  meanings: [string, string][];
  hasSticks: boolean;
  perGroup: number;
  lots: number;
  start: Scene;
  steps: Step[];
}
/** Something to click: a piece that can move, or where the chosen one can go. */
interface Target { place: number | null; role: "source" | "source is-chosen" | "source is-hinted" | "destination"; click: () => void }

interface Job { command: string; folder: string; isRunning: boolean; isCancelled: boolean; progress: Progress | null; remarks: string; summary: string; exit: number | null }
interface Run { folder: string; command: string; files: string[]; cases: number; games: number; isComplete: boolean }
