// The page's only plain script. It unpacks the rest.
import { inflated } from "./payload";

async function load(): Promise<void> {
  const script = document.createElement("script");
  script.textContent = await inflated("script").text();
  document.body.append(script);
  await window.startCarom?.();
}

window.carom = { ready: load() };
window.carom.ready.catch((error: unknown) => {
  document.body.append(`This game cannot start in this browser: ${String(error)}`);
});
