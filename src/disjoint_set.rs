//! The union-find that counting and labelling use.

use crate::prelude::*;

/// Elements `0..len` in groups. Each group is a tree, named by its root, which is its lowest element.
#[derive(Clone, Debug)]
pub(crate) struct DisjointSet {
    /// By element. A root is its own parent, and no parent is higher than its child.
    pub parents: Vec<u32>,
}

impl DisjointSet {
    pub fn new(len: usize) -> Self {
        Self { parents: (0..len as u32).collect() }
    }

    pub fn len(&self) -> usize {
        self.parents.len()
    }

    /// Adds elements, each in a group of its own, until there are `len`.
    pub fn grow(&mut self, len: usize) {
        self.parents.extend(self.len() as u32..len as u32);
    }

    /// The root of `element`'s group. A long way there is halved.
    #[cfg_attr(not(feature = "embed"), inline(always))]
    pub fn find(&mut self, element: u32) -> u32 {
        // Two steps taken blindly nearly always reach the root, so the loop is well predicted.
        let mut root = self.parents[self.parents[element as usize] as usize];
        while self.parents[root as usize] != root {
            let grandparent = self.parents[self.parents[root as usize] as usize];
            self.parents[root as usize] = grandparent;
            root = grandparent;
        }
        root
    }

    /// Joins two elements' groups, and says whether that merged two groups. Both elements are left
    /// pointing at the root.
    #[cfg_attr(not(feature = "embed"), inline(always))]
    pub fn union(&mut self, a: u32, b: u32) -> bool {
        let (root_a, root_b) = (self.find(a), self.find(b));
        for element in [root_a.max(root_b), a, b] {
            self.parents[element as usize] = root_a.min(root_b);
        }
        root_a != root_b
    }

    /// Numbers the groups from 0 in order of their lowest elements. Gives each element's number,
    /// and how many groups there are.
    pub fn into_labels(self) -> (Vec<u32>, usize) {
        let mut labels = self.parents;
        let mut count = 0;
        for element in 0..labels.len() {
            // A root's number is written first, so that it reads it back as its parent's.
            let parent = core::mem::replace(&mut labels[element], count) as usize;
            labels[element] = labels[parent];
            count += u32::from(parent == element);
        }
        (labels, count as usize)
    }
}
