import type { Frame } from "./camera";
import type { Game, Pack } from "./library";
import type { Renderer } from "./renderer";

const slowFrame = 1 / 27;
const framesToJudge = 20;
const leastPixelRatio = 0.5;

/** Fits the picture to the screen, and to what the device can draw in time. */
export class Stage {
  private sharpness = 1;
  private slowFrames = 0;

  constructor(readonly renderer: Renderer) {}

  draw(game: Game, level: number, share: number, options: { reducedMotion: boolean; besideMenu: boolean; touching: boolean }): void {
    const [width, height] = [innerWidth, innerHeight];
    const pixelRatio = Math.max(Math.min(devicePixelRatio, 2) * this.sharpness, leastPixelRatio);
    const frame = Stage.frameFor(width, height, options.besideMenu, options.touching);
    this.renderer.draw(game, level, { width, height, pixelRatio, frame, share, reducedMotion: options.reducedMotion });
  }

  /** A screen that shows 30 frames a second is not slow. */
  noteFrame(seconds: number): void {
    this.slowFrames = seconds > slowFrame ? this.slowFrames + 1 : Math.max(this.slowFrames - 2, 0);
    if (this.slowFrames < framesToJudge) return;
    this.slowFrames = 0;
    this.sharpness *= 0.75;
  }

  async paintThumbnail(target: HTMLCanvasElement, pack: Pack, level: number): Promise<void> {
    await this.renderer.load(level);
    const game = pack.game(level, 0n);
    const frame = { left: -0.95, right: 0.95, bottom: -0.95, top: 0.95 };
    this.renderer.draw(game, level, { width: target.width, height: target.height, pixelRatio: 1, frame, share: 1, reducedMotion: true });
    target.getContext("2d")?.drawImage(this.renderer.canvas, 0, 0);
    game.free();
  }

  /** Upright, the score is over the field and there is room for a thumb under it. */
  private static frameFor(width: number, height: number, besideMenu: boolean, touching: boolean): Frame {
    if (width < height) return { left: -0.99, right: 0.99, bottom: besideMenu ? 0.05 : touching ? -0.55 : -0.85, top: besideMenu ? 0.98 : 1 - 140 / height };
    const left = besideMenu ? Math.min(2 * 400 / width - 1, 0) : -0.94;
    return { left, right: 0.94, bottom: touching ? -0.8 : -0.94, top: 0.94 };
  }
}
