//! Rewrites HTML and wiki tables as rows between bars, each on the line where it began.

use html5gum::{DefaultEmitter, Token, Tokenizer};
use model::{
    jobs::{Effort, pause},
    number::narrow,
};

use super::markers::{ROW_END, TABLE_END};

/// `None` if the text has no such table.
pub(super) async fn rewrite(text: &str) -> Option<String> {
    if text.contains('<') && ["<td", "<TD", "<th", "<TH"].iter().any(|tag| text.contains(tag)) {
        Some(html(text).await)
    } else if text.contains('{') && text.contains("{|") && text.contains("|-") && !text.contains("\\begin") {
        Some(wiki(text).await)
    } else {
        None
    }
}

#[derive(Default)]
struct Writer {
    text: String,
    is_in_row: bool,
    /// The line ends that have passed since the row began.
    owed_lines: usize,
}

impl Writer {
    fn begin_cell(&mut self) {
        if !std::mem::replace(&mut self.is_in_row, true) {
            self.text.push(ROW_END.into());
        }
        self.text.push_str(" | ");
    }

    fn end_row(&mut self) {
        if std::mem::take(&mut self.is_in_row) {
            self.text.extend([' ', '|', ROW_END.into()]);
        }
        self.pass_lines(0);
    }

    fn end_table(&mut self) {
        self.end_row();
        self.text.extend([TABLE_END, ROW_END].map(char::from));
    }

    fn pass_lines(&mut self, count: usize) {
        self.owed_lines += count;
        if !self.is_in_row {
            self.text.extend(std::iter::repeat_n('\n', std::mem::take(&mut self.owed_lines)));
        }
    }

    /// Entities are decoded after the text was made plain, so this does that again.
    fn write(&mut self, text: &str) {
        self.text.extend(text.chars().map(|c| if c.is_whitespace() || c.is_control() { ' ' } else { narrow(c) }));
    }
}

async fn html(text: &str) -> String {
    let (mut writer, mut effort, mut done) = (Writer::default(), Effort::default(), 0);
    for token in Tokenizer::new_with_emitter(text, DefaultEmitter::<usize>::new_with_span()).flatten() {
        let (name, is_start, end) = match &token {
            Token::StartTag(tag) => (&tag.name[..], true, tag.span.end),
            Token::EndTag(tag) => (&tag.name[..], false, tag.span.end),
            Token::String(words) => (&[][..], true, words.span.end),
            _ => continue,
        };
        let source = text.as_bytes().get(done..end).unwrap_or_default();
        let mut lines = source.iter().filter(|&&byte| byte == b'\n').count();
        match (name, is_start) {
            (b"td" | b"th", true) => writer.begin_cell(),
            (b"tr", _) => writer.end_row(),
            (b"table", _) => writer.end_table(),
            (b"sup", true) => writer.write("^"),
            (b"br" | b"p" | b"div", _) if !writer.is_in_row => writer.text.push(ROW_END.into()),
            (b"br", _) => writer.write(" "),
            _ => {}
        }
        if let Token::String(words) = &token {
            for (index, line) in String::from_utf8_lossy(words).split('\n').enumerate() {
                if index > 0 && lines > 0 {
                    lines -= 1;
                    writer.pass_lines(1);
                }
                writer.write(line);
            }
        }
        writer.pass_lines(lines);
        done = done.max(end);
        if effort.tires(source.len() + 8) {
            pause().await;
        }
    }
    writer.end_row();
    writer.text
}

async fn wiki(text: &str) -> String {
    let (mut writer, mut effort, mut is_in_table) = (Writer::default(), Effort::default(), false);
    for line in text.split('\n') {
        match line.trim_start().as_bytes() {
            [b'{', b'|', ..] | [b'|', b'}', ..] => {
                is_in_table = line.contains("{|");
                writer.end_table();
            }
            [b'|', b'-', ..] | [b'|', b'+', ..] if is_in_table => writer.end_row(),
            [b'|' | b'!', ..] if is_in_table => {
                for cell in line.trim_start()[1..].split("||").flat_map(|cells| cells.split("!!")) {
                    writer.begin_cell();
                    // A cell's attributes stand before a single bar.
                    writer.write(&cell.rsplit('|').next().unwrap_or(cell).replace("<sup>", "^").replace("</sup>", ""));
                }
            }
            _ => writer.text.push_str(line),
        }
        writer.pass_lines(1);
        if effort.tires(line.len() + 1) {
            pause().await;
        }
    }
    writer.end_row();
    writer.text
}
