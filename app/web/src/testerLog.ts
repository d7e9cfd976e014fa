// The games that a tester has played, as a .runs file holds them. The manual describes that.
import { strFromU8, zlibSync } from "fflate";
import { Difficulty, type Game, Outcome, type Pack, ticksPerSecond } from "./library";
import type { Manifest } from "./payload";
import { keep, recall } from "./store";

interface PlayedGame {
  level: number; difficulty: string; seed: string; rulesVersion: number; ticks: number; step: number;
  inputs: string; lastHash: string; hardness: number; fun: number;
}

/** Takes down the inputs of one game. */
export class Tape {
  private readonly bytes: number[] = [];
  private readonly step: number;
  private last = 0;

  constructor(readonly game: Game, readonly level: number, private readonly seed: bigint, private readonly difficulty: Difficulty) {
    this.step = game.targetStep;
  }

  /** Returns the target as it has to be played. */
  add(target: number, launch: boolean): number {
    // Adding 0 turns -0 into 0, which is what the file gives back.
    const steps = Math.round(target / this.step) + 0;
    let move = 0;
    if (Number.isFinite(steps)) {
      move = steps < this.last ? 2 * (this.last - steps) : 2 * (steps - this.last) + 1;
      this.last = steps;
    }
    let code = 2 * move + Number(launch);
    for (; code >= 128; code = Math.floor(code / 128)) this.bytes.push(128 + code % 128);
    this.bytes.push(code);
    return move === 0 ? NaN : steps * this.step;
  }

  /** Nothing if it was left before it had really begun. */
  packed(level: number): PlayedGame | undefined {
    const { tick, outcome } = this.game.state();
    if (outcome === Outcome.Running && tick < 3 * ticksPerSecond) return undefined;
    return {
      level,
      difficulty: this.difficulty === Difficulty.Hard ? "hard" : "normal",
      seed: String(this.seed),
      rulesVersion: this.game.library.c.carom_web_rules_version(),
      ticks: tick,
      step: this.step,
      inputs: btoa(strFromU8(zlibSync(new Uint8Array(this.bytes), { level: 9 }), true)),
      lastHash: String(this.game.hash),
      hardness: 0,
      fun: 0,
    };
  }
}

export class TesterLog {
  private readonly key: string;
  /** A level is kept with its games, since a newer edition of the page may come to the same store. */
  private readonly kept;
  private tape?: Tape;

  constructor(private readonly pack: Pack, private readonly manifest: Manifest) {
    this.key = `carom.1.${manifest.identity}.runs`;
    this.kept = recall(this.key, { tester: "", levels: [] as string[], games: [] as PlayedGame[] });
    // So that a closed page counts as giving up.
    addEventListener("pagehide", () => keep(this.key, { ...this.kept, games: this.games() }));
  }

  get tester(): string { return this.kept.tester; }
  set tester(name: string) { keep(this.key, Object.assign(this.kept, { tester: name })); }
  get last(): Readonly<PlayedGame> | undefined { return this.kept.games.at(-1); }

  start(tape: Tape): void { this.tape = tape; }

  /** For when its game is over, or is left. */
  finish(): void {
    this.kept.games = this.games();
    this.tape = undefined;
    keep(this.key, this.kept);
  }

  rate(question: "hardness" | "fun", stars: number): void {
    Object.assign(this.last ?? {}, { [question]: stars });
    keep(this.key, this.kept);
  }

  /** With the one under way. */
  games(): PlayedGame[] {
    const current = this.tape?.packed(this.placeOf(this.tape.level));
    return current ? [...this.kept.games, current] : this.kept.games;
  }

  /** The levels go in as text, since parsing would reorder a palette and round long numbers. */
  text(): string {
    const games = this.games().map((game) => JSON.stringify(game));
    return `{"format":"carom-runs","version":1,"tester":${JSON.stringify(this.tester)},\n` +
      `"levels":[\n${this.kept.levels.join(",\n")}],\n"games":[\n${games.join(",\n")}]}\n`;
  }

  private placeOf(level: number): number {
    const game = this.pack.game(level, 0n);
    const entry = `{"number":${level + this.manifest.firstNumber - 1},"pack":${game.levelText.replace(/\n */g, "")}}`;
    game.free();
    const known = this.kept.levels.indexOf(entry);
    return known >= 0 ? known : this.kept.levels.push(entry) - 1;
  }
}
