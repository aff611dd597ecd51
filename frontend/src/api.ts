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

export async function api<T = void>(method: string, path: string, body?: unknown): Promise<T> {
  const json =
    body === undefined ? {} : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(`/api${path}`, { method, ...json }).catch(() => {
    throw new ApiError(strings.offline, 0);
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok) throw new ApiError(answer?.error ?? strings.offline, response.status);
  return answer;
}
