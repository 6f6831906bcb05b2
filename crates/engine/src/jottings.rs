//! The lists and tables that a narrator types as plain text.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Jotting<'a> {
    Line(&'a str),
    /// `mark` is its bullet or its number.
    Item {
        depth: u8,
        mark: &'a str,
        words: &'a str,
    },
    /// The first row is its head.
    Table(Vec<Vec<&'a str>>),
}

/// Links must be plain words by now, since a label's bar would make a column.
pub fn read(text: &str) -> Vec<Jotting<'_>> {
    let lines: Vec<_> = text.lines().collect();
    let runs = lines.chunk_by(|above, below| above.contains('|') && below.contains('|'));
    runs.filter_map(|run| match *run {
        [line] if line.trim().is_empty() => None,
        [line] => item(line).or(Some(Jotting::Line(line))),
        _ => Some(Jotting::Table(run.iter().filter(|row| !is_rule(row)).map(|row| cells(row)).collect())),
    })
    .collect()
}

/// Whether it opens with a list or a table, and so needs no bullet.
pub fn is_laid_out(text: &str) -> bool {
    !matches!(read(&crate::links::plain(text)).first(), None | Some(Jotting::Line(_)))
}

/// The line under a table's head, as in `|---|---|`.
pub fn is_rule(line: &str) -> bool {
    line.contains("--") && line.contains('|') && line.chars().all(|c| "|-: ".contains(c))
}

/// How much of a table's width each column deserves, in letters.
pub fn shares(rows: &[Vec<&str>]) -> Vec<f32> {
    let longest = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|it| it.chars().count()).max();
    (0..).map_while(longest).map(|letters| letters.clamp(3, 40) as f32 + 2.0).collect()
}

fn item(line: &str) -> Option<Jotting<'_>> {
    let (mark, words) = line.trim_start().split_once(' ')?;
    let depth = u8::try_from((line.len() - line.trim_start().len()) / 2).unwrap_or(u8::MAX).min(6);
    let mark = match mark {
        "-" | "*" | "•" if depth == 0 => "•",
        "-" | "*" | "•" => "–",
        _ => mark.strip_suffix('.')?.parse::<u16>().ok().map(|_| mark)?,
    };
    Some(Jotting::Item { depth, mark, words })
}

fn cells(row: &str) -> Vec<&str> {
    let row = row.trim().strip_prefix('|').unwrap_or(row.trim());
    row.strip_suffix('|').unwrap_or(row).split('|').map(str::trim).collect()
}
