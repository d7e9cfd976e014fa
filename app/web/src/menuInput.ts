import { Pad } from "./controls";

export interface Menu {
  root: HTMLElement;
  /** For Escape. */
  back?: () => void;
}

const arrows: Record<string, Pad | undefined> = { ArrowUp: Pad.Up, ArrowDown: Pad.Down, ArrowLeft: Pad.Left, ArrowRight: Pad.Right };

/** Lets the arrow keys and a gamepad move through a menu, as Tab does. */
export class MenuInput {
  private menu?: Menu;

  

  get focused(): number { return Math.max(this.controls().findIndex((control) => control === document.activeElement), 0); }

  open(menu: Menu | undefined, focused: number): void {
    this.menu = menu;
    this.controls().at(focused)?.focus();
  }

  useKey(event: KeyboardEvent): void {
    const arrow = arrows[event.key];
    const { activeElement } = document;
    if (event.key === "Escape") {
      this.menu?.back?.();
    } else if (event.key === "Enter" && !(activeElement instanceof HTMLButtonElement)) {
      event.preventDefault();
      this.controls().at(0)?.click();
    } else if (arrow !== undefined && !(activeElement instanceof HTMLInputElement && arrow >= Pad.Left)) {
      event.preventDefault();
      this.usePad(arrow);
    }
  }

  usePad(pressed: Pad): void {
    const controls = this.controls();
    const current = controls.at(this.focused);
    const by = pressed === Pad.Up || pressed === Pad.Left ? -1 : 1;
    if (pressed === Pad.Back) {
      this.menu?.back?.();
    } else if (pressed === Pad.Choose || pressed === Pad.Start) {
      current?.click();
    } else if (pressed >= Pad.Left && current instanceof HTMLInputElement && current.type === "range") {
      current.stepUp(by);
      current.dispatchEvent(new Event("input"));
    } else if (pressed >= Pad.Up) {
      controls.at((this.focused + by) % controls.length)?.focus();
    }
  }

  private controls(): HTMLElement[] {
    return [...this.menu?.root.querySelectorAll<HTMLElement>(":is(button, input):enabled") ?? []];
  }
}
