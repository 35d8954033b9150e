// Lists what is wrong with the page as it stands: a target that cannot be touched, or words that are broken or squeezed.
() => {
  const faults = [];
  const name = (element) => element.ariaLabel ?? element.textContent;

  for (const target of document.querySelectorAll(".cell.legal .reach, .held, .turn button, .tools button")) {
    const { left, top, width, height } = target.getBoundingClientRect();
    const spots = [[0.5, 0.5], [0.5, 0.1], [0.5, 0.9], [0.1, 0.5], [0.9, 0.5]];
    const isHit = ([across, down]) => target.contains(document.elementFromPoint(left + across * width, top + down * height));
    if (!spots.every(isHit)) faults.push(`covered or out of view: ${name(target)}`);
    if (Math.min(width, height) < 23) faults.push(`too small: ${name(target)}`);
  }

  const board = document.querySelector(".board")?.getBoundingClientRect();
  for (const panel of document.querySelectorAll(".turn, .reconnecting, #other-turns a")) {
    const { top, bottom } = panel.getBoundingClientRect();
    if (board && top < board.bottom && bottom > board.top) faults.push(`over the board: ${name(panel)}`);
  }

  for (const part of document.querySelectorAll("main, dialog")) {
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
      for (const { 0: word, index } of text.data.matchAll(/[\p{L}’]+/gu)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = new Set(Array.from(range.getClientRects(), ({ top }) => Math.round(top)));
        if (lines.size > 1 && !text.parentElement.closest(".unseen, svg")) faults.push(`broken: ${word}`);
      }
    }
  }

  for (const text of document.querySelectorAll("main :is(p, small):not(:empty)")) {
    const { width, height } = text.getBoundingClientRect();
    if (width < 120 && height > width) faults.push(`squeezed: ${name(text)}`);
  }
  for (const box of document.querySelectorAll(".turn :is(h2, .button, .clock, p), .game-card, .masthead a:not(.brand)")) {
    const isCut = box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 6;
    if (isCut) faults.push(`cut off: ${name(box)}`);
  }
  const words = document.querySelector(".prompt p");
  if (words && words.getBoundingClientRect().top + 40 > innerHeight) faults.push("the prompt is out of view");
  if (document.documentElement.scrollWidth > 360) faults.push("the page scrolls sideways");
  return faults;
}
