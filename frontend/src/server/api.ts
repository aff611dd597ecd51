import createClient, {
  type ClientPathsWithMethod,
  createFinalURL,
  defaultPathSerializer,
  type MaybeOptionalInit,
} from "openapi-fetch";
import { strings } from "../strings";
import type { paths } from "./schema";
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

function offline(): never {
  throw new ApiError(strings.offline, 0);
}

/** `fetch`, with anything but success thrown as an `ApiError`. A 401 also opens the page that lets the player in. */
async function fetchOrThrow(request: Request): Promise<Response> {
  const response = await fetch(request).catch(offline);
  if (response.ok) return response;
  if (response.status === 401)
    location.hash = response.headers.get("WWW-Authenticate") === "Pairing" ? "#/pair/" : "#/join/";
  throw new ApiError((await response.json().catch(() => null))?.error ?? strings.offline, response.status);
}

/** The library's own serializer throws on half an emoji, which a name may hold. */
function querySerializer(query: Record<string, unknown>): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  return String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
}

const client = createClient<paths>({ fetch: fetchOrThrow, querySerializer });

type Method = "get" | "post" | "put" | "patch" | "delete";
export type Path<M extends Method> = ClientPathsWithMethod<typeof client, M>;

/** What a route answers with. The library's own type for that turns pairs into lists of any length. */
export type Answer<M extends Method, P extends Path<M>> =
  paths[P] extends Record<M, { responses: infer Responses }> ? JsonOf<Responses[keyof Responses & Success]> : never;
type Success = 200 | 201 | 202 | 204;
type JsonOf<Reply> = Reply extends { content: { "application/json": infer Data } } ? Data : undefined;

/** A request's parameters and body, as an argument that may be left out if the route needs neither. */
export type Options<M extends Method, P extends Path<M>> =
  undefined extends MaybeOptionalInit<paths[P], M>
    ? [options?: MaybeOptionalInit<paths[P], M>]
    : [options: MaybeOptionalInit<paths[P], M>];

/** The server's answer to a request, whose path, parameters and body are checked against the schema. */
export function api<M extends Method, P extends Path<M>>(method: M, path: P, ...[options]: Options<M, P>) {
  return dataOf(client.request(method, path, ...([options] as never))) as Promise<Answer<M, P>>;
}

/** The file that a GET gives. */
export function download<P extends Path<"get">>(path: P, ...[options]: Options<"get", P>) {
  return dataOf(client.GET(path, ...([{ ...options, parseAs: "blob" }] as never))) as Promise<Blob>;
}

/** The options that send a file as a request's body, as it is. */
export function uploading(file: File) {
  return { body: file, bodySerializer: () => file, headers: { "Content-Type": "application/octet-stream" } };
}

/** The URL of a GET that the browser makes by itself, for a picture or an event stream. */
export function address<P extends Path<"get">>(path: P, params: paths[P]["get"]["parameters"]): string {
  return createFinalURL(path, { baseUrl: "", params, querySerializer, pathSerializer: defaultPathSerializer });
}

/** The data in an answer. One that breaks off counts as no answer. */
async function dataOf(answer: Promise<{ data?: unknown }>): Promise<unknown> {
  return (await answer.catch((failure) => (failure instanceof ApiError ? Promise.reject(failure) : offline()))).data;
}
