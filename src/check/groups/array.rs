//! An array of the code, as it changed while the function ran.

/// Ranks, sizes and marks are small numbers, so at most a place or two holds its own index.
const ROOTS_BY_CHANCE: usize = 2;

/// One of the code's arrays.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "check", derive(serde::Deserialize, tsify::Tsify))]
pub struct CodeArray {
    /// As the code calls it: `parent`, `uf.parent`.
    pub name: String,
    /// Its values after each statement of the function that changed it.
    pub stages: Vec<Stage>,
}

/// The values of an array at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "check", derive(serde::Deserialize, tsify::Tsify))]
pub struct Stage {
    /// The last line of the statement that made it so.
    pub line: Option<usize>,
    /// As the language writes them. A flat array is one row.
    pub rows: Vec<Vec<String>>,
}

impl CodeArray {
    pub(super) fn last(&self) -> Option<&Stage> {
        self.stages.last()
    }

    /// Whether this is union-find's parent array, judged by its values on the probe board. Some
    /// nodes were merged, and either many roots are left or all nodes began as their own parents.
    pub(super) fn holds_parents(&self) -> bool {
        let Some(roots) = self.last().and_then(Stage::roots) else { return false };
        let count = count_groups(&roots);
        count < roots.len() && (count > ROOTS_BY_CHANCE || self.stages.iter().any(Stage::is_fresh))
    }

    /// The line and the roots of the stage before the last, if it has some groups and is not final.
    pub(super) fn earlier_groups(&self) -> Option<(Option<usize>, Vec<usize>)> {
        let [.., earlier, last] = &self.stages[..] else { return None };
        let roots = earlier.roots()?;
        let has_groups = (2..roots.len()).contains(&count_groups(&roots));
        let is_whole = roots.len() == last.values().count();
        (has_groups && is_whole).then_some((earlier.line, roots))
    }
}

impl Stage {
    pub(super) fn values(&self) -> impl Iterator<Item = &str> {
        self.rows.iter().flatten().map(String::as_str)
    }

    /// Whether a good part of the places hold their own index. The frame's corners may not.
    fn is_fresh(&self) -> bool {
        let own = self.values().enumerate().filter(|(index, value)| value.parse() == Ok(*index));
        3 * own.count() > self.values().count()
    }

    /// The root of each node, if the values are parents. A root is its own parent, or negative.
    pub(super) fn roots(&self) -> Option<Vec<usize>> {
        let parents: Vec<i64> = self.values().map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let root = |mut node: usize| {
            // A longer walk than this has gone round in a circle.
            for _ in 0..parents.len() {
                match usize::try_from(*parents.get(node)?) {
                    Ok(parent) if parent != node => node = parent,
                    _ => return Some(node),
                }
            }
            None
        };
        (0..parents.len()).map(root).collect()
    }
}

pub(super) fn count_groups(roots: &[usize]) -> usize {
    roots.iter().enumerate().filter(|&(node, &root)| node == root).count()
}
