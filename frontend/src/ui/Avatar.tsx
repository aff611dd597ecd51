import { isPicture, pictureAt } from "./look";

/** A name always gets the same colour. */
export function Avatar({ name, picture }: { name: string; picture?: string | null }) {
  const hue = [...name].reduce((sum, char) => (sum * 31 + (char.codePointAt(0) ?? 0)) % 360, 7);
  return (
    <span class={picture ? "avatar pictured" : "avatar"} style={{ "--hue": hue }} aria-hidden="true">
      {picture && isPicture(picture) ? <img src={pictureAt(picture)} alt="" loading="lazy" /> : picture || [...name][0]}
    </span>
  );
}
