let language = "en";

/** Each code, with the language's own name for itself. */
export const languages: [string, string][] = Object.entries(TRANSLATIONS)
  .map(([code, texts]) => [code, texts.Language?.English ?? "English"]);

/** The choice if there is one, else the first of the browser's that we speak. */
export function speak(chosen: string): string {
  const wanted = [chosen, ...navigator.languages].map((code) => code.slice(0, 2));
  language = wanted.find((code) => Object.hasOwn(TRANSLATIONS, code)) ?? "en";
  return document.documentElement.lang = language;
}

function lookUp(context: string, text: string): string | undefined {
  const texts = TRANSLATIONS[language][context];
  return texts && Object.hasOwn(texts, text) ? texts[text] : undefined;
}

export function numberText(value: number, decimals = 0): string {
  return value.toLocaleString(language, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** `text` has to be a literal, for the translation files to find it. %1 is the first value. */
export function tr(text: string, ...values: (string | number)[]): string {
  return (lookUp("WebGame", text) ?? text).replace(/%(\d)/g, (_, place: string) => {
    const value = values[Number(place) - 1];
    return typeof value === "number" ? numberText(value) : value;
  });
}

/** A pack's title or a level's name, translated if Carom ships that pack. */
export function shownName(title: string, name: string): string {
  return lookUp("ShippedNames", title) === undefined ? name : lookUp("ShippedNames", name) ?? name;
}

export function dateText(time: number): string {
  return new Date(time).toLocaleDateString(language);
}
