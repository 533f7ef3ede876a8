//! Union-find as it is taught: either improvement can be turned off, and each walk is kept.

use crate::prelude::*;

/// Elements `0..len` in trees. A root is its own parent.
pub(super) struct Forest {
    pub parents: Vec<u32>,
    /// By root, how many elements its tree has.
    pub sizes: Vec<u32>,
    /// By root, how tall its tree would be if no path had been compressed.
    pub ranks: Vec<u32>,
    /// How many different values `parents` holds.
    pub distinct: usize,
    /// By element, how many entries of `parents` name it.
    mentions: Vec<u32>,
    /// The elements that are roots no more, in the order in which they were linked.
    linked: Vec<u32>,
}

impl Forest {
    pub fn new(len: usize) -> Self {
        Self {
            parents: (0..len as u32).collect(),
            sizes: vec![1; len],
            ranks: vec![0; len],
            distinct: len,
            mentions: vec![1; len],
            linked: Vec::new(),
        }
    }

    /// The root of `element`'s tree. `walk` becomes the way there, both ends included.
    pub fn find(&mut self, mut element: u32, compression: bool, walk: &mut Vec<u32>) -> u32 {
        walk.clear();
        while walk.last() != Some(&element) {
            walk.push(element);
            element = self.parents[element as usize];
        }
        if compression {
            walk.iter().for_each(|&passed| self.point(passed, element));
        }
        element
    }

    /// Puts one root under another.
    pub fn link(&mut self, child: u32, root: u32) {
        self.point(child, root);
        self.sizes[root as usize] += self.sizes[child as usize];
        self.ranks[root as usize] = self.ranks[root as usize].max(self.ranks[child as usize] + 1);
        self.linked.push(child);
    }

    fn point(&mut self, element: u32, root: u32) {
        let old = core::mem::replace(&mut self.parents[element as usize], root) as usize;
        self.mentions[root as usize] += 1;
        self.mentions[old] -= 1;
        self.distinct -= usize::from(self.mentions[old] == 0);
    }

    /// Each element's root, and how many pointers the longest walk to a root follows.
    pub fn roots_and_height(&self) -> (Vec<u32>, usize) {
        let (mut roots, mut depths) = (self.parents.clone(), vec![0_u32; self.parents.len()]);
        let mut height = 0;
        // A parent is linked later than its child, or never.
        for &child in self.linked.iter().rev() {
            let (child, parent) = (child as usize, self.parents[child as usize] as usize);
            (roots[child], depths[child]) = (roots[parent], depths[parent] + 1);
            height = height.max(depths[child]);
        }
        (roots, height as usize)
    }
}
