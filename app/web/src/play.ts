import type { Controls } from "./controls";
import { type Cue, type Game, Outcome, type Pack, Part, ticksPerSecond } from "./library";
import type { Tape } from "./testerLog";

/** Between a level's end and its menu, so that a late click does not choose from it. */
const breathTicks = 0.9 * ticksPerSecond;

/** One game of a level, run in step with the frames. */
export class Play {
  share = 0;
  readonly startScore: number;
  /** Nothing on a tower. */
  readonly paddleY?: number;
  private ticksSinceEnd = 0;

  /** Without controls it plays itself. */
  constructor(pack: Pack, readonly level: number, readonly game: Game, readonly controls?: Controls, private readonly tape?: Tape) {
    const { score, floors } = game.state();
    this.startScore = score;
    if (floors === 0) this.paddleY = pack.number(Part.Level, level, "paddle.y");
    if (!controls) game.setPlayer("expert");
    controls?.reset();
  }

  get hasRested(): boolean { return this.ticksSinceEnd >= breathTicks; }

  /** Returns what is heard, each sound once. */
  advance(seconds: number): Cue[] {
    const { game } = this;
    const [ticks, share] = game.library.ticksFor(this.share, seconds);
    this.share = share;
    const heard = new Map<number, Cue>();
    for (let tick = 0; tick < ticks; ++tick) {
      const running = game.outcome === Outcome.Running;
      if (running && this.controls) {
        const { target, launch } = this.controls.take(game, this.paddleY);
        game.step(this.tape?.add(target, launch) ?? target, launch);
        for (const cue of game.cues()) heard.set(cue.sound, cue);
      } else {
        game.step(NaN, false);
      }
      if (!running) ++this.ticksSinceEnd;
    }
    return [...heard.values()];
  }
}
