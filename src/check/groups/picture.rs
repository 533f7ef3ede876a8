//! Draws groups and grids as scenes, in the board's own colours.

use super::layout::Layout;
use crate::picture::{
    COLOURS, Colouring, Frame, Pen, Point, Rgb, Scene, Theme, stroke_ends, svg, triangle,
};
use crate::{Board, Side};

/// A picture's side, in CSS pixels.
const SIZE: usize = 240;
/// Smaller cells have no room for numbers.
const SMALLEST_NUMBERED: f64 = 44.0;

/// The groups of a parent array, with the `marked` nodes picked out.
pub(super) fn groups(board: &Board, layout: Layout, roots: &[usize], marked: &[usize]) -> String {
    match layout {
        Layout::Triangles(..) => triangles(board, layout, roots, marked),
        Layout::Corners { .. } => corners(board, layout, roots, marked),
    }
}

/// A grid of `colours`, row by row, under the board's strokes.
pub(super) fn pixels(board: &Board, scale: usize, colours: &[Rgb]) -> String {
    let (theme, width) = (Theme::default(), scale * board.rows());
    let mut scene = new_scene(board, &theme);
    scene.fill(scale, |row| move |col| [colours[row * width + col]; 4]);
    draw_lattice(&mut scene, width, 1.0 / scale as f64, 0.0);
    scene.haloed(&strokes(board, 0.0), Pen::new(1.0, theme.accent));
    scene.rim(scene.stroke_pen());
    write(&scene)
}

fn triangles(board: &Board, layout: Layout, roots: &[usize], marked: &[usize]) -> String {
    let (theme, n) = (Theme::default(), board.rows());
    let colours = &triangle_colours(board, layout, roots, &theme);
    let node = move |row, col, side| layout.node(n, row, col, side);
    let mut scene = new_scene(board, &theme);
    scene.fill(1, |row| move |col| Side::ALL.map(|side| colours[roots[node(row, col, side)]]));
    scene.grid_lines();
    for (row, col) in board.places() {
        for side in [Side::Top, Side::Bottom] {
            let [start, end, middle] = triangle(row, col, side);
            scene.line(&[start, middle, end], Pen::new(1.0, theme.ink).faded(0.15));
        }
    }
    let pen = scene.stroke_pen();
    scene.strokes(pen, &|_, _| true);
    scene.rim(pen);

    let shapes = board.places().flat_map(|(row, col)| Side::ALL.map(|it| triangle(row, col, it)));
    let cell = scene.frame.cell;
    for ((node, middle), corners) in layout.middles(board).into_iter().zip(shapes) {
        if marked.contains(&node) {
            scene.inner_outline(&corners, Pen::new(2.5, theme.alarm));
        }
        if cell >= SMALLEST_NUMBERED {
            scene.text(middle, (cell / 8.0).clamp(9.0, 20.0), node as u32, colours[roots[node]]);
        }
    }
    write(&scene)
}

/// By root. The first group in each true region has that region's colour, and any further group
/// has the colour that is used least.
fn triangle_colours(board: &Board, layout: Layout, roots: &[usize], theme: &Theme) -> Vec<Rgb> {
    let mut colours = vec![None; roots.len()];
    let mut uses = [0; COLOURS];
    if let Ok(colouring) = Colouring::new(board.clone()) {
        let mut is_claimed = vec![false; colouring.regions().count()];
        for (node, middle) in layout.middles(board) {
            let label = colouring.regions().label_at(middle);
            if colours[roots[node]].is_none() && !is_claimed[label as usize] {
                is_claimed[label as usize] = true;
                colours[roots[node]] = Some(colouring.colour(label));
                uses[colouring.colour(label)] += 1;
            }
        }
    }
    for &root in roots {
        if colours[root].is_none() {
            let rarest = (0..COLOURS).min_by_key(|&colour| uses[colour]).unwrap_or(0);
            colours[root] = Some(rarest);
            uses[rarest] += 1;
        }
    }
    colours.iter().map(|colour| theme.regions[colour.unwrap_or(0)]).collect()
}

/// A corner that is alone in its group is bare paper.
fn corners(board: &Board, layout: Layout, roots: &[usize], marked: &[usize]) -> String {
    // The corners on the frame need a margin, so the scene is half a cell larger on every side.
    let (theme, n) = (Theme::default(), board.rows());
    let paper = board.resized(n + 1, n + 1).unwrap_or_default();
    let mut scene = new_scene(&paper, &theme);
    draw_lattice(&mut scene, n, 1.0, 0.5);
    let (pen, [near, far]) = (scene.stroke_pen(), [0.5, n as f64 + 0.5]);
    scene.line(&[[near, near], [far, near], [far, far], [near, far], [near, near]], pen);
    strokes(board, 0.5).iter().for_each(|ends| scene.line(ends, pen));

    let mut shared_roots = Vec::from_iter(
        roots.iter().enumerate().filter(|&(node, &root)| node != root).map(|(_, &root)| root),
    );
    shared_roots.sort_unstable();
    shared_roots.dedup();
    let width = (0.6 * scene.frame.cell).min(30.0);
    for (node, [x, y]) in layout.middles(board) {
        let at = [x + 0.5, y + 0.5];
        let group = shared_roots.binary_search(&roots[node]);
        let colour = group.map_or(theme.paper, |group| theme.regions[group % COLOURS]);
        let ring = match marked.contains(&node) {
            true => Pen::new(width + 8.0, theme.alarm),
            false => Pen::new(width + 2.0, theme.ink),
        };
        scene.line(&[at], ring);
        scene.line(&[at], Pen::new(width, colour));
        if scene.frame.cell >= SMALLEST_NUMBERED / 2.0 {
            scene.text(at, 0.55 * width, node as u32, colour);
        }
    }
    write(&scene)
}

fn new_scene<'a>(board: &'a Board, theme: &'a Theme) -> Scene<'a> {
    let cell = SIZE as f64 / board.rows() as f64;
    Scene::new(board, theme, Frame { size: [SIZE; 2], origin: [0.0; 2], cell, density: 1.0 })
}

/// Faint lines between `squares` by `squares` squares of some `side`, which start at `margin`.
fn draw_lattice(scene: &mut Scene, squares: usize, side: f64, margin: f64) {
    let pen = Pen::new(1.0, scene.theme.ink).faded(0.2);
    let end = margin + squares as f64 * side;
    for at in (1..squares).map(|line| margin + line as f64 * side) {
        scene.line(&[[at, margin], [at, end]], pen);
        scene.line(&[[margin, at], [end, at]], pen);
    }
}

fn strokes(board: &Board, margin: f64) -> Vec<[Point; 2]> {
    let ends = board.places().filter_map(|(row, col)| stroke_ends(row, col, board.row(row)[col]));
    ends.map(|ends| ends.map(|[x, y]| [x + margin, y + margin])).collect()
}

/// The page gives each picture its description, in the reader's language. It is empty if
/// there is no memory for it.
fn write(scene: &Scene) -> String {
    svg::write(scene, "").unwrap_or_default()
}
