//! Reads any page out as lines, with a number for each row that can be chosen.

use crate::app::page::{
    Arrangement, BattlePhase, Block, Control, DataTable, DialogContent, Keys, List, Page, Picture,
    Row, Scope,
};
use crate::language::{Language, say};
use crate::preferences::Command;
use crate::text::{joined, with_commas};

/// How many rows of a table are read at a time.
const TABLE_ROWS: usize = 20;

/// A row with the number that it was read out with.
pub type NumberedRow = (usize, Row);

/// A page as it was last read. Its numbers hold until the next reading, whatever rows come and go.
#[derive(Default)]
pub struct PageReading {
    /// The title and the arrangement, which together tell one page from another.
    identity: Option<(String, Arrangement)>,
    /// The first line is the title, and the last lists the commands.
    pub lines: Vec<String>,
    pub rows: Vec<NumberedRow>,
    table_rows: usize,
}

impl PageReading {
    pub fn of(page: &Page) -> Self {
        Self::with_table_rows(page, TABLE_ROWS)
    }

    fn with_table_rows(page: &Page, table_rows: usize) -> Self {
        let identity = Some((page.title.clone(), page.arrangement));
        let mut reading = Self {
            identity,
            table_rows,
            ..Self::default()
        };
        reading.add(&page.title);
        reading.add(page.status.as_ref().map_or("", |it| &it.full));
        for block in page.blocks() {
            reading.add_block(block);
        }
        // Two spaces part the pieces of a message that are not one speaker's.
        reading.add(
            &page
                .message
                .as_ref()
                .map_or(String::new(), |it| it.full.replace("  ", "\n")),
        );
        reading.add(&say!(
            "plain-you-can-type",
            commands = with_commas(reading.commands(page))
        ));
        reading
    }

    pub fn is_of(&self, page: &Page) -> bool {
        self.identity == Some((page.title.clone(), page.arrangement))
    }

    /// The rows with the numbers that they were read with, and the words that they have on the same page
    /// in English.
    pub fn rows_in_english(&self, english: &Page) -> Vec<NumberedRow> {
        let reading = Language::ENGLISH.during(|| Self::with_table_rows(english, self.table_rows));
        let in_english = |(number, row): &NumberedRow| {
            let same = reading.rows.iter().find(|(_, it)| it.id == row.id);
            (*number, same.map_or(row, |(_, it)| it).clone())
        };
        self.rows.iter().map(in_english).collect()
    }

    /// Reads the page again, and gives the lines that have changed. It gives them all for another
    /// page, for new numbers, and for a table whose lines have no numbers to place them by.
    pub fn follow(&mut self, page: &Page) -> Vec<String> {
        if !self.is_of(page) {
            *self = Self::of(page);
            return self.lines.clone();
        }
        let before = std::mem::replace(self, Self::with_table_rows(page, self.table_rows));
        let mut changed = self.lines.clone();
        changed.retain(|line| !before.lines.contains(line));
        let id_of = |(_, row): &NumberedRow| row.id;
        let is_renumbered = before
            .rows
            .iter()
            .map(id_of)
            .ne(self.rows.iter().map(id_of));
        let has_bare_table = page.tables().any(|table| !table.has_choices);
        if is_renumbered || (has_bare_table && !changed.is_empty()) {
            self.lines.clone()
        } else {
            changed
        }
    }

    /// Reads on in the page's tables.
    pub fn more(&mut self, page: &Page) -> String {
        let further = Self::with_table_rows(page, self.table_rows + TABLE_ROWS);
        let before = std::mem::replace(self, further);
        let known = before
            .lines
            .iter()
            .zip(&self.lines)
            .take_while(|(old, new)| old == new);
        match &self.lines[known.count()..] {
            [] => say!("plain-no-more").into(),
            rest => rest.join("\n"),
        }
    }

    /// What the page is for, what each row does, and the commands.
    pub fn help(&mut self, page: &Page) -> String {
        if !self.is_of(page) {
            *self = Self::of(page);
        }
        let mut lines: Vec<String> = page
            .help
            .paragraphs()
            .into_iter()
            .map(|it| it.full)
            .collect();
        for (number, row) in &self.rows {
            let line = format!(
                "{number}. {}. {} {}",
                row.label,
                row.description,
                values_of(row)
            );
            lines.push(line.trim_end().into());
        }
        lines.extend(self.lines.last().cloned());
        lines.push(say!("plain-page-help").into());
        lines.join("\n")
    }

    fn add(&mut self, text: &str) {
        if self.lines.last().is_none_or(|last| last != text) {
            self.lines.extend(text.lines().map(String::from));
        }
    }

    fn add_row(&mut self, row: Row) {
        let number = row.number.unwrap_or(self.rows.len() + 1);
        self.lines.push(format!("{number}. {}", named(&row)));
        self.rows.push((number, row));
    }

    fn add_block(&mut self, block: &Block) {
        match block {
            Block::Text(text) => self.add(&text.full),
            Block::Share(share) => self.add(&share.text.full),
            Block::Section(section) => self.add(&section.title),
            Block::List(list) => self.add_list(list),
            Block::Table(table) => self.add_table(table),
            Block::Picture(picture) if is_read_unasked(picture) => {
                self.add(&picture.in_words().unwrap_or_default())
            }
            Block::Picture(_) => {}
        }
    }

    fn add_list(&mut self, list: &List) {
        self.add(&list.title);
        if list.rows.is_empty() {
            self.add(list.if_empty);
        }
        for group in list.rows.chunk_by(|one, other| one.group == other.group) {
            self.add(group[0].group.unwrap_or_default());
            group.iter().for_each(|row| self.add_row(row.clone()));
        }
    }

    fn add_table(&mut self, table: &DataTable) {
        self.add(&table.title);
        if table.row_count == 0 {
            self.add(table.if_empty);
        }
        for row in (0..table.row_count.min(self.table_rows)).map(|it| table.list_row(it)) {
            match row.description.as_str() {
                _ if table.has_choices => self.add_row(row),
                "" => self.lines.push(named(&row)),
                description => self.lines.push(format!("{}. {description}", named(&row))),
            }
        }
        if let Some(left @ 1..) = table.row_count.checked_sub(self.table_rows) {
            self.add(&say!("plain-more-rows", count = left));
        }
    }

    /// What can be typed on the page. A command that needs a row is given with one that it suits.
    fn commands(&self, page: &Page) -> Vec<String> {
        let first_number = self.rows.first().map(|(number, _)| number);
        let mut commands: Vec<String> = Vec::new();
        commands.extend(first_number.map(|_| say!("plain-can-type-row").into()));
        if let Some((number, _)) = self
            .rows
            .iter()
            .find(|(_, row)| row.control == Control::Steps)
        {
            commands.push(say!("plain-can-type-step", number));
        }
        for (_, row) in &self.rows {
            if let Control::ButtonAndMore(label) = row.control {
                commands.push(label.into());
            }
        }
        commands.extend(
            page.typing_example
                .map(|it| say!("plain-can-type-text", example = it)),
        );
        for button in &page.buttons {
            commands.extend(match (button.scope, button.keys) {
                (Scope::SelectedRow, _) => first_number.map(|it| format!("{} {it}", button.label)),
                (Scope::Cursor, _) => None,
                _ if !button.is_enabled => None,
                (_, Keys::One(Command::Back)) => Some(say!("plain-can-type-back").into()),
                (_, Keys::One(_)) => Some(button.label.into()),
                (_, _) => Some(say!("plain-can-type-sideways", label = button.label)),
            });
        }
        if page.pictures().any(|it| it.in_words().is_some()) {
            commands.insert(
                commands.len().saturating_sub(2),
                say!("plain-can-type-picture").into(),
            );
        }
        commands
    }
}

/// Most pictures are long, and wait to be asked for. These are short, or are what their page is for.
fn is_read_unasked(picture: &Picture) -> bool {
    match picture {
        Picture::Sketch(..) | Picture::Stars(..) | Picture::Bars { .. } | Picture::Calendar(..) => {
            true
        }
        Picture::Battle(table, BattlePhase::Revealed) => table.view.winner().is_some(),
        _ => false,
    }
}

fn named(row: &Row) -> String {
    match row.value.as_str() {
        "" => row.label.clone(),
        value => [&row.label, say!("common-colon"), value].concat(),
    }
}

/// A sentence that lists a row's values, or nothing if they are not known.
pub fn values_of(row: &Row) -> String {
    match &row.values[..] {
        [] => String::new(),
        values => say!("plain-values", values = with_commas(values)),
    }
}

/// What a dialog says, and its question. A dialog with no question has only something to tell.
pub fn dialog(title: &str, content: &DialogContent) -> (String, Option<String>) {
    match content {
        DialogContent::Choice { text, options } => {
            let mut reading = PageReading::default();
            reading.add(title);
            reading.add(text);
            reading.add_list(options);
            (
                reading.lines.join("\n"),
                Some(say!("plain-your-choice").into()),
            )
        }
        DialogContent::Field(field) => {
            let mut sentences: Vec<String> =
                field.explanation.map(String::from).into_iter().collect();
            if field.is_suggested {
                sentences.push(say!("plain-empty-line-keeps", value = field.input.value()));
            }
            sentences.push(say!("plain-leave-field").into());
            (sentences.join(" "), Some(field.label_with_example(title)))
        }
        DialogContent::KeyFor(meaning) => {
            let text = say!("plain-name-a-key", meaning = meaning.to_string());
            (text, Some(title.into()))
        }
        DialogContent::Copied { text, .. } => (text.to_string(), None),
        DialogContent::Log { entries, .. } => {
            (joined(entries.iter().map(|it| &it.text.full), "\n"), None)
        }
        DialogContent::Help | DialogContent::Buttons => (String::new(), None),
    }
}
