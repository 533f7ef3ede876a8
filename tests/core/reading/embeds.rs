use super::{reads, refuses};

#[test]
fn a_link_reads_as_its_board() {
    for text in [
        "https://example.org/#size=2x2&board=12-21&method=triangles&step=7",
        "See https://example.org/#size=2x2&board=12-21.",
        "(example.org/#size=2x2&board=12-21&mark=cell:0,1+region:2&hide-count)",
        "[https://example.org/#board=12-21](https://example.org/#board=12-21)",
        r#"<iframe src="embed.html#size=2x2&amp;board=12-21&amp;readonly" width="360"></iframe>"#,
    ] {
        reads(text, "12-21");
    }
    reads("#size=1x2&board=12 and #board=1\n#board=12-21", "12 1 12-21");
    refuses("#size=300x300&saved=12-21", "kept in a browser");
}

#[test]
fn a_link_that_was_cut_short_anywhere_is_refused() {
    let link = "#size=3x3&board=120-210-001";
    ("#size=".len()..link.len()).for_each(|len| refuses(&link[..len], "cut short"));
}

#[test]
fn a_tag_reads_as_its_board_and_not_its_fallback() {
    for text in [
        "<script src=\"stroke-board.js\" defer></script>\n<stroke-board board=\"12-21\" step=\"1\">\n\
         <svg><path d=\"M0 1 1-1\"/></svg>\nA board with 5 regions: 12-21.\n</stroke-board>",
        "<stroke-board>12-21</stroke-board>",
        "<stroke-board readonly>/\\\n\\/</stroke-board>",
        r#"<stroke-board board='["/\\","\\/"]'>"#,
    ] {
        reads(text, "12-21");
    }
    reads("<stroke-board board=1></stroke-board><stroke-board>12-21</stroke-board>", "1 12-21");
    refuses("<stroke-board src=\"board.txt\">1-2</stroke-board>", "loads its board from a file");
}

#[test]
fn a_fenced_block_reads_without_its_options() {
    reads("```strokes\nstep=12\n12\n21\n```", "12-21");
    reads("```text\nstroke-board mark=cell:0,1\n1,2\n2,1\n```", "12-21");
    reads(
        "1. one\n\n   ```strokes\n   readonly\n   /\\\n   \\/\n   ```\n\n```strokes\n2\n```",
        "12-21 2",
    );
}
