import { theme } from "../browser/prefs";
import { address } from "../server/api";
import type { Api } from "../server/types";

export function colours(world: Api["WorldCard"] | undefined) {
  if (!world) return {};
  return { "--accent": theme.value === "dark" ? world.accent_dark : world.accent };
}

export function cover(worldId: string): string {
  return address("/api/worlds/{world_id}/cover.svg", { path: { world_id: worldId } });
}

export const pictureAt = (id: string) => address("/api/pictures/{file_id}", { path: { file_id: id } });
export const isPicture = (avatar: string) => /^[0-9a-f]{32}$/.test(avatar);

/** The beginning of a text, to name it by in a short message. */
export function brief(text: string, length = 40): string {
  const letters = [...text.trim().replace(/\s+/g, " ")];
  return letters.length > length ? `${letters.slice(0, length).join("")}…` : letters.join("");
}
