// A browser allows six connections to a server for all its tabs together, so only a few tabs may hold a stream.

const MOST_STREAMS = 3;

/** The tabs that were last in view keep their streams. A tab that is in view may always have one. */
export class StreamQuota {
  #channel = new BroadcastChannel("tilehall.streams");
  #tab = Math.random();
  /** @type {Set<number>} The tabs that have asked since this one did. */
  #newerTabs = new Set();
  #grant = new AbortController();

  /** @param {AbortSignal} signal Gives the stream up. */
  constructor(signal) {
    this.#channel.onmessage = ({ data }) => {
      if (data.wanted) this.#newerTabs.add(data.tab);
      else this.#newerTabs.delete(data.tab);
      this.#review();
    };
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#review() : this.#ask()), { signal });
    addEventListener("pagehide", () => this.#tell(false), { signal });
    signal.addEventListener("abort", () => {
      this.#tell(false);
      this.#channel.close();
    });
    this.#ask();
  }

  /** Is aborted while this tab must do without a stream. */
  get signal() {
    return this.#grant.signal;
  }

  #ask() {
    this.#newerTabs.clear();
    this.#tell(true);
    this.#review();
  }

  /** @param {boolean} wanted */
  #tell(wanted) {
    this.#channel.postMessage({ tab: this.#tab, wanted });
  }

  #review() {
    if (document.hidden && this.#newerTabs.size >= MOST_STREAMS) this.#grant.abort();
    else if (this.signal.aborted) this.#grant = new AbortController();
  }
}
