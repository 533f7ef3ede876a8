// Union-find for the task `join`. It links roots as the lesson `triangles` does, so the two forests match.

export interface Union {
  /** The ways from the two nodes up to their roots, as they were before this union. */
  walks: [number[], number[]];
  root: number;
  /** The root that now points to `root`. There is none if the two nodes had the same root. */
  child?: number;
}

export class UnionFind {
  readonly parents: number[];
  /** By root, how many nodes its tree has. */
  readonly #sizes: number[];
  components: number;

  constructor(
    nodes: number,
    private readonly switches: { bySize: boolean; compression: boolean },
  ) {
    this.parents = Array.from({ length: nodes }, (_, node) => node);
    this.#sizes = this.parents.map(() => 1);
    this.components = nodes;
  }

  rootOf(node: number): number {
    const parent = this.parents[node] ?? node;
    return parent === node ? node : this.rootOf(parent);
  }

  union(first: number, second: number): Union {
    const walks: Union["walks"] = [this.#find(first), this.#find(second)];
    let [child, root] = [this.rootOf(first), this.rootOf(second)];
    if (child === root) return { walks, root };
    const [childSize = 1, rootSize = 1] = [this.#sizes[child], this.#sizes[root]];
    if (this.switches.bySize && childSize >= rootSize) [child, root] = [root, child];
    this.parents[child] = root;
    this.#sizes[root] = childSize + rootSize;
    this.components--;
    return { walks, root, child };
  }

  #find(node: number): number[] {
    const root = this.rootOf(node);
    const walk = [node];
    while (node !== root) {
      const parent = this.parents[node] ?? root;
      if (this.switches.compression) this.parents[node] = root;
      walk.push(parent);
      node = parent;
    }
    return walk;
  }
}
