//! Reads any page out as lines, with a number for each row that can be chosen.

use crate::app::page::{
    BattlePhase, Block, Control, DialogContent, Keys, Page, Picture, Row, RowId, Scope,
};
use crate::preferences::Command;
use crate::text::{counted, joined};

/// How many rows of a table are read at a time.
const TABLE_ROWS: usize = 20;
/// If more lines than this have changed, a page with no numbered rows is read again whole.
const MAX_CHANGES: usize = 3;

/// A page as it was last read. Its numbers hold until the next reading, whatever rows come and go.
#[derive(Default)]
pub struct PageReading {
    title: String,
    pub lines: Vec<String>,
    /// The rows that can be chosen, from number 1 on.
    pub rows: Vec<Row>,
    table_rows: usize,
}

impl PageReading {
    fn of(page: &Page, table_rows: usize) -> Self {
        let mut reading = Self {
            title: page.title.clone(),
            table_rows,
            ..Self::default()
        };
        reading.add(&page.title);
        reading
            .lines
            .extend(page.status.iter().map(|it| it.full.clone()));
        for block in page.blocks() {
            reading.add_block(block);
        }
        reading
            .lines
            .extend(page.message.iter().map(|it| it.full.clone()));
        reading.lines.push(format!(
            "You can type {}.",
            joined(reading.commands(page), ", ")
        ));
        reading
    }

    /// Reads the page again, and gives what has to be said of it.
    pub fn follow(&mut self, page: &Page) -> Vec<String> {
        let is_same_page = self.is_of(page);
        let table_rows = if is_same_page {
            self.table_rows
        } else {
            TABLE_ROWS
        };
        let before = std::mem::replace(self, Self::of(page, table_rows));
        let changed = self
            .lines
            .iter()
            .filter(|line| !before.lines.contains(line));
        let changed: Vec<String> = changed.cloned().collect();
        if is_same_page
            && before.ids().eq(self.ids())
            && (!self.rows.is_empty() || changed.len() <= MAX_CHANGES)
        {
            changed
        } else {
            self.lines.clone()
        }
    }

    pub fn afresh(&mut self, page: &Page) -> String {
        *self = Self::of(page, TABLE_ROWS);
        self.lines.join("\n")
    }

    /// Reads on in the page's tables.
    pub fn more(&mut self, page: &Page) -> String {
        let before = std::mem::replace(self, Self::of(page, self.table_rows + TABLE_ROWS));
        let known = before
            .lines
            .iter()
            .zip(&self.lines)
            .take_while(|(old, new)| old == new);
        match &self.lines[known.count()..] {
            [] => "There is no more.".into(),
            rest => rest.join("\n"),
        }
    }

    pub fn is_of(&self, page: &Page) -> bool {
        !self.lines.is_empty() && self.title == page.title
    }

    fn ids(&self) -> impl Iterator<Item = RowId> {
        self.rows.iter().map(|row| row.id)
    }

    fn add(&mut self, line: &str) {
        if !line.is_empty() && self.lines.last().is_none_or(|last| last != line) {
            self.lines.push(line.into());
        }
    }

    fn add_row(&mut self, row: Row) {
        self.lines.push(numbered(self.rows.len() + 1, &row));
        self.rows.push(row);
    }

    fn add_block(&mut self, block: &Block) {
        match block {
            Block::Text(_) | Block::Share(_) => self.add(block.text().map_or("", |it| &it.full)),
            Block::Section(section) => self.add(&section.title),
            Block::List(list) => {
                self.add(&list.title);
                self.add(if list.rows.is_empty() {
                    list.if_empty
                } else {
                    ""
                });
                for group in list.rows.chunk_by(|one, other| one.group == other.group) {
                    self.add(group[0].group.unwrap_or_default());
                    group.iter().for_each(|row| self.add_row(row.clone()));
                }
            }
            Block::Table(table) => {
                self.add(&table.title);
                self.add(if table.row_count == 0 {
                    table.if_empty
                } else {
                    ""
                });
                for row in (0..table.row_count.min(self.table_rows)).map(|it| table.list_row(it)) {
                    if table.has_choices {
                        self.add_row(row);
                    } else {
                        self.lines
                            .push(format!("{} {}", named(&row), row.description).trim().into());
                    }
                }
                if let Some(left @ 1..) = table.row_count.checked_sub(self.table_rows) {
                    self.add(&format!(
                        "Type more for the {} after these.",
                        counted(left, "row")
                    ));
                }
            }
            // The other pictures are long, and wait to be asked for.
            Block::Picture(
                picture @ (Picture::Sketch(..)
                | Picture::Stars(..)
                | Picture::Bars { .. }
                | Picture::Calendar(..)
                | Picture::Battle(_, BattlePhase::Revealed)),
            ) => self.add(&picture.in_words().unwrap_or_default()),
            Block::Picture(_) => {}
        }
    }

    /// What can be typed on the page. A command that needs a row is given with one that it suits.
    fn commands(&self, page: &Page) -> Vec<String> {
        let mut commands: Vec<String> = Vec::new();
        commands.extend(self.rows.first().map(|_| "a row's number or name".into()));
        if let Some(index) = self
            .rows
            .iter()
            .position(|row| row.control == Control::Steps)
        {
            commands.push(format!(
                "next {0} or previous {0} to change a value",
                index + 1
            ));
        }
        for row in &self.rows {
            if let Control::ButtonAndMore(label) = row.control {
                commands.push(label.into());
            }
        }
        commands.extend(
            page.typing_example
                .map(|example| format!("text such as {example}")),
        );
        for button in &page.buttons {
            commands.extend(match (button.scope, button.keys) {
                (Scope::SelectedRow, _) => Some(format!("{} 1", button.label)),
                (Scope::Cursor, _) => None,
                _ if !button.is_enabled => None,
                (_, Keys::One(Command::Back)) => Some("back".into()),
                (_, Keys::One(_)) => Some(button.label.into()),
                (_, _) => Some(format!("next or previous ({})", button.label)),
            });
        }
        if page.pictures().any(|it| it.in_words().is_some()) {
            commands.insert(commands.len().saturating_sub(2), "picture".into());
        }
        commands
    }

    /// What the page is for, what each row does, and the commands.
    pub fn help(&mut self, page: &Page) -> String {
        if !self.is_of(page) {
            *self = Self::of(page, TABLE_ROWS);
        }
        let mut lines: Vec<String> = page
            .help
            .paragraphs()
            .into_iter()
            .map(|it| it.full)
            .collect();
        let described = (1..)
            .zip(&self.rows)
            .filter(|(_, row)| !row.description.is_empty());
        lines.extend(
            described.map(|(number, row)| format!("{number}. {}: {}", row.label, row.description)),
        );
        lines.extend(self.lines.last().cloned());
        lines.push("Type list to hear the page again, menu for the main menu, or quit.".into());
        lines.join("\n")
    }
}

fn named(row: &Row) -> String {
    match row.value.as_str() {
        "" => row.label.clone(),
        value => format!("{}: {value}", row.label),
    }
}

fn numbered(number: usize, row: &Row) -> String {
    format!("{number}. {}", named(row))
}

/// What a dialog says, and its question. One with no question has only something to tell.
pub fn dialog(title: &str, content: &DialogContent) -> (String, Option<String>) {
    match content {
        DialogContent::Choice { text, options } => {
            let mut lines: Vec<String> = vec![title.into(), text.to_string()];
            lines.retain(|line| !line.is_empty());
            lines.extend(
                (1..)
                    .zip(&options.rows)
                    .map(|(number, row)| numbered(number, row)),
            );
            (lines.join("\n"), Some(super::CHOICE.into()))
        }
        DialogContent::Field(field) => {
            let mut sentences: Vec<String> =
                field.explanation.iter().map(|it| it.to_string()).collect();
            if field.is_suggested {
                sentences.push(format!("An empty line keeps {}.", field.input.value()));
            }
            sentences.push("Type back to leave it.".into());
            (sentences.join(" "), Some(field.label_with_example(title)))
        }
        DialogContent::KeyFor(meaning) => {
            let text =
                format!("Name the key for: {meaning}. Type a character, or a name such as Space.");
            (text, Some(title.into()))
        }
        DialogContent::Copied { text, .. } => (text.to_string(), None),
        DialogContent::Log { entries, .. } => {
            (joined(entries.iter().map(|it| &it.text.full), "\n"), None)
        }
        DialogContent::Help | DialogContent::Buttons => (String::new(), None),
    }
}
