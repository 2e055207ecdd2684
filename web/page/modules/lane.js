// A worker for tasks of which only the newest matters.

import { startWorker } from "./engine.js";

/** Ending a worker costs more than a short wait. */
const PATIENCE_MS = 500;

/** @type {Problem} */
const CRASH = {
  message: ["the browser could not finish this picture, most likely for lack of memory"],
  hint: ["make it smaller, or copy the command and run that"],
  isBrowserLimit: true,
};

/** @typedef {{ message: object, resolve: (outcome: Outcome<any> | null) => void }} Ticket */

export class Lane {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Ticket | null} */
  #running = null;
  /** @type {Ticket | null} */
  #waiting = null;
  #timer = 0;
  #patience;
  #onProgress;

  /**
   * `patience` is how long a task may hold up a newer one.
   * @param {{ patience?: number, onProgress?: (done: number) => void }} [options]
   */
  constructor({ patience = PATIENCE_MS, onProgress } = {}) {
    this.#patience = patience;
    this.#onProgress = onProgress;
  }

  /**
   * Gives null if the task is cancelled, or dropped for a newer one.
   * @template {keyof Tasks} Task
   * @param {Task} task
   * @param {Parameters<Tasks[Task]>} inputs
   * @returns {Promise<Outcome<ReturnType<Tasks[Task]>> | null>}
   */
  run(task, ...inputs) {
    return new Promise((resolve) => {
      this.#waiting?.resolve(null);
      this.#waiting = { message: { task, inputs }, resolve };
      if (this.#running) this.#timer ||= setTimeout(() => this.#abandon(null), this.#patience);
      else this.#startNext();
    });
  }

  /** Drops every task, and frees the worker's memory. */
  cancel() {
    this.#waiting?.resolve(null);
    this.#waiting = null;
    this.#abandon(null);
  }

  #startNext() {
    [this.#running, this.#waiting] = [this.#waiting, null];
    if (!this.#running) return;
    this.#worker ??= this.#newWorker();
    this.#worker.postMessage(this.#running.message);
  }

  #newWorker() {
    const worker = startWorker();
    worker.onerror = () => this.#abandon({ problem: CRASH });
    worker.onmessage = ({ data }) => {
      if (worker !== this.#worker) return;
      if ("progress" in data) this.#onProgress?.(data.progress);
      else if (data.crashed) this.#abandon({ problem: CRASH });
      else this.#finish(data);
    };
    return worker;
  }

  /** @param {Outcome<unknown> | null} outcome */
  #abandon(outcome) {
    this.#worker?.terminate();
    this.#worker = null;
    this.#finish(outcome);
  }

  /** @param {Outcome<unknown> | null} outcome */
  #finish(outcome) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#running?.resolve(outcome);
    this.#startNext();
  }
}
