import type { ComponentChildren } from "preact";

export function Masthead({ title, about, children }: { title: string; about: string; children?: ComponentChildren }) {
  return (
    <header class="masthead">
      <h1>
        <img src="/icon.svg" alt="" />
        {title}
      </h1>
      {children}
      <p>{about}</p>
    </header>
  );
}
