import type { Audio } from "./audio";
import { Controls, Pad } from "./controls";
import { element } from "./dom";
import { Hud } from "./hud";
import { Difficulty, Outcome, type Pack, Part, type Run, Sound, type State } from "./library";
import { MenuInput } from "./menuInput";
import { menuOf } from "./menus";
import type { Manifest } from "./payload";
import { Play } from "./play";
import type { Stage } from "./stage";
import { type HighScore, Progress } from "./store";
import { Tape, TesterLog } from "./testerLog";
import { shownName, speak, tr } from "./texts";

export type Screen = "title" | "levels" | "scores" | "options" | "playing" | "paused" | "cleared" | "over";

function freshSeed(): bigint {
  return crypto.getRandomValues(new BigUint64Array(1))[0];
}

/** A whole pack as a game: which screen comes when, and one level after the other. */
export class Arcade {
  screen: Screen = "title";
  play: Play;
  readonly progress: Progress;
  readonly log?: TesterLog;
  /** Those that can be won. */
  readonly levels: number[];
  /** That of the last run. */
  lastScore?: HighScore;
  private run?: { run: Run; firstLevel: number };
  private finished = false;
  private hud?: Hud;
  private lastFrame?: number;
  private readonly overlay = element("div", "overlay");
  private readonly controls: Controls;
  private readonly menuInput = new MenuInput();

  constructor(readonly pack: Pack, readonly manifest: Manifest, readonly stage: Stage, readonly audio: Audio) {
    const { canvas, camera } = stage.renderer;
    this.progress = new Progress(manifest.identity);
    if (manifest.testing) this.log = new TesterLog(pack, manifest);
    this.levels = Array.from({ length: pack.levelCount }, (_, index) => index + 1)
      .filter((level) => pack.number(Part.Level, level, "winnable") === 1);
    if (!this.levels.includes(this.progress.values.level)) this.progress.values.level = this.levels[0];
    this.controls = new Controls(canvas, camera);
    this.play = this.demo();
    this.applyOptions();
    document.body.append(canvas, this.overlay);
    this.listen(canvas);
  }

  async start(): Promise<void> {
    await this.stage.renderer.load(this.play.level);
    this.show("title");
    const frame = (time: number): void => {
      this.advance(time / 1000);
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  }

  get title(): string { return shownName(this.manifest.title, this.manifest.title); }
  get difficultyName(): string { return this.progress.values.difficulty === Difficulty.Hard ? tr("Hard") : tr("Normal"); }
  get caption(): string { return tr("LEVEL %1 OF %2 · %3", this.play.level, this.pack.levelCount, this.difficultyName.toUpperCase()); }
  /** That of the run, once a level is cleared. */
  get nextLevel(): number { return this.run?.run.level ?? this.play.level; }

  nameOf(level: number): string {
    return shownName(this.manifest.title, this.pack.text(Part.Level, level, "name")) || tr("Level %1", level);
  }

  /** `focused` is the place of the control that gets the keys. */
  show(screen: Screen, focused = 0): void {
    this.screen = screen;
    this.overlay.dataset.screen = screen;
    this.hud = this.play.controls && new Hud(this.pack, this.caption, this.nameOf(this.play.level), () => this.pause());
    const menu = menuOf(this, screen);
    this.overlay.replaceChildren(...[this.hud?.root, menu?.root].filter((part) => part !== undefined));
    if (this.hud) this.hud.root.inert = menu !== undefined;
    this.menuInput.open(menu, focused);
  }

  refresh(): void { this.show(this.screen, this.menuInput.focused); }

  change(values: Partial<Progress["values"]>): void {
    this.progress.change(values);
    this.applyOptions();
  }

  showTitle(): void {
    this.endRun();
    this.replacePlay(() => this.demo());
    this.show("title");
  }

  /** A restart is a new game too, or lives could be won back on the way to a high score. */
  startRun(level = this.progress.values.level): void {
    this.endRun();
    this.run = { run: this.pack.run(level, this.progress.values.difficulty), firstLevel: level };
    this.playLevel();
  }

  playLevel(): void {
    const level = this.nextLevel;
    const { difficulty } = this.progress.values;
    this.progress.change({ level });
    this.replacePlay(() => {
      const seed = freshSeed();
      // A tester has fresh lives in each level, as the lab's players do.
      const game = this.log || !this.run ? this.pack.game(level, seed, difficulty) : this.run.run.game(seed);
      const tape = this.log && new Tape(game, level, seed, difficulty);
      if (tape) this.log?.start(tape);
      return new Play(this.pack, level, game, this.controls, tape);
    });
    this.show("playing");
  }

  pause(): void {
    if (this.screen === "playing" && !this.finished) this.show("paused");
  }

  resume(): void {
    this.controls.reset();
    this.show("playing");
  }

  private demo(): Play {
    const { level } = this.progress.values;
    return new Play(this.pack, level, this.pack.game(level, freshSeed()));
  }

  private replacePlay(make: () => Play): void {
    this.log?.finish();
    this.play.game.free();
    this.play = make();
    this.finished = false;
    for (const level of [this.play.level, this.levels.find((other) => other > this.play.level)]) {
      if (level) void this.stage.renderer.load(level);
    }
  }

  private endRun(): void {
    if (!this.run) return;
    const { difficulty } = this.progress.values;
    this.lastScore = { score: this.play.game.state().score, firstLevel: this.run.firstLevel, lastLevel: this.play.level, difficulty, date: Date.now() };
    this.progress.addScore(this.lastScore);
    this.run.run.free();
    this.run = undefined;
  }

  private finishLevel({ outcome, score, time }: State): void {
    this.finished = true;
    if (!this.run) return;
    this.log?.finish();
    if (outcome === Outcome.Won) this.progress.addWin(this.play.level, { score: score - this.play.startScore, seconds: time });
    if (this.run.run.finish(this.play.game) === Outcome.Running) this.progress.change({ level: this.nextLevel });
    else this.endRun();
  }

  private advance(now: number): void {
    const seconds = now - (this.lastFrame ?? now);
    this.lastFrame = now;
    this.stage.noteFrame(seconds);
    for (const pressed of this.controls.poll()) this.usePad(pressed);
    const { reducedMotion } = this.progress.values;
    const isDemo = !this.play.controls;
    if (isDemo ? !reducedMotion : this.screen !== "paused") {
      for (const { sound, pitch } of this.play.advance(seconds)) this.audio.play(sound, pitch);
    }
    const state = this.play.game.state();
    if (state.outcome !== Outcome.Running && !this.finished) this.finishLevel(state);
    if (this.play.hasRested && isDemo) this.replacePlay(() => this.demo());
    else if (this.play.hasRested && this.screen === "playing") this.show(this.run ? "cleared" : "over");
    this.hud?.show(this.play.game, state, this.promptFor(state));
    const { touching } = this.controls;
    this.stage.draw(this.play.game, this.play.level, this.play.share, { reducedMotion, besideMenu: isDemo, touching });
  }

  private promptFor(state: State): string {
    const { touching, used } = this.controls;
    if (this.screen !== "playing" || this.finished) return "";
    if (state.serving) return touching ? tr("Drag anywhere to move. Lift to launch.") : tr("Space or a click launches the ball");
    if (state.floors === 0 || used) return "";
    return touching ? tr("Drag to turn the tower") : tr("Drag, or hold an arrow key, to turn the tower");
  }

  private applyOptions(): void {
    speak(this.progress.values.language);
    this.audio.setVolumes(this.progress.values);
  }

  private usePad(pressed: Pad): void {
    if (this.screen !== "playing") this.menuInput.usePad(pressed);
    else if (pressed === Pad.Start) this.pause();
    else if (pressed === Pad.Choose) this.controls.launch();
  }

  private useKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.screen !== "playing") {
      this.menuInput.useKey(event);
      return;
    }
    if (event.code === "Space" || event.code.startsWith("Arrow")) event.preventDefault();
    if (event.repeat) return;
    if (event.code === "Space") this.controls.launch();
    else if (["Escape", "KeyP", "Pause"].includes(event.code)) this.pause();
  }

  private listen(canvas: HTMLCanvasElement): void {
    addEventListener("keydown", (event) => this.useKey(event));
    for (const type of ["keydown", "pointerup", "mousedown"]) addEventListener(type, () => this.audio.wake(), { capture: true });
    this.overlay.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("button")) this.audio.play(Sound.MenuChoose);
    });
    document.addEventListener("visibilitychange", () => this.pause());
    addEventListener("blur", () => this.pause());
    // three.js brings everything back once the browser does.
    canvas.addEventListener("webglcontextlost", () => this.pause());
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // Safari zooms whatever the viewport says.
    document.addEventListener("gesturestart", (event) => event.preventDefault());
  }
}
