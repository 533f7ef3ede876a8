// Gives views the page's store, and a mode's own model.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useModel } from "../element/use-model.js";
import type { PageStore } from "./store.js";

export const Store = createContext<PageStore | undefined>(undefined);

/** Renders the view again after each change of the store, the board or its options, but not as the pointer moves. */
export function useStore(): PageStore {
  return useModel(useContext(Store) as PageStore);
}

export function useModeModel<Model extends { subscribe(listener: () => void): () => void }>(
  ModelClass: new (store: PageStore) => Model,
): Model {
  return useModel(useStore().modelOf(ModelClass));
}
