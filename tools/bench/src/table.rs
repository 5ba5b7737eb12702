//! Prints Markdown tables.

/// Microseconds, to about three figures.
pub fn micros(nanos: f64) -> String {
    let micros = nanos / 1000.0;
    let digits = [100.0, 10.0, 1.0].into_iter().filter(|limit| micros < *limit).count();
    format!("{micros:.digits$}")
}

pub fn verdict(met: bool) -> String {
    if met { "yes" } else { "NO" }.into()
}

/// `heads` are separated by bars.
pub fn print_table<const N: usize>(heads: &str, rows: impl Iterator<Item = [String; N]>) {
    let heads: Vec<_> = heads.split('|').map(String::from).collect();
    let mut rows: Vec<_> = [heads].into_iter().chain(rows.map(Vec::from)).collect();
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0)
    });
    rows.insert(1, widths.map(|width| "-".repeat(width)).into());
    for row in rows {
        let cells = row.iter().zip(widths).map(|(cell, width)| format!(" {cell:width$} |"));
        println!("|{}", cells.collect::<String>());
    }
}
