//! A game in a window of some size, played through what a terminal would report.

use super::{lines, unicode_with};
use crate::app::Target;
use crate::game::{Coord, Side};
use crate::testing::Rig;
use crate::ui::canvas::hotspots::Hotspot;
use crate::ui::{ColourDepth, Frame, Gesture, Input, Intent, Pointer, draw, intents};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

pub struct Window {
    pub rig: Rig,
    pub size: (u16, u16),
    pointer: Pointer,
}

pub fn drawn(rig: &Rig, depth: ColourDepth, (width, height): (u16, u16)) -> (Buffer, Frame) {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    let capabilities = unicode_with(depth).overridden_by(&rig.app.preferences().settings);
    let frame = draw(&rig.app, capabilities, &mut buffer);
    (buffer, frame)
}

impl Window {
    pub fn new(rig: Rig, size: (u16, u16)) -> Self {
        Self {
            rig,
            size,
            pointer: Pointer::default(),
        }
    }

    pub fn drawn(&self) -> (Buffer, Frame) {
        drawn(&self.rig, ColourDepth::Rgb, self.size)
    }

    pub fn text(&self) -> String {
        lines(&self.drawn().0).join("\n")
    }

    pub fn input(&mut self, input: Input) -> &mut Self {
        let (_, frame) = self.drawn();
        let app = &self.rig.app;
        for intent in intents(&input, app, Some(&frame), &mut self.pointer, app.now()) {
            if let Intent::Act(action) = intent {
                self.rig.act(action);
            }
        }
        self
    }

    pub fn gesture(&mut self, gesture: Gesture, at: Position) -> &mut Self {
        self.input(Input::Pointer(gesture, at))
    }

    pub fn tap_at(&mut self, at: Position) -> &mut Self {
        self.gesture(Gesture::Press, at)
            .gesture(Gesture::Release, at)
    }

    pub fn drag(&mut self, from: Position, to: Position) -> &mut Self {
        self.gesture(Gesture::Press, from)
            .gesture(Gesture::Drag, to)
            .gesture(Gesture::Release, to)
    }

    /// Where these words last stand on the screen.
    pub fn find(&self, words: &str) -> Option<Position> {
        let lines = lines(&self.drawn().0);
        let place = |(y, line): (usize, &String)| {
            Some(Position::new(
                line[..line.find(words)?].width() as u16,
                y as u16,
            ))
        };
        lines.iter().enumerate().rev().find_map(place)
    }

    pub fn tap(&mut self, words: &str) -> &mut Self {
        let at = self
            .find(words)
            .unwrap_or_else(|| panic!("no {words} in\n{}", self.text()));
        self.tap_at(at)
    }

    /// Taps through the list of all the buttons, if the bar has no room for this one.
    pub fn tap_button(&mut self, words: &str) -> &mut Self {
        if self.find(words).is_none() {
            self.tap("? more");
        }
        self.tap(words)
    }

    pub fn cell(&self, owner: Side, cell: Coord) -> Position {
        let (buffer, frame) = self.drawn();
        let wanted = Some(Hotspot::Target(Target::Cell(owner, cell)));
        let found = buffer
            .area
            .positions()
            .find(|&at| frame.hotspots.at(at) == wanted);
        found.unwrap_or_else(|| panic!("no {cell} in\n{}", self.text()))
    }

    pub fn tap_cell(&mut self, owner: Side, cell: Coord) -> &mut Self {
        self.tap_at(self.cell(owner, cell))
    }
}
