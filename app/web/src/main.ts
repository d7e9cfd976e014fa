import { Arcade } from "./arcade";
import { Audio } from "./audio";
import { element } from "./dom";
import { Library, ticksPerSecond } from "./library";
import { type Manifest, inflated } from "./payload";
import { Renderer } from "./renderer";
import { Stage } from "./stage";
import { speak, tr } from "./texts";

/** In an instance of its own, since a text that is no replay ends one. */
function endOfReplay(module: WebAssembly.Module, text: string): object {
  const library = new Library(new WebAssembly.Instance(module, Library.importsOf(module)));
  let game;
  try {
    game = library.readReplay(text);
  } catch (error) {
    throw error instanceof WebAssembly.RuntimeError ? new Error("This is no valid replay; carom-cli replay says why.") : error;
  }
  while (game.replaying) game.step(NaN, false);
  const { time, outcome, score, lives, bricksLeft, divergedAt } = game.state();
  if (divergedAt > 0) console.warn(`The game diverges from the recorded one by t = ${divergedAt / ticksPerSecond}`);
  const hash = game.hash.toString(16).padStart(16, "0");
  return { event: "end", t: time, outcome: ["timeout", "won", "lost"][outcome], score, lives, bricksLeft, hash };
}

function rendererIfAny(library: Library, manifest: Manifest): Renderer | undefined {
  try {
    return new Renderer(element("canvas", "field"), library, manifest.art);
  } catch {
    speak("");
    document.body.append(element("p", "refusal", tr("This game needs WebGL 2, which this browser lacks or has turned off.")));
    return undefined;
  }
}

window.startCarom = async () => {
  const [module, packText, manifest] = await Promise.all([
    inflated("module").arrayBuffer().then((bytes) => WebAssembly.compile(bytes)),
    inflated("pack").text(),
    inflated("manifest").json() as Promise<Manifest>,
  ]);
  const library = await Library.of(module);
  window.carom.replay = (text) => endOfReplay(module, text);
  const renderer = rendererIfAny(library, manifest);
  if (!renderer) {
    window.carom.state = () => ({ screen: "unsupported" });
    return;
  }

  const arcade = new Arcade(library.readPack(packText), manifest, new Stage(renderer), new Audio(library));
  window.carom.state = () => {
    const { outcome, tick, score, lives, bricksLeft } = arcade.play.game.state();
    return { screen: arcade.screen, level: arcade.play.level, outcome: ["running", "won", "lost"][outcome], tick, score, lives, bricksLeft };
  };
  const { log } = arcade;
  if (log) window.carom.runs = () => log.text();
  await arcade.start();
  setTimeout(() => arcade.audio.prepare(), 100);
};
