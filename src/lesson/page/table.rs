//! A table on the web page.

use super::words::direction;
use crate::picture::svg::markup::escaped;
use crate::words::table::{Align, Cell, Emphasis, Table};

/// If the table has more than `most_rows`, a line below it says how many are left out.
pub fn html(table: &Table, most_rows: usize) -> String {
    let mut html = format!("<table><thead><tr>{}</thead>", heading_cells(table));
    let in_view = table.rows_in_view(most_rows);
    for index in in_view.clone() {
        html += if table.row_in_hand == Some(index) {
            r#"<tr aria-current="true">"#
        } else {
            "<tr>"
        };
        for (column, cell) in table.rows[index].iter().enumerate() {
            let is_heading = column == 0 && table.has_row_headings;
            let tag = if is_heading { "th" } else { "td" };
            html += &cell_html(tag, cell, table.columns[column].align);
        }
    }
    html += "</table>";
    if let Some(left_out) = table.left_out(&in_view) {
        html += &format!(r#"<p class="left-out">{left_out}</p>"#);
    }
    html
}

fn heading_cells(table: &Table) -> String {
    let cells = table.heading_row().into_iter().zip(&table.columns);
    let cells = cells.map(|(cell, column)| cell_html("th", &cell, column.align));
    cells.collect()
}

fn cell_html(tag: &str, cell: &Cell, align: Align) -> String {
    let class = match align {
        Align::Left => "",
        Align::Centre => r#" class="centre""#,
        Align::Right => r#" class="right""#,
    };
    let note = cell.note.as_deref().map(escaped);
    let note = note.map_or(String::new(), |note| format!("<small>{note}</small> "));
    let text = escaped(&cell.text);
    let text = match cell.emphasis {
        Emphasis::Plain => text,
        Emphasis::Faint => format!("<i>{text}</i>"),
        Emphasis::Changed => format!("<mark>{text}</mark>"),
    };
    format!(
        "<{tag}{class}{}>{note}{text}</{tag}>",
        direction(&cell.text)
    )
}
