// What a framework's template may write on <stroke-board>. The options come from the generated table.

import type { Details } from "../dist/types/element/events.js";
import type { EveryOption } from "../dist/types/model/options.js";
import type { BoardInput } from "../dist/types/model/types.js";

export type { StrokeBoard } from "../dist/types/element/index.js";

type Hyphenated<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Hyphenated<Rest>}`
  : "";

/** A value, or its text as HTML has it. */
type Written<Value> = Value | (Value extends number ? `${Value}` : Value extends true ? "" : never);

type Values = EveryOption & { board: BoardInput; boardFrom: string; src: string; immersive: boolean };

export type Properties = { [Name in keyof Values]?: Written<Values[Name]> | null };

/** Names are hyphenated, since a server writes them as attributes. */
export type Attributes = { [Name in keyof Properties as Hyphenated<Name>]: Properties[Name] };

export type Events = { [Type in keyof Details]: CustomEvent<Details[Type]> } & { error: ErrorEvent };

export type Listeners = { [Type in keyof Events as `on${Type}`]?: (event: Events[Type]) => void };
