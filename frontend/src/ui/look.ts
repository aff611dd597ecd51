import { theme } from "../prefs";
import type { Api } from "../types";

export function colours(world: Api["WorldCard"] | undefined) {
  return world ? { "--accent": theme.current === "dark" ? world.accent_dark : world.accent } : {};
}

export function cover(worldId: string): string {
  return `/api/worlds/${encodeURIComponent(worldId)}/cover.svg`;
}

export const pictureAt = (id: string) => `/api/pictures/${id}`;
export const isPicture = (avatar: string) => /^[0-9a-f]{32}$/.test(avatar);
