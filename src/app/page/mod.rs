//! What a screen says and offers, apart from how it is shown. The terminal lays a page out in
//! cells, a browser makes HTML of it, and plain mode reads it out.

mod balance;
mod button;
mod data_table;
mod dialog;
mod list;
mod picture;
mod picture_words;
mod text;

pub use super::row_id::RowId;
pub use balance::Balance;
pub use button::{Button, Keys, Scope};
pub use data_table::{Column, ColumnWidth, DataTable, TableRow, WhenNarrow};
pub use dialog::{Dialog, DialogContent, Field, LogEntry};
pub use list::{Control, List, Row};
pub use picture::{BattlePhase, BoardPicture, Character, Mood, Picture, Sunset};
pub use text::{Text, Tone};

use crate::club::QrCode;
use crate::game::Rules;
use crate::words;

pub struct Page<'a> {
    pub arrangement: Arrangement,
    /// The title's parts are joined by " · ", with the least needed last.
    pub title: String,
    /// A few words beside the title, such as whose turn it is.
    pub status: Option<Text>,
    /// The game clock that is running.
    pub clock: Option<Text>,
    pub body: Vec<Block<'a>>,
    /// The most needed come first, but the last two are help and the way back.
    pub buttons: Vec<Button>,
    /// What the screen has to say for as long as it stays as it is.
    pub message: Option<Text>,
    /// A message that the player must not miss, and that a notice therefore repeats.
    pub alert: Option<String>,
    /// The answer to the player's last action, or news. It takes the message's place.
    pub notice: Option<Text>,
    /// An example of the text, such as a cell, that can be typed on the page with no field open.
    pub typing_example: Option<&'static str>,
    /// The path on the server that a browser opens in a new tab, in place of pressing the main button.
    pub link: Option<String>,
    pub help: Help<'a>,
    pub dialog: Option<Dialog<'a>>,
}

/// How a front end with room to lay a page out should do so. Each names the blocks that it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Arrangement {
    /// One list in front of the sea, with any text or picture beside it.
    Menu,
    /// Text, and perhaps a list, in one box in front of the sea.
    Card,
    /// A card that hides the game, and is itself the page's first button.
    Cover,
    /// Text that says what is being waited for.
    Placeholder,
    /// A list or a sketch, and a section about it.
    ListAndAside,
    /// A main list and two lesser ones.
    Lists,
    /// One table.
    Table,
    /// A table, with text, a link to share and a live game beside it.
    TableAndAside,
    /// Text, with a link to share.
    Invitation,
    /// Untitled sections, each a row of panels.
    Panels,
    /// A chart over text, over sections that stand side by side.
    Report,
    /// A list whose rows are places on a sea chart, over a section about the selected one.
    Map,
    /// Boards that take the window, with text and lesser pictures in the room that is left.
    Boards,
    /// A sunset with large words, behind a panel of text and pictures.
    Sunset,
}

pub enum Block<'a> {
    Text(Text),
    List(List),
    Table(DataTable<'a>),
    Share(Share<'a>),
    Picture(Picture<'a>),
    Section(Section<'a>),
}

/// A link or a line for the player to hand on.
pub struct Share<'a> {
    pub text: Text,
    pub qr_code: Option<&'a QrCode>,
}

/// Blocks that belong together.
pub struct Section<'a> {
    pub title: String,
    pub body: Vec<Block<'a>>,
}

/// What the help says of a screen, before it lists the buttons.
#[derive(Clone, Copy)]
pub struct Help<'a> {
    pub text: &'static str,
    /// The rules of the board on the screen, if there is one.
    pub rules: Option<&'a Rules>,
}

impl Help<'_> {
    pub fn paragraphs(&self) -> Vec<Text> {
        let mut paragraphs = vec![Text::normal(self.text)];
        if let Some(rules) = self.rules {
            paragraphs.push(Text::accent(words::named_rules(rules)));
            let weapons = rules.weapons().iter();
            paragraphs.extend(weapons.map(|it| Text::normal(words::weapon_explained(rules, it))));
        }
        paragraphs
    }
}

impl<'a> Page<'a> {
    /// A page with an empty body, whose only buttons are help and back.
    pub fn new(arrangement: Arrangement, title: impl Into<String>, help: &'static str) -> Self {
        Self {
            arrangement,
            title: title.into(),
            status: None,
            clock: None,
            body: Vec::new(),
            buttons: vec![Button::help(), Button::back()],
            message: None,
            alert: None,
            notice: None,
            typing_example: None,
            link: None,
            help: Help {
                text: help,
                rules: None,
            },
            dialog: None,
        }
    }

    /// A page that looks like the menu, with the buttons that its list needs.
    pub fn of_list(title: &str, mut list: List, help: &'static str) -> Self {
        list.title = title.into();
        Self::new(Arrangement::Menu, title, help)
            .with_buttons(list.buttons())
            .with(list)
    }

    pub fn with(mut self, block: impl Into<Block<'a>>) -> Self {
        self.body.push(block.into());
        self
    }

    pub fn with_all(mut self, blocks: impl IntoIterator<Item: Into<Block<'a>>>) -> Self {
        self.body.extend(blocks.into_iter().map(Into::into));
        self
    }

    /// Adds buttons before help and the way back.
    pub fn with_buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let help = self.buttons.len() - 2;
        self.buttons.splice(help..help, buttons);
        self
    }

    pub fn linking_to(mut self, path: String, main_button: Button) -> Self {
        self.link = Some(path);
        self.with_buttons([main_button])
    }

    /// Replaces the last button, which leaves the screen.
    pub fn left_by(mut self, way_back: Button) -> Self {
        self.buttons.pop();
        self.buttons.push(way_back);
        self
    }

    pub fn with_status(mut self, status: Text) -> Self {
        self.status = Some(status);
        self
    }

    pub fn taking_text_such_as(mut self, example: &'static str) -> Self {
        self.typing_example = Some(example);
        self
    }

    /// Has the help explain these rules, and the marks on a board.
    pub fn under_rules(mut self, rules: &'a Rules) -> Self {
        self.help.rules = Some(rules);
        self
    }

    /// Sets the message, unless the page has one already.
    pub fn saying(mut self, message: Option<Text>) -> Self {
        self.message = self.message.or(message);
        self
    }

    /// Every block in reading order, with each section followed by what it holds.
    pub fn blocks(&self) -> Vec<&Block<'a>> {
        flattened(&self.body)
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.blocks().into_iter().filter_map(Block::text)
    }

    pub fn lists(&self) -> impl Iterator<Item = &List> {
        self.blocks().into_iter().filter_map(|block| match block {
            Block::List(list) => Some(list),
            _ => None,
        })
    }

    pub fn tables(&self) -> impl Iterator<Item = &DataTable<'a>> {
        self.blocks().into_iter().filter_map(|block| match block {
            Block::Table(table) => Some(table),
            _ => None,
        })
    }

    pub fn pictures(&self) -> impl Iterator<Item = &Picture<'a>> {
        self.blocks().into_iter().filter_map(|block| match block {
            Block::Picture(picture) => Some(picture),
            _ => None,
        })
    }

    pub fn character(&self) -> Option<&Character> {
        self.pictures().find_map(|picture| match picture {
            Picture::Character(character) => Some(character),
            _ => None,
        })
    }

    pub fn sections(&self) -> impl Iterator<Item = &Section<'a>> {
        self.body.iter().filter_map(|block| match block {
            Block::Section(section) => Some(section),
            _ => None,
        })
    }

    pub fn share(&self) -> Option<&Share<'a>> {
        self.body.iter().find_map(|block| match block {
            Block::Share(share) => Some(share),
            _ => None,
        })
    }
}

fn flattened<'b, 'a>(body: &'b [Block<'a>]) -> Vec<&'b Block<'a>> {
    let mut blocks: Vec<&Block> = Vec::new();
    for block in body {
        blocks.push(block);
        if let Block::Section(section) = block {
            blocks.extend(flattened(&section.body));
        }
    }
    blocks
}

impl Block<'_> {
    /// The words of a paragraph, or of something to share.
    pub fn text(&self) -> Option<&Text> {
        match self {
            Self::Text(text) | Self::Share(Share { text, .. }) => Some(text),
            _ => None,
        }
    }
}

impl<'a> Section<'a> {
    pub fn new(title: impl Into<String>, body: impl IntoIterator<Item: Into<Block<'a>>>) -> Self {
        Self {
            title: title.into(),
            body: body.into_iter().map(Into::into).collect(),
        }
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.body.iter().filter_map(Block::text)
    }
}

/// Lets each kind of block be given wherever a block is wanted.
macro_rules! is_a_block {
    ($($variant:ident($kind:ty)),*) => {$(
        impl<'a> From<$kind> for Block<'a> {
            fn from(block: $kind) -> Self {
                Self::$variant(block)
            }
        }
    )*};
}

is_a_block!(
    Text(Text),
    List(List),
    Table(DataTable<'a>),
    Share(Share<'a>),
    Picture(Picture<'a>),
    Section(Section<'a>)
);
