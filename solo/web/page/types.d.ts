// What the page reads of the engine's structs. A test holds these fields to those of the same names in Python.

interface Manifest { name: string; title: string; author: string; version: string; licence: string; credit: string[] }
interface Summary { place: string; party: string[]; finished: boolean }
interface Suggestion { word: string; replaces: number; note: string }
interface Block { spans: [style: string, text: string][]; fixed: boolean; indent: number; hang: number; beside: boolean }
interface Tile { terrain: string; name?: string }
interface Feature { kind: string; id: string; name: string; at: string | null }
interface ClockView { name: string; filled: number; size: number; threat: string }
interface Resources { luck: number | null; mana: number; max_mana: number; items: Record<string, number> }
interface Reach { squares: string[] }
interface Turn { heroes: string[] }
interface ExitView { direction: string; name: string; barrier: string }
interface ChoiceView { number: number; line: string; group: string }
interface SceneView { title: string; exits: ExitView[]; choices: ChoiceView[] }
interface QuestionView { prompt: string; answers: Move[]; squares: string[]; free: boolean }
interface Move {
  line: string; label: string; verb: string; actor: string | null; target: string | null;
  chance: number | null; damage: number | null; odds: string; cost: string; risk: string; suggested: boolean;
}
interface CreatureView {
  id: string; name: string; label: string; side: string; life: string; morale: string; health: string; notes: string[];
  hp: number | null; max_hp: number | null; resources: Resources | null; present: boolean; at: string | null;
  size: number; facing: string | null; actions_left: string[] | null; reach: Reach | null; bands: Record<string, string>;
}
interface View {
  mode: string; round: number; turn: Turn; goal: string; map: string[]; legend: Record<string, Tile>;
  creatures: Record<string, CreatureView>; features: Feature[]; clocks: ClockView[]; party: string[]; coins: number;
  scene: SceneView | null; question: QuestionView | null; moves: Move[];
}

// The page's own.

type Settings = { about: Manifest; python: string; bytes: number };
type Told = { typed: string; text: Block[] };
/** `slot` is the stored game, and `trouble` says what went amiss in storing it. */
type Answer = {
  ok: boolean; text: Block[]; view: View; folder: string; summary: Summary; can_undo: boolean;
  earlier?: Told[]; slot?: string; trouble?: "" | "refused" | "copied";
};
type Slot = { id: string; name: string; revision: number; savedAt: number; summary: Summary };
type Files = Map<string, Uint8Array>;
/** What the player has picked: a hero to move, and a creature's id or a square to act on. */
type Picked = { hero: string; target: string; more: boolean };
type Controls = { send(line: string): void; pick(target: string): void; change(picked: Partial<Picked>): void; begin(): void };

/** Each request to the worker, with what it gives back. */
type Requests = {
  boot(settings: Settings): null;
  begin(flags: { seed?: number; rules?: string }): Answer;
  resume(which: { id: string }): Answer;
  send(command: { line: string }): Answer;
  suggest(partial: { typed: string }): { suggestions: Suggestion[] };
  describe(screen: { in_words: boolean; width: number }): null;
  slots(none: null): Slot[];
  forget(which: { id: string }): null;
  upload(file: { called: string; data: Uint8Array }): Answer;
  download(none: null): Uint8Array<ArrayBuffer>;
};

/** The part of Emscripten's file system that the worker uses. */
type MemoryFiles = {
  mkdirTree(path: string): void; readdir(path: string): string[]; readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, data: Uint8Array): void; utime(path: string, atime: number, mtime: number): void;
  stat(path: string): { ino: number };
};
