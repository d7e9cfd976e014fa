// The C library, as WebAssembly. carom.h describes each call and struct.

export enum Outcome { Running, Won, Lost }
export enum Difficulty { Normal, Hard }
export enum Part { Pack, Level, Kind, PowerUp }
export enum Sound { First, Paddle, MenuChoose = 20, Last = 23, Music = 1000 }
/** The first are the solid shapes of pieces. */
export enum MeshName { Box, Round, TopLeft, TopRight, BottomLeft, BottomRight, Ball, BentBox, Square, Sky, Pole }
/** The place of each field of a piece, in words of four bytes. */
export enum Piece { Shape = 4, Color, X, Y, Z, Width, Height, Depth, Angle, Glow, Pixels, Cracks, Decal, Words }
export const firstFlatShape = 7;
export const ticksPerSecond = 120;
export const sampleRate = 44100;

const viewFloats = ["left", "bottom", "right", "top", "boardLeft", "boardBottom", "boardRight", "boardTop", "depth",
  "towerRadius", "towerTurn", "towerFocus", "towerReach", "lampX", "lampY", "lampZ", "sunX", "sunY", "sunReach",
  "bevel", "gloss"] as const;
const viewWords = ["skyTop", "skyBottom", "sun", "ground", "ambient", "lamp", "stillPieces", "stillVersion"] as const;
export type View = Record<(typeof viewFloats)[number] | (typeof viewWords)[number], number>;

export interface State {
  tick: number; score: number; divergedAt: number; time: number; secondsLeft: number; steering: number;
  outcome: Outcome; lives: number; fullLives: number; bricksLeft: number; serving: boolean;
  floors: number; floorsPassed: number;
}
export interface Effect { secondsLeft: number; powerUp: number; color: number }
export interface Cue { sound: number; pitch: number }
/** The same memory twice. It lasts until the library is next called. */
export interface Pieces { count: number; words: Uint32Array; floats: Float32Array }

type Calls = Record<string, (...values: (number | bigint)[]) => number> & { memory: WebAssembly.Memory };

export class Library {
  readonly c: Calls;
  /** Room for a count and for any struct. */
  readonly count: number;
  readonly struct: number;

  constructor(instance: WebAssembly.Instance) {
    this.c = instance.exports as Calls;
    this.c._initialize();
    this.count = this.c.malloc(8);
    this.struct = this.c.malloc(256);
  }

  /** It imports only what the C++ library would report a fault with. */
  static importsOf(module: WebAssembly.Module): WebAssembly.Imports {
    const unsupported = (): number => 52;
    return { wasi_snapshot_preview1: Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, unsupported])) };
  }

  static async of(module: WebAssembly.Module): Promise<Library> {
    return new Library(await WebAssembly.instantiate(module, Library.importsOf(module)));
  }

  get memory(): ArrayBuffer { return this.c.memory.buffer; }
  dataAt(address: number): DataView { return new DataView(this.memory, address); }
  counted(): number { return this.dataAt(this.count).getInt32(0, true); }

  checked(address: number): number {
    if (address === 0) throw new Error(this.textAt(this.c.carom_last_error()));
    return address;
  }

  textAt(address: number): string {
    const bytes = new Uint8Array(this.memory, this.checked(address));
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  withText<Result>(text: string, use: (address: number, size: number) => Result): Result {
    const bytes = new TextEncoder().encode(text + "\0");
    const address = this.c.malloc(bytes.length);
    new Uint8Array(this.memory).set(bytes, address);
    const result = use(address, bytes.length - 1);
    this.c.free(address);
    return result;
  }

  readPack(text: string): Pack { return new Pack(this, this.checked(this.withText(text, this.c.carom_pack_read))); }
  readReplay(text: string): Game { return new Game(this, this.withText(text, this.c.carom_replay_read)); }

  samples(sound: number): Float32Array<ArrayBuffer> {
    const count = this.c.carom_sound_samples(sound, 0, 0);
    const address = this.c.malloc(4 * count);
    this.c.carom_sound_samples(sound, address, count);
    const samples = new Float32Array(this.memory, address, count).slice();
    this.c.free(address);
    return samples;
  }

  mesh(name: MeshName): { vertices: Float32Array; indices: Uint16Array } {
    const vertices = this.c.carom_web_vertices(name, this.count);
    const floats = new Float32Array(this.memory, vertices, 9 * this.counted()).slice();
    const indices = this.c.carom_web_indices(name, this.count);
    return { vertices: floats, indices: new Uint16Array(this.memory, indices, this.counted()).slice() };
  }

  /** Returns the ticks that are due, and the new share. */
  ticksFor(share: number, seconds: number): [number, number] {
    this.dataAt(this.struct).setFloat64(0, share, true);
    return [this.c.carom_clock_ticks(this.struct, seconds), this.dataAt(this.struct).getFloat64(0, true)];
  }
}

export class Pack {
  constructor(readonly library: Library, private readonly handle: number) {}

  get levelCount(): number { return this.library.c.carom_pack_level_count(this.handle); }

  text(part: Part, index: number, key: string): string {
    const { library } = this;
    return library.textAt(library.withText(key, (at) => library.c.carom_pack_text(this.handle, part, 0, index, at)));
  }

  number(part: Part, index: number, key: string): number {
    return this.library.withText(key, (at) => this.library.c.carom_pack_number(this.handle, part, 0, index, at));
  }

  game(level: number, seed: bigint, difficulty = Difficulty.Normal): Game {
    return new Game(this.library, this.library.c.carom_game_new_with_difficulty(this.handle, level, seed, difficulty));
  }

  run(level: number, difficulty: Difficulty): Run {
    return new Run(this.library, this.library.checked(this.library.c.carom_run_new(this.handle, level, difficulty)));
  }
}

export class Run {
  constructor(private readonly library: Library, private readonly handle: number) {}

  get level(): number { return this.library.c.carom_run_level(this.handle); }
  game(seed: bigint): Game { return new Game(this.library, this.library.c.carom_run_game(this.handle, seed)); }
  finish(game: Game): Outcome { return this.library.c.carom_run_finish(this.handle, game.handle); }
  free(): void { this.library.c.carom_run_free(this.handle); }
}

export class Game {
  private readonly c: Calls;

  constructor(readonly library: Library, readonly handle: number) {
    library.checked(handle);
    this.c = library.c;
  }

  free(): void { this.c.carom_game_free(this.handle); }
  step(target: number, launch: boolean): void { this.c.carom_game_step(this.handle, target, Number(launch)); }
  steer(direction: number): number { return this.c.carom_game_steer(this.handle, direction); }
  setPlayer(name: string): void { this.library.withText(name, (at) => this.c.carom_game_set_player(this.handle, at)); }
  get outcome(): Outcome { return this.c.carom_game_outcome(this.handle); }
  get hash(): bigint { return BigInt.asUintN(64, BigInt(this.c.carom_game_hash(this.handle))); }
  get replaying(): boolean { return this.c.carom_game_replaying(this.handle) === 1; }
  get saying(): string { return this.library.textAt(this.c.carom_game_saying(this.handle)); }
  get targetStep(): number { return this.c.carom_web_target_step(this.handle); }
  get longestLead(): number { return this.c.carom_web_longest_lead(this.handle); }
  /** Of a pack with just this level. */
  get levelText(): string { return this.library.textAt(this.c.carom_web_level_text(this.handle)); }

  state(): State {
    this.c.carom_game_state(this.handle, this.library.struct, 80);
    const data = this.library.dataAt(this.library.struct);
    const long = (at: number): number => Number(data.getBigInt64(at, true));
    const double = (at: number): number => data.getFloat64(at, true);
    const int = (at: number): number => data.getInt32(at, true);
    return {
      tick: long(0), score: long(8), divergedAt: long(16), time: double(24), secondsLeft: double(32),
      steering: double(40), outcome: int(52), lives: int(56), fullLives: int(60), bricksLeft: int(64),
      serving: int(68) === 1, floors: int(72), floorsPassed: int(76),
    };
  }

  effects(): Effect[] {
    return this.list(this.c.carom_game_effects, 16, (data, at) => ({
      secondsLeft: data.getFloat64(at, true), powerUp: data.getInt32(at + 8, true), color: data.getUint32(at + 12, true),
    }));
  }

  cues(): Cue[] {
    return this.list(this.c.carom_game_cues, 8, (data, at) => ({
      sound: data.getInt32(at, true), pitch: data.getFloat32(at + 4, true),
    }));
  }

  draw(share: number, reducedMotion: boolean): { pieces: Pieces; view: View } {
    const { library } = this;
    const address = this.c.carom_game_draw(this.handle, share, reducedMotion ? 2 : 0, library.count, 4 * Piece.Words);
    const count = library.counted();
    this.c.carom_game_view(this.handle, library.struct, 4 * (viewFloats.length + viewWords.length));
    const data = library.dataAt(library.struct);
    const view = {} as View;
    viewFloats.forEach((name, index) => { view[name] = data.getFloat32(4 * index, true); });
    viewWords.forEach((name, index) => { view[name] = data.getUint32(4 * (viewFloats.length + index), true); });
    const size = count * Piece.Words;
    const { memory } = library;
    return { view, pieces: { count, words: new Uint32Array(memory, address, size), floats: new Float32Array(memory, address, size) } };
  }

  private list<Item>(call: Calls[string], size: number, read: (data: DataView, at: number) => Item): Item[] {
    const data = this.library.dataAt(call(this.handle, this.library.count, size));
    return Array.from({ length: this.library.counted() }, (_, index) => read(data, index * size));
  }
}
