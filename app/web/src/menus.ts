import type { Arcade, Screen } from "./arcade";
import { button, download, element } from "./dom";
import { Difficulty, Outcome, Sound } from "./library";
import type { Menu } from "./menuInput";
import { dateText, languages, numberText, tr } from "./texts";

const levelsPerPage = 8;
const mostStars = 5;

type Row = HTMLElement | false | undefined;

function card(className: string, caption: string, title: string, ...rows: Row[]): HTMLElement {
  const made = element("div", `menu ${className}`,
    element("header", "", element("small", "", caption), element("h1", "", title)), ...rows);
  made.role = "dialog";
  made.ariaLabel = title;
  return made;
}

function difficultyButton(arcade: Arcade): HTMLElement {
  return button(tr("Difficulty"), () => {
    arcade.change({ difficulty: arcade.progress.values.difficulty === Difficulty.Hard ? Difficulty.Normal : Difficulty.Hard });
    arcade.refresh();
  }, arcade.difficultyName);
}

function optionRows(arcade: Arcade): Row[] {
  const { values } = arcade.progress;
  const slider = (label: string, channel: "sounds" | "music"): HTMLElement => {
    const input = Object.assign(element("input", ""), { type: "range", min: "0", max: "1", step: "0.05" });
    input.valueAsNumber = values[channel];
    input.addEventListener("input", () => {
      arcade.change({ [channel]: input.valueAsNumber });
      if (channel === "sounds") arcade.audio.play(Sound.Paddle);
    });
    return element("label", "", label, input);
  };
  const changing = (change: Parameters<Arcade["change"]>[0]) => () => {
    arcade.change(change);
    arcade.refresh();
  };
  const spoken = languages.findIndex(([code]) => code === document.documentElement.lang);
  return [
    slider(tr("Sounds"), "sounds"),
    slider(tr("Music"), "music"),
    button(tr("Reduced motion"), changing({ reducedMotion: !values.reducedMotion }), values.reducedMotion ? tr("On") : tr("Off")),
    button(tr("Language"), changing({ language: languages[(spoken + 1) % languages.length][0] }), languages[spoken][1]),
    document.fullscreenEnabled && button(tr("Full screen"), () => {
      void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    }),
  ];
}

function scoreTable(arcade: Arcade, places: number): HTMLElement {
  const entries = arcade.progress.table().slice(0, places);
  if (entries.length === 0) return element("p", "", tr("No scores yet."));
  return element("ol", "", ...entries.map((entry) => {
    const { firstLevel, lastLevel } = entry;
    const levels = firstLevel === lastLevel ? tr("level %1", firstLevel) : tr("levels %1–%2", firstLevel, lastLevel);
    return element("li", entry === arcade.lastScore ? "marked" : "",
      element("small", "", `${dateText(entry.date)} · ${levels}`), element("b", "", numberText(entry.score)));
  }));
}

function saveButton({ log, manifest }: Arcade): Row {
  const count = log?.games().length ?? 0;
  return log && count > 0 && button(tr("Save my games"), () => download(`${manifest.title}.runs`, log.text()), numberText(count));
}

function testerIntroduction({ log }: Arcade): Row[] {
  if (!log) return [];
  const name = Object.assign(element("input", ""), { value: log.tester, maxLength: 40, autocomplete: "off" });
  name.addEventListener("input", () => { log.tester = name.value; });
  return [
    element("label", "", tr("Your name, if you like"), name),
    element("p", "", tr("This is a test. It records your moves, your ratings and that name. Nothing leaves this device unless you save the file and send it.")),
  ];
}

function questions(arcade: Arcade): Row[] {
  const { log } = arcade;
  if (!log) return [];
  const ask = (question: "hardness" | "fun", text: string, least: string, most: string): HTMLElement => {
    const answers = Array.from({ length: mostStars }, (_, index) => {
      const answer = button(numberText(index + 1), () => {
        log.rate(question, index + 1);
        arcade.refresh();
      });
      answer.ariaPressed = String(log.last?.[question] === index + 1);
      return answer;
    });
    return element("fieldset", question, element("legend", "", text), ...answers, element("small", "", least), element("small", "", most));
  };
  return [
    ask("hardness", tr("How hard was it?"), tr("very easy"), tr("very hard")),
    ask("fun", tr("How much fun?"), tr("none"), tr("a lot")),
    saveButton(arcade),
  ];
}

function titleMenu(arcade: Arcade): Menu {
  const { level } = arcade.progress.values;
  const best = arcade.progress.table().at(0);
  return {
    root: card("side", best ? tr("High score %1", best.score) : "CAROM", arcade.title,
      button(tr("Play"), () => arcade.startRun()),
      arcade.levels.length > 1 && button(tr("Level"), () => arcade.show("levels", arcade.levels.indexOf(level) % levelsPerPage), arcade.nameOf(level)),
      difficultyButton(arcade),
      button(tr("High scores"), () => arcade.show("scores")),
      button(tr("Options"), () => arcade.show("options")),
      saveButton(arcade), ...testerIntroduction(arcade)),
  };
}

function levelCard(arcade: Arcade, level: number): HTMLElement {
  const picture = Object.assign(element("canvas", ""), { width: 296, height: 208 });
  void arcade.stage.paintThumbnail(picture, arcade.pack, level);
  const best = arcade.progress.best(level);
  const made = button(`${numberText(level)}. ${arcade.nameOf(level)}`, () => {
    arcade.change({ level });
    arcade.showTitle();
  }, best ? tr("Best %1 · %2 s", best.score, numberText(best.seconds, 1)) : tr("Not won yet"));
  made.prepend(picture);
  return made;
}

function levelsMenu(arcade: Arcade, back: () => void): Menu {
  const { levels } = arcade;
  const pages = Math.ceil(levels.length / levelsPerPage);
  const cards = element("div", "cards");
  const place = element("small", "");
  let page = Math.floor(levels.indexOf(arcade.progress.values.level) / levelsPerPage);
  const turn = (by: number): void => {
    page = (page + by + pages) % pages;
    place.textContent = tr("Page %1 of %2", page + 1, pages);
    cards.replaceChildren(...levels.slice(page * levelsPerPage, (page + 1) * levelsPerPage).map((level) => levelCard(arcade, level)));
  };
  turn(0);
  const pager = pages > 1 ? [button(tr("‹ Previous"), () => turn(-1)), place, button(tr("Next ›"), () => turn(1))] : [];
  return { back, root: card("wide", arcade.title, tr("Level"), cards, element("nav", "", ...pager, button(tr("Back"), back))) };
}

function pauseMenu(arcade: Arcade): Menu {
  const back = (): void => arcade.resume();
  return {
    back,
    root: card("", arcade.caption, tr("Paused"),
      button(tr("Resume"), back),
      button(tr("Restart"), () => arcade.startRun(arcade.play.level)),
      ...optionRows(arcade), saveButton(arcade),
      button(tr("End game"), () => arcade.showTitle())),
  };
}

function clearedMenu(arcade: Arcade): Menu {
  return {
    root: card("won", arcade.caption, tr("Level cleared"),
      element("p", "", tr("Score %1", arcade.play.game.state().score)),
      button(tr("Next level"), () => arcade.playLevel(), arcade.nameOf(arcade.nextLevel)),
      ...questions(arcade),
      button(tr("End game"), () => arcade.showTitle())),
  };
}

function overMenu(arcade: Arcade): Menu {
  const { outcome, score } = arcade.play.game.state();
  const won = outcome === Outcome.Won;
  const back = (): void => arcade.showTitle();
  const isBest = arcade.progress.table().at(0) === arcade.lastScore;
  const next = arcade.levels.find((level) => level > arcade.play.level);
  return {
    back,
    root: card(won ? "won" : "lost", arcade.caption, won ? tr("Victory") : tr("Game over"),
      element("p", "", isBest ? tr("New high score: %1", score) : tr("Score %1", score)),
      !arcade.log && scoreTable(arcade, 5),
      button(tr("Play again"), () => arcade.startRun(won ? arcade.lastScore?.firstLevel : arcade.play.level)),
      ...questions(arcade),
      arcade.log && next !== undefined && button(tr("Skip this level"), () => arcade.startRun(next)),
      button(tr("Main menu"), back)),
  };
}

export function menuOf(arcade: Arcade, screen: Screen): Menu | undefined {
  const back = (): void => arcade.show("title");
  switch (screen) {
    case "title": return titleMenu(arcade);
    case "levels": return levelsMenu(arcade, back);
    case "scores": return {
      back, root: card("side", arcade.title, tr("High scores"), scoreTable(arcade, 10), button(tr("Back"), back), difficultyButton(arcade)),
    };
    case "options": return { back, root: card("side", arcade.title, tr("Options"), button(tr("Back"), back), ...optionRows(arcade)) };
    case "paused": return pauseMenu(arcade);
    case "cleared": return clearedMenu(arcade);
    case "over": return overMenu(arcade);
    case "playing": return undefined;
  }
}
