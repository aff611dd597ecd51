import type { components, paths } from "./schema";

/** The server's own types, generated from its OpenAPI schema by `npm run types`. */
export type Api = components["schemas"];

export type Text = Api["Text"];
export type Character = Api["Character-Output"];
export type Lang = Api["GameView"]["lang"];
export type Panel = Api["GameView"]["panels"][number];
export type NewTurn = Omit<Api["NewTurn"], "request" | "head">;
export type StreamEvent = paths["/api/saves/{save_id}/events"]["get"]["responses"][200]["content"]["application/json"];
