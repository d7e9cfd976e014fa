declare module "*.glsl" { const text: string; export default text; }
declare module "*.vert" { const text: string; export default text; }
declare module "*.frag" { const text: string; export default text; }

/** By language, context and English text. bundle.js fills it in. */
declare const TRANSLATIONS: Record<string, Record<string, Record<string, string> | undefined>>;

/** For pages that embed the game, and for tests. All but `ready` come once that is kept. */
interface CaromPage {
  ready: Promise<void>;
  state?: () => object;
  replay?: (text: string) => object;
  runs?: () => string;
}

interface Window {
  carom: CaromPage;
  /** The player's script leaves this for the loader. */
  startCarom?: () => Promise<void>;
}
