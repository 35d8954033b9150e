// A list that the server gives a page at a time, of which the visitor sees more on request.

/** @template Item */
export class PagedList {
  /** @type {Item[]} */
  items = [];
  hasMore = false;
  isLoaded = false;
  #step;
  #wanted;
  #readPage;

  /**
   * @param {number} step How many items are shown at first, and added each time.
   * @param {(cursor: string | undefined) => Promise<[items: Item[], next: string | null]>} readPage
   */
  constructor(step, readPage) {
    this.#step = this.#wanted = step;
    this.#readPage = readPage;
  }

  /** Reads it afresh. */
  async load() {
    const items = [];
    /** @type {string | null} */
    let cursor = null;
    do {
      /** @type {[Item[], string | null]} */
      const page = await this.#readPage(cursor ?? undefined);
      items.push(...page[0]);
      cursor = page[1];
    } while (cursor && items.length < this.#wanted);
    this.items = items.slice(0, this.#wanted);
    this.hasMore = cursor !== null || items.length > this.#wanted;
    this.isLoaded = true;
  }

  loadMore() {
    this.#wanted += this.#step;
    return this.load();
  }
}

/** @type {(page: Api.GameList) => [Api.GameSummary[], string | null]} */
export const gamesOf = ({ games, next_cursor }) => [games, next_cursor];
