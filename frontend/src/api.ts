import { strings } from "./strings";
import type { Text } from "./types";

export class ApiError extends Error {
  /** `status` is 0 when no answer came, so the request may or may not have arrived. */
  constructor(
    readonly text: Text,
    readonly status: number,
  ) {
    super(text.en);
  }
}

export function reason(error: unknown): Text {
  return error instanceof ApiError ? error.text : { en: String(error), zh: String(error) };
}

export function offline(): never {
  throw new ApiError(strings.offline, 0);
}

export async function request(method: string, path: string, body?: unknown, signal?: AbortSignal): Promise<Response> {
  const json = { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const content = body === undefined ? {} : body instanceof Blob ? { body } : json;
  const response = await fetch(`/api${path}`, { method, signal, ...content }).catch(offline);
  if (response.ok) return response;
  if (response.status === 401)
    location.hash = response.headers.get("WWW-Authenticate") === "Pairing" ? "#/pair/" : "#/join/";
  throw new ApiError((await response.json().catch(() => null))?.error ?? strings.offline, response.status);
}

export async function api<T = void>(method: string, path: string, body?: unknown): Promise<T> {
  return (await request(method, path, body)).json().catch(() => null);
}
