import { button, html, icon, setAvailable } from "./dom.js";
import { t } from "./i18n.js";

/** In steps a second. */
const SPEEDS = [1, 3, 10, 30, 300];
const FRAMES_A_SECOND = 30;

/** The controls that step, play and scrub through a trace. */
export class Player {
  index = 0;
  #last = 0;
  #timer = 0;
  #show;
  #onRest;
  #caption;
  #slider = html("input", { type: "range", min: 0, max: 0, value: 0, "data-label": "player.position" });
  #counter = html("span", { class: "counter muted" });
  #speed = html(
    "select",
    { "data-label": "player.speed" },
    ...SPEEDS.map((speed) => html("option", { value: speed }, `${speed}×`)),
  );
  #toggle = button({ name: "toggle", class: "primary" }, () => (this.#timer ? this.seek(this.index) : this.#play()));
  #backward = [this.#control("first", () => 0), this.#control("previous", () => this.index - 1)];
  #forward = [this.#control("next", () => this.index + 1), this.#control("last", () => this.#last)];

  /**
   * @param {HTMLElement} root
   * @param {object} options
   * @param {(index: number) => void} options.show draws one position of the trace
   * @param {() => void} options.onRest is called when the player comes to rest at one
   * @param {HTMLElement} options.caption is read out, except while playing
   * @param {number} options.speed
   */
  constructor(root, { show, onRest, caption, speed }) {
    this.#show = show;
    this.#onRest = onRest;
    this.#caption = caption;
    this.#speed.value = String(speed);
    this.#speed.addEventListener("change", () => this.#timer && this.#play());
    this.#slider.addEventListener("input", () => this.seek(this.#slider.valueAsNumber));
    root.append(
      html("div", {}, ...this.#backward, this.#toggle, ...this.#forward, this.#speed),
      html("div", {}, this.#slider, this.#counter),
    );
  }

  /**
   * @param {number} last the index of the trace's last position
   * @param {number} index
   */
  load(last, index) {
    this.#last = last;
    this.#slider.max = String(last);
    this.seek(index);
  }

  /** @param {number} index */
  seek(index) {
    this.stop();
    this.#moveTo(index);
    this.#onRest();
  }

  stop() {
    clearInterval(this.#timer);
    this.#setTimer(0);
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const step = { ",": -1, ".": 1 }[event.key];
    if (step) this.seek(this.index + step);
    return step !== undefined;
  }

  /**
   * @param {string} name
   * @param {() => number} target
   */
  #control(name, target) {
    return button({ name, "data-label": `player.${name}` }, () => this.seek(target()), icon(name));
  }

  #play() {
    this.stop();
    const speed = Number(this.#speed.value);
    const stride = Math.ceil(speed / FRAMES_A_SECOND);
    const advance = () =>
      this.index + stride < this.#last ? this.#moveTo(this.index + stride) : this.seek(this.#last);
    if (this.index === this.#last) this.#moveTo(0);
    this.#setTimer(setInterval(advance, (1000 * stride) / speed));
    advance();
  }

  /** @param {number} timer */
  #setTimer(timer) {
    this.#timer = timer;
    const action = timer ? "pause" : "play";
    this.#toggle.replaceChildren(icon(action));
    this.#toggle.setAttribute("aria-label", t(`player.${action}`));
    this.#caption.setAttribute("aria-live", timer ? "off" : "polite");
  }

  /** @param {number} index */
  #moveTo(index) {
    this.index = Math.max(0, Math.min(Math.trunc(index) || 0, this.#last));
    this.#slider.value = String(this.index);
    this.#counter.textContent = t("player.counter", { index: this.index, last: this.#last });
    for (const control of this.#backward) setAvailable(control, this.index > 0);
    for (const control of this.#forward) setAvailable(control, this.index < this.#last);
    this.#show(this.index);
  }
}
