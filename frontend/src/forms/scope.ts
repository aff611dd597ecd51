import { type ComponentChildren, createContext } from "preact";
import type { Text } from "../server/types";
import type { Control, Path, Tables } from "./values";

/** What all of a form's controls share. */
export type Scope = {
  tables: Tables;
  problems: { path: Path; text: Text }[];
  /** Takes over the removal of a row, for a form in which other things may refer to it. */
  removeRow?: (path: Path, name: string) => void;
  /** More ways to change a list of rows, which stand above it. */
  above?: (list: ValueProps) => ComponentChildren;
};

export const FormScope = createContext<Scope>({ tables: {}, problems: [] });

/** With `bare`, the label is only for a screen reader. */
export type ValueProps = {
  control: Control;
  label: string;
  bare?: boolean;
  path: Path;
  value: unknown;
  onChange: (value: unknown) => void;
};
