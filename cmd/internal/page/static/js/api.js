// Calls to the server, which does all the solving.

import { language } from "./i18n.js";

/** @import { Answers, Requests, TechniqueInfo } from "./types.js" */

/** A request that the server refused, or that never reached it. */
export class ApiError extends Error {
  /**
   * @param {string} status the server's word for it, or "offline"
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** A busy server is asked this many times. */
const ATTEMPTS = 8;

/**
 * @param {string} route
 * @param {RequestInit} request
 * @returns {Promise<Response>}
 */
async function send(route, request, attempt = 1) {
  const response = await fetch(`api/v1/${route}`, request).catch((error) => {
    throw new ApiError("offline", error.message);
  });
  if (response.ok) return response;
  const failure = await response.json().catch(() => ({ status: "offline", error: response.statusText }));
  if (failure.status !== "busy" || attempt === ATTEMPTS) throw new ApiError(failure.status, failure.error);
  await new Promise((resolve) => setTimeout(resolve, 1000 * Number(response.headers.get("Retry-After"))));
  return send(route, request, attempt + 1);
}

/**
 * @template {keyof Requests} Route
 * @param {Route} route
 * @param {{[Field in keyof Requests[Route]]: unknown}} body
 * @param {AbortSignal} signal
 */
export function post(route, body, signal) {
  return send(route, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...body, lang: language }),
    signal,
  });
}

/**
 * @template {keyof Answers & keyof Requests} Route
 * @param {Route} route
 * @param {{[Field in keyof Requests[Route]]: unknown}} body
 * @param {AbortSignal} signal
 * @returns {Promise<Answers[Route]>}
 */
export async function ask(route, body, signal) {
  const answer = await (await post(route, body, signal)).json();
  signal.throwIfAborted();
  return answer;
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<TechniqueInfo[]>}
 */
export async function listTechniques(signal) {
  return (await (await send(`sudoku/techniques?lang=${language}`, { signal })).json()).techniques;
}
