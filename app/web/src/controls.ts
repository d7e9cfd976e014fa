import type { Camera } from "./camera";
import type { Game } from "./library";

/** A finger need not cross the whole screen. */
const touchGain = 1.3;
const degreesPerPixel = 0.45;
const deadZone = 0.2;

/** Places in the standard layout of a gamepad. */
export enum Pad { Choose = 0, Back = 1, Start = 9, Up = 12, Down, Left, Right }

const sides: Record<string, number | undefined> = { ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 };

function gamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame may be denied them, and a plain web address has none.
    return [];
  }
}

/** Mouse, keys, gamepad and touch, as a game's inputs. */
export class Controls {
  touching = matchMedia("(pointer: coarse)").matches;
  /** Whether the player has steered since `reset`. */
  used = false;
  private launching = false;
  private readonly keys = new Set<string>();
  private stick = 0;
  private pressed = new Set<Pad>();
  private mouseX?: number;
  /** A finger, or on a tower the mouse: where it is, where it was at the last tick, and its target. */
  private drag?: { id: number; x: number; lastX: number; target?: number };

  constructor(private readonly surface: HTMLElement, private readonly camera: Camera) {
    surface.addEventListener("pointerdown", (event) => this.press(event));
    // Also from over the menus and the pause button.
    addEventListener("pointermove", (event) => this.move(event));
    for (const type of ["pointerup", "pointercancel"] as const) addEventListener(type, (event) => this.release(event));
    addEventListener("keydown", ({ code }) => {
      if (!sides[code]) return;
      this.keys.add(code);
      this.mouseX = undefined;
    });
    addEventListener("keyup", ({ code }) => this.keys.delete(code));
    addEventListener("blur", () => this.keys.clear());
  }

  reset(): void {
    this.launching = this.used = false;
    this.drag = undefined;
  }

  launch(): void { this.launching = true; }

  /** For every frame. Returns the gamepads' buttons that have just been pressed. */
  poll(): Pad[] {
    const pads = gamepads();
    const now = new Set<Pad>(pads.flatMap((pad) => pad.buttons.flatMap(({ pressed }, place) => pressed ? [place] : [])));
    const tilt = pads.map((pad) => pad.axes[0]).find((axis) => Math.abs(axis) > deadZone) ?? 0;
    this.stick = Math.sign(tilt) * (Math.abs(tilt) - deadZone) / (1 - deadZone) + Number(now.has(Pad.Right)) - Number(now.has(Pad.Left));
    if (this.stick !== 0) this.mouseX = undefined;
    for (const { axes } of pads) {
      if (Math.abs(axes[1]) > 0.6) now.add(axes[1] < 0 ? Pad.Up : Pad.Down);
    }
    const fresh = [...now].filter((place) => !this.pressed.has(place));
    this.pressed = now;
    return fresh;
  }

  /** For every tick. `paddleY` is nothing on a tower. */
  take(game: Game, paddleY?: number): { target: number; launch: boolean } {
    const launch = this.launching;
    this.launching = false;
    const direction = [...this.keys].reduce((sum, code) => sum + (sides[code] ?? 0), this.stick);
    const byKeys = game.steer(direction);
    this.used ||= direction !== 0 || this.drag !== undefined;
    if (paddleY !== undefined && this.mouseX !== undefined) return { target: this.fieldX(this.mouseX, paddleY), launch };
    return { target: direction === 0 ? this.dragTarget(game, paddleY) : byKeys, launch };
  }

  /** A drag moves things by as much as it goes, from wherever it is, so a finger need not be near the paddle. */
  private dragTarget(game: Game, paddleY?: number): number {
    const { drag } = this;
    if (!drag) return NaN;
    const { steering } = game.state();
    const lead = game.longestLead;
    const from = drag.target === undefined || Math.abs(drag.target - steering) > lead ? steering : drag.target;
    const by = paddleY === undefined
      ? (drag.lastX - drag.x) * degreesPerPixel * (this.touching ? touchGain : 1)
      : (this.fieldX(drag.x, paddleY) - this.fieldX(drag.lastX, paddleY)) * touchGain;
    const [least, most] = paddleY === undefined ? [steering - lead, steering + lead] : [0, lead];
    drag.lastX = drag.x;
    return drag.target = Math.min(Math.max(from + by, least), most);
  }

  private fieldX(pixel: number, y: number): number {
    return this.camera.fieldX(2 * pixel / innerWidth - 1, y);
  }

  private press(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.move(event);
    // A first finger has to bring the paddle to its place, but a second one may launch.
    if (!this.touching || this.drag) this.launch();
    this.drag ??= { id: event.pointerId, x: event.clientX, lastX: event.clientX };
    this.surface.setPointerCapture(event.pointerId);
  }

  private move(event: PointerEvent): void {
    this.touching = event.pointerType !== "mouse";
    this.mouseX = this.touching ? undefined : event.clientX;
    if (this.drag?.id === event.pointerId) this.drag.x = event.clientX;
  }

  private release(event: PointerEvent): void {
    if (this.drag?.id !== event.pointerId) return;
    this.drag = undefined;
    if (this.touching && event.type === "pointerup") this.launch();
  }
}
