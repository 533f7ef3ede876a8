//! Union-find as it is taught: either improvement can be turned off.

use super::{Counting, Method};
use crate::prelude::*;
use core::mem::replace;

#[derive(Clone, Copy)]
struct Node {
    /// A root is its own parent.
    parent: u32,
    /// For a root, how many nodes its tree has or, in a method that goes by rank, its rank.
    weight: u32,
    /// For a root, how many cycles its component has closed.
    cycles: u32,
    /// How many nodes have this one as their parent, itself included.
    children: u32,
}

/// The nodes of a method's pieces, in trees.
pub(super) struct Forest<'a> {
    method: &'a Method,
    nodes: Vec<Node>,
    /// How many joins have merged two trees, and how many have closed a cycle.
    merges: usize,
    cycles: usize,
    /// How many different values the parent array holds.
    distinct_parents: usize,
    /// The root of node 0, which among corners is the frame.
    frame: u32,
}

impl<'a> Forest<'a> {
    pub fn new(method: &'a Method, len: usize) -> Self {
        let weight = u32::from(!method.by_rank);
        let nodes = (0..len as u32).map(|parent| Node { parent, weight, cycles: 0, children: 1 });
        let nodes = nodes.collect();
        Self { method, nodes, merges: 0, cycles: 0, distinct_parents: len, frame: 0 }
    }

    pub fn parents(&self) -> Vec<u32> {
        self.nodes.iter().map(|node| node.parent).collect()
    }

    pub fn weight(&self, root: u32) -> u32 {
        self.nodes[root as usize].weight
    }

    /// Makes `walk` the way from `node` up to its root, both ends included.
    pub fn walk(&self, mut node: u32, walk: &mut Vec<u32>) {
        walk.clear();
        while walk.last() != Some(&node) {
            walk.push(node);
            node = self.nodes[node as usize].parent;
        }
    }

    /// The root of `node`'s tree. With `hurries`, the path is compressed even in a method that does
    /// not do that. The count is then still the method's own, but the trees are not.
    pub fn find(&mut self, mut node: u32, hurries: bool) -> u32 {
        let nodes = self.nodes.as_slice();
        let mut root = node;
        while nodes[root as usize].parent != root {
            root = nodes[root as usize].parent;
        }
        while self.nodes.as_slice()[node as usize].parent != root {
            node = match (self.method.compression, hurries) {
                (true, _) => self.set_parent(node, root),
                (false, true) => replace(&mut self.nodes[node as usize].parent, root),
                (false, false) => break,
            };
        }
        root
    }

    /// Joins the trees of two roots, which may be the same. Gives the root of both.
    pub fn link(&mut self, first: u32, second: u32) -> u32 {
        let nodes = self.nodes.as_mut_slice();
        if first == second {
            self.cycles += 1;
            nodes[first as usize].cycles += 1;
            return first;
        }
        let first_wins =
            self.method.by_size && nodes[first as usize].weight >= nodes[second as usize].weight;
        let (child, root) = if first_wins { (second, first) } else { (first, second) };
        let Node { weight, cycles, .. } = nodes[child as usize];
        let top = &mut nodes[root as usize];
        top.weight =
            if self.method.by_rank { top.weight.max(weight + 1) } else { top.weight + weight };
        top.cycles += cycles;
        self.set_parent(child, root);
        self.merges += 1;
        if self.frame == child {
            self.frame = root;
        }
        root
    }

    /// Gives the parent that `node` had before.
    fn set_parent(&mut self, node: u32, root: u32) -> u32 {
        let nodes = self.nodes.as_mut_slice();
        let old = replace(&mut nodes[node as usize].parent, root);
        nodes[root as usize].children += 1;
        nodes[old as usize].children -= 1;
        self.distinct_parents -= usize::from(nodes[old as usize].children == 0);
        old
    }

    /// What the method now takes for the number of regions.
    pub fn count(&self) -> usize {
        match self.method.counting {
            Counting::Groups | Counting::Roots => self.nodes.len() - self.merges,
            Counting::Parents => self.distinct_parents,
            Counting::Cycles => 1 + self.cycles,
            Counting::CyclesFromZero => self.cycles,
            Counting::FrameCycles => 1 + self.nodes[self.frame as usize].cycles as usize,
        }
    }
}
