// The socket to the game. It is opened again whenever it is lost, until the game says farewell.

/** @import { Reply, Request, Show } from "./protocol.js" */

/** The game says something every second. A socket that died in a phone's sleep never says so itself. */
const PATIENCE_MS = 4000;
const RETRY_MS = 500;

/**
 * @typedef {object} Listener
 * @property {() => Request} hello
 * @property {(screen: Show) => void} show
 * @property {() => void} lose
 * @property {(text: string) => void} end
 */

export class Line {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    /** @type {WebSocket | null} */
    this.socket = null;
    this.timer = 0;
    this.isOver = false;
    document.addEventListener("visibilitychange", () => this.open());
    this.open();
  }

  /** @param {Request} request */
  send(request) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(request));
  }

  close() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
    if (!this.isOver) this.listener.lose();
  }

  /** Starts afresh. A page that is hidden stays closed, so that the game knows at once. */
  open() {
    this.close();
    if (this.isOver || document.hidden) return;
    this.socket = new WebSocket(`ws://${location.host}${location.pathname}socket`);
    this.socket.onopen = () => this.send(this.listener.hello());
    this.socket.onmessage = ({ data }) => this.hear(/** @type {Reply} */ (JSON.parse(data)));
    this.socket.onclose = () => {
      this.close();
      this.openIn(RETRY_MS);
      void this.askWhy();
    };
    this.openIn(PATIENCE_MS);
  }

  /** @param {number} delay */
  openIn(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.open(), delay);
  }

  /** @param {Reply} reply */
  hear(reply) {
    this.openIn(PATIENCE_MS);
    if (reply.show) this.listener.show(reply.show);
    if (reply.farewell) this.end(reply.farewell);
  }

  /** A socket cannot tell a refusal from a game that is not there. A plain request can. */
  async askWhy() {
    const response = await fetch(location.pathname).catch(() => null);
    if (response?.status === 403) this.end(await response.text());
  }

  /** @param {string} text */
  end(text) {
    this.isOver = true;
    this.close();
    this.listener.end(text);
  }
}
