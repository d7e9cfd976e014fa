import { button, element, setText } from "./dom";
import { type Effect, type Game, type Pack, Part, type State } from "./library";
import { numberText, tr } from "./texts";

const mostLivesAsDots = 5;
const mostEffects = 6;

function livesText({ lives, fullLives }: State): string {
  if (fullLives === 0) return "∞";
  return Math.max(lives, fullLives) > mostLivesAsDots ? numberText(lives) : "●".repeat(lives).padEnd(fullLives, "○");
}

function meter(label: string, value: string, share: number, color: string): HTMLElement {
  const bar = element("i", "");
  bar.style.cssText = `width:${100 * share}%;background:${color}`;
  return element("div", "meter", element("span", "", label), element("span", "value", value), bar);
}

/** What the player is told over the field. */
export class Hud {
  readonly root: HTMLElement;
  private readonly score = element("b", "");
  private readonly lives = element("b", "");
  private readonly meters = element("div", "meters");
  private readonly saying = element("p", "saying");
  private readonly prompt = element("p", "prompt");
  private shown: unknown[] = [];

  constructor(private readonly pack: Pack, caption: string, name: string, pause: () => void) {
    const stop = button("❚❚", pause);
    stop.className = "pause";
    stop.ariaLabel = tr("Pause");
    this.saying.ariaLive = "polite";
    this.root = element("div", "hud",
      element("div", "score", element("small", "", tr("SCORE")), this.score), this.meters,
      element("div", "lives", element("small", "", tr("LIVES")), this.lives), stop, this.saying, this.prompt,
      element("div", "level", element("small", "", caption), name));
  }

  show(game: Game, state: State, prompt: string): void {
    setText(this.saying, game.saying);
    setText(this.prompt, prompt);
    this.prompt.classList.toggle("low", state.floors > 0);
    const effects = game.effects().slice(0, mostEffects);
    const now = [state.score, state.lives, state.floorsPassed, Math.ceil(state.secondsLeft),
      ...effects.flatMap(({ powerUp, secondsLeft }) => [powerUp, Math.ceil(secondsLeft)])];
    if (now.length === this.shown.length && now.every((value, index) => value === this.shown[index])) return;
    this.shown = now;
    setText(this.score, numberText(state.score));
    setText(this.lives, livesText(state));
    const meters = effects.map((effect) => this.meterOf(effect));
    if (state.floors > 0)
      meters.unshift(meter(tr("Floors"), tr("%1 of %2", state.floorsPassed, state.floors), state.floorsPassed / state.floors, "#ffe9a8"));
    if (state.secondsLeft >= 0) {
      const share = state.secondsLeft / (state.secondsLeft + state.time || 1);
      meters.unshift(meter(tr("Time"), tr("%1 s", Math.ceil(state.secondsLeft)), share, "#ffd54a"));
    }
    this.meters.replaceChildren(...meters);
  }

  private meterOf({ powerUp, secondsLeft, color }: Effect): HTMLElement {
    const name = this.pack.text(Part.PowerUp, powerUp, "name") || this.pack.text(Part.PowerUp, powerUp, "effect");
    const seconds = Math.ceil(secondsLeft);
    const lasts = Number.isFinite(seconds);
    const share = lasts ? seconds / Math.max(this.pack.number(Part.PowerUp, powerUp, "seconds"), seconds) : 1;
    return meter(name, lasts ? tr("%1 s", seconds) : "∞", share, `#${(color & 0xffffff).toString(16).padStart(6, "0")}`);
  }
}
