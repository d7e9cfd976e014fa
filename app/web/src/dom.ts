type Child = Node | string | false | undefined;

/** Texts become text nodes, so nothing that a designer or a tester writes is ever markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag, className: string, ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

export function button(label: Child, act: () => void, value?: string): HTMLButtonElement {
  const made = element("button", "", element("span", "", label), value !== undefined && element("span", "value", value));
  made.addEventListener("click", act);
  return made;
}

export function setText(target: HTMLElement, text: string): void {
  if (target.textContent === text) return;
  target.textContent = text;
}

export function download(name: string, text: string): void {
  const link = element("a", "");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
