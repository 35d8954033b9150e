// The parts of a page of text and tables.

import { h, REFOCUS } from "./dom.js";
import { links } from "./links.js";

/**
 * @param {Ui.Content} title
 * @param {Ui.Content} lead
 * @param {Ui.Content[]} content
 */
export const sheet = (title, lead, ...content) => h("div.sheet", {},
  h("header.welcome", {}, h("h1", REFOCUS, title), h("p.who", {}, lead)),
  content);

/**
 * A table that scrolls sideways if it must.
 * @param {string} label
 * @param {Ui.Content[]} headings
 * @param {{key: string, isOwn: boolean, cells: Ui.Content[]}[]} rows
 * @param {number} nameColumn The one that heads each row. The others hold numbers.
 */
export function dataTable(label, headings, rows, nameColumn) {
  /** @type {(content: Ui.Content, column: number) => Ui.Node} */
  const heading = (content, column) => h("th", { scope: "col", class: { words: column === nameColumn } }, content);
  /** @type {typeof heading} */
  const cell = (content, column) =>
    (column === nameColumn ? h("th.words", { scope: "row" }, content) : h("td", {}, content));
  return h("div.data", { role: "group", "aria-label": label, tabindex: 0 }, h("table", {},
    h("thead", {}, h("tr", {}, headings.map(heading))),
    h("tbody", {}, rows.map(({ key, isOwn, cells }) => h("tr", { key, class: { own: isOwn } }, cells.map(cell))))));
}

/** @type {(name: string, ...tags: (string | false)[]) => Ui.Content} */
export const playerLink = (name, ...tags) =>
  [h("a", { href: links.player(name) }, name), tags.map((tag) => tag && [" ", h("span.tag", {}, tag)])];
