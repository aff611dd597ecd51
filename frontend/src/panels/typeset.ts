const MATHS = /\\\((.+?)\\\)/;

/** Sets the TeX in an element's text as MathML. The typesetter is fetched only when there is some. */
export async function typeset(element: HTMLElement) {
  if (!MATHS.test(element.textContent ?? "")) return;
  const { default: temml } = await import("temml");
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts.filter((each) => MATHS.test(each.data))) {
    // A button's name would be the raw TeX.
    for (const name of ["aria-label", "title"]) text.parentElement?.closest("button")?.removeAttribute(name);
    const parts = text.data.split(MATHS).map((part, place) => {
      if (place % 2 === 0) return part;
      const span = document.createElement("span");
      temml.render(`\\displaystyle ${part}`, span, { throwOnError: false, maxExpand: 200, maxSize: [10, 100] });
      return span;
    });
    text.replaceWith(...parts);
  }
}
