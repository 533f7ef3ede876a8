//! What a Rust programmer would otherwise write or reach for.

use imageproc::image::{GrayImage, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};
use petgraph::unionfind::UnionFind;
use stroke_regions::{Board, Cell};

pub trait Groups {
    fn new(len: usize) -> Self;
    fn find(&mut self, element: u32) -> u32;
    fn union(&mut self, a: u32, b: u32) -> bool;
    /// Puts a new element under element 0.
    fn put_in_frame(&mut self, element: usize) {
        self.union(0, element as u32);
    }
}

/// Flat arrays, union by size, path halving.
pub struct Flat {
    parents: Vec<u32>,
    sizes: Vec<u32>,
}

impl Groups for Flat {
    fn new(len: usize) -> Self {
        Self { parents: (0..len as u32).collect(), sizes: vec![1; len] }
    }

    #[inline(always)]
    fn find(&mut self, mut element: u32) -> u32 {
        while self.parents[element as usize] != element {
            let grandparent = self.parents[self.parents[element as usize] as usize];
            self.parents[element as usize] = grandparent;
            element = grandparent;
        }
        element
    }

    #[inline(always)]
    fn union(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.find(a) as usize, self.find(b) as usize);
        if a != b {
            let (small, large) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
            self.parents[small] = large as u32;
            self.sizes[large] += self.sizes[small];
        }
        a != b
    }

    fn put_in_frame(&mut self, element: usize) {
        self.parents[element] = 0;
        self.sizes[0] += 1;
    }
}

/// The same in one array, where a root holds minus its size.
pub struct Signed(Vec<i32>);

impl Groups for Signed {
    fn new(len: usize) -> Self {
        Self(vec![-1; len])
    }

    #[inline(always)]
    fn find(&mut self, mut element: u32) -> u32 {
        while let Ok(parent) = u32::try_from(self.0[element as usize]) {
            let Ok(grandparent) = u32::try_from(self.0[parent as usize]) else { return parent };
            self.0[element as usize] = grandparent as i32;
            element = grandparent;
        }
        element
    }

    #[inline(always)]
    fn union(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.find(a) as usize, self.find(b) as usize);
        if a != b {
            let (small, large) = if self.0[a] < self.0[b] { (b, a) } else { (a, b) };
            self.0[large] += self.0[small];
            self.0[small] = large as i32;
        }
        a != b
    }

    fn put_in_frame(&mut self, element: usize) {
        self.0[element] = 0;
        self.0[0] -= 1;
    }
}

impl Groups for UnionFind<u32> {
    fn new(len: usize) -> Self {
        Self::new(len)
    }

    #[inline(always)]
    fn find(&mut self, element: u32) -> u32 {
        self.find_mut(element)
    }

    #[inline(always)]
    fn union(&mut self, a: u32, b: u32) -> bool {
        self.union(a, b)
    }
}

/// The four-triangle method: the groups, and how many there are.
pub fn four_triangles<G: Groups>(board: &Board) -> (G, usize) {
    let (rows, cols) = (board.rows(), board.cols());
    let (mut groups, mut count) = (G::new(4 * rows * cols), 4 * rows * cols);
    for row in 0..rows {
        for (col, &cell) in board.row(row).iter().enumerate() {
            let at = (4 * (row * cols + col)) as u32;
            if cell == Cell::Rising {
                count -= usize::from(groups.union(at, at + 3))
                    + usize::from(groups.union(at + 1, at + 2));
            } else {
                count -= usize::from(groups.union(at, at + 1))
                    + usize::from(groups.union(at + 2, at + 3));
            }
            if cell == Cell::Blank {
                count -= usize::from(groups.union(at + 1, at + 2));
            }
            if col + 1 < cols {
                count -= usize::from(groups.union(at + 1, at + 7));
            }
            if row + 1 < rows {
                count -= usize::from(groups.union(at + 2, at + 4 * cols as u32));
            }
        }
    }
    (groups, count)
}

/// The corner method: each stroke that closes a cycle adds a region.
pub fn corners<G: Groups>(board: &Board) -> usize {
    let (rows, cols) = (board.rows(), board.cols());
    let width = cols + 1;
    let mut groups = G::new((rows + 1) * width);
    let top_and_bottom = (1..width).chain(rows * width..(rows + 1) * width);
    let sides = (1..rows).flat_map(|row| [row * width, row * width + cols]);
    top_and_bottom.chain(sides).for_each(|corner| groups.put_in_frame(corner));

    let mut count = 1;
    for row in 0..rows {
        for (col, &cell) in board.row(row).iter().enumerate() {
            let above = (row * width + col) as u32;
            let below = above + width as u32;
            count += match cell {
                Cell::Blank => 0,
                Cell::Rising => usize::from(!groups.union(above + 1, below)),
                Cell::Falling => usize::from(!groups.union(above, below + 1)),
            };
        }
    }
    count
}

/// Four labels a cell, numbered in order of first appearance.
pub fn triangle_labels<G: Groups>(board: &Board) -> (Vec<u32>, usize) {
    let (mut groups, count) = four_triangles::<G>(board);
    // A root's own entry holds its group's label, so no second array is needed.
    let (mut labels, mut next) = (vec![u32::MAX; 4 * board.cells().len()], 0);
    for triangle in 0..labels.len() {
        let root = groups.find(triangle as u32) as usize;
        if labels[root] == u32::MAX {
            (labels[root], next) = (next, next + 1);
        }
        labels[triangle] = labels[root];
    }
    (labels, count)
}

/// The board at three pixels a cell, with the strokes in black. Making it is not timed.
pub fn enlarged(board: &Board) -> GrayImage {
    GrayImage::from_fn(3 * board.cols() as u32, 3 * board.rows() as u32, |x, y| {
        let blocked = match board.row(y as usize / 3)[x as usize / 3] {
            Cell::Blank => false,
            Cell::Rising => x % 3 + y % 3 == 2,
            Cell::Falling => x % 3 == y % 3,
        };
        Luma([u8::from(!blocked)])
    })
}

/// The label of each pixel, and the count.
pub fn pixel_labels(image: &GrayImage) -> (Vec<u32>, usize) {
    let labels = connected_components(image, Connectivity::Four, Luma([0])).into_raw();
    let count = labels.iter().fold(0, |most, &label| label.max(most));
    (labels, count as usize)
}
