import { Difficulty } from "./library";

/** Where storage is denied, full or damaged, the game goes on without it. */
export function recall<Value extends object>(key: string, blank: Value): Value {
  try {
    const kept = JSON.parse(localStorage.getItem(key) ?? "{}") as Record<string, unknown>;
    const fits = ([name, value]: [string, unknown]): boolean =>
      value?.constructor === (blank as Record<string, unknown>)[name]?.constructor;
    return { ...blank, ...Object.fromEntries(Object.entries(kept).filter(fits)) };
  } catch {
    return blank;
  }
}

export function keep(key: string, value: object): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // It still lasts as long as the page.
  }
}

export interface HighScore { score: number; firstLevel: number; lastLevel: number; difficulty: Difficulty; date: number }
interface Best { score: number; seconds: number }

const placesKept = 10;

/** A player's options, progress and high scores in one pack. */
export class Progress {
  readonly values;
  private readonly key: string;

  constructor(identity: string) {
    this.key = `carom.1.${identity}`;
    this.values = recall(this.key, {
      level: 1,
      difficulty: Difficulty.Normal,
      sounds: 0.8,
      music: 0.5,
      reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
      language: "",
      scores: [] as HighScore[],
      bests: Object.fromEntries<Best | undefined>([]),
    });
  }

  change(values: Partial<Progress["values"]>): void {
    keep(this.key, Object.assign(this.values, values));
  }

  /** At the chosen difficulty, the best first. */
  table(): HighScore[] {
    return this.values.scores.filter((entry) => entry.difficulty === this.values.difficulty);
  }

  addScore(entry: HighScore): void {
    const table = [...this.table(), entry].filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
    const others = this.values.scores.filter(({ difficulty }) => difficulty !== this.values.difficulty);
    this.change({ scores: [...others, ...table.slice(0, placesKept)] });
  }

  best(level: number): Best | undefined {
    return this.values.bests[`${this.values.difficulty}.${level}`];
  }

  addWin(level: number, { score, seconds }: Best): void {
    const old = this.best(level) ?? { score, seconds };
    const best = { score: Math.max(score, old.score), seconds: Math.min(seconds, old.seconds) };
    this.change({ bests: { ...this.values.bests, [`${this.values.difficulty}.${level}`]: best } });
  }
}
