// Ties a view to a model.

import { useLayoutEffect, useReducer } from "preact/hooks";

interface Model {
  subscribe(listener: () => void): () => void;
}

/** Renders the view again whenever `model` changes. */
export function useModel<Given extends Model>(model: Given): Given {
  const [, renderAgain] = useReducer<number, void>((renders) => renders + 1, 0);
  useLayoutEffect(() => model.subscribe(() => renderAgain()), [model]);
  return model;
}
