// Gives views their words, in the language that the root of the view tree has chosen.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Translate, translator } from "../language/messages.js";

export const Language = createContext("en");

export function useMessages(): Translate {
  return translator(useContext(Language));
}
