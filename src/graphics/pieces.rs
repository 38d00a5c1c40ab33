//! Splits an SVG into pieces that can each be drawn alone.
//!
//! A piece is one element, or one group such as a ladder. A group that only moves its contents is
//! split further. Any SVG comes out right, and one with small pieces is quick to draw again.

use resvg::usvg::roxmltree::{Document, Error, Node};

/// Returns a whole SVG file for each piece, from the back of the picture to the front.
pub fn split(svg: &str) -> Result<Vec<String>, Error> {
    let document = Document::parse(svg)?;
    Ok(pieces_in(document.root_element(), "", ""))
}

/// `before` and `after` are the tags that stand around `parent`.
fn pieces_in(parent: Node<'_, '_>, before: &str, after: &str) -> Vec<String> {
    let svg = parent.document().input_text();
    let Some(first_child) = parent.first_child() else {
        return Vec::new();
    };
    let opening_tag = &svg[parent.range().start..first_child.range().start];
    let mut before = format!("{before}{opening_tag}");
    let after = format!("</{}>{after}", parent.tag_name().name());

    let mut pieces = Vec::new();
    for child in parent.children().filter(Node::is_element) {
        let text = &svg[child.range()];
        let only_moves = child.attributes().all(|it| it.name() == "transform");
        match child.tag_name().name() {
            // Every later piece may need these.
            "style" | "defs" => before += text,
            "g" if only_moves => pieces.extend(pieces_in(child, &before, &after)),
            _ => pieces.push([before.as_str(), text, after.as_str()].concat()),
        }
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_piece_keeps_the_style_and_the_moves_around_it() {
        let svg = r#"<svg><style>a</style><rect/>
            <g transform="t"><g/><path/><g opacity="0.5"><circle/><line/></g></g></svg>"#;
        let expected = [
            r#"<svg><style>a</style><rect/></svg>"#,
            r#"<svg><style>a</style><g transform="t"><path/></g></svg>"#,
            r#"<svg><style>a</style><g transform="t"><g opacity="0.5"><circle/><line/></g></g></svg>"#,
        ];
        assert_eq!(split(svg).unwrap(), expected);
    }
}
