import { Pins } from "./Pins";
import type { Page } from "./page";
import { Summaries } from "./Summaries";

export function Memory(page: Page) {
  return (
    <>
      <Pins game={page.game} />
      <Summaries {...page} />
    </>
  );
}
