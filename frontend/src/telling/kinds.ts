import { t } from "../browser/i18n";
import { api } from "../server/api";
import type { Api } from "../server/types";

export type Style = Api["Style-Output"];
export type Persona = Api["Persona-Output"];
export type Kept<T> = { id: string; value: T; is_default: boolean };

/** What differs between personas and styles, wherever they are listed, picked or stored. */
export type Kind<T> = {
  path: "personas" | "styles";
  empty: T;
  none: () => string;
  summary: (value: T) => string;
  /** Adds one to the library, or replaces the one with `id`. */
  store: (value: T, id?: string) => Promise<unknown>;
};

export const PERSONAS: Kind<Persona> = {
  path: "personas",
  empty: { name: "", about: "" },
  none: () => t("noPersona"),
  summary: (persona) => persona.about.slice(0, 200),
  store: (body, id) =>
    id
      ? api("put", "/api/telling/personas/{kept_id}", { params: { path: { kept_id: id } }, body })
      : api("post", "/api/telling/personas", { body }),
};

export const STYLES: Kind<Style> = {
  path: "styles",
  empty: {
    name: "",
    length: null,
    person: null,
    tense: null,
    tone: "",
    words: "",
    samplers: {
      temperature: null,
      top_p: null,
      top_k: null,
      min_p: null,
      frequency_penalty: null,
      presence_penalty: null,
      repetition_penalty: null,
    },
  },
  none: () => t("worldsOwn"),
  summary({ length, person, tense, tone, words, samplers }) {
    const points = [length && t(`length_${length}`), person && t(`person_${person}`), tense && t(`tense_${tense}`)];
    const sampled = Object.values(samplers).some((each) => each !== null) && t("samplers");
    return [...points, tone, words.slice(0, 200), sampled].filter(Boolean).join(" · ") || t("worldsOwn");
  },
  store: (body, id) =>
    id
      ? api("put", "/api/telling/styles/{kept_id}", { params: { path: { kept_id: id } }, body })
      : api("post", "/api/telling/styles", { body }),
};

export const same = (first: unknown, second: unknown) => JSON.stringify(first) === JSON.stringify(second);
