import { signal } from "@preact/signals";

/** The kind that the player is describing, which is empty until they choose. Null while that dialog is closed. */
export const describing = signal<string | null>(null);
