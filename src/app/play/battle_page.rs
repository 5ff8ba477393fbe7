//! What a battle's page says and offers in each part of a turn.

use super::table_page::lesson_text;
use super::{Firing, PlayerTurn, Table, TurnOver};
use crate::app::Context;
use crate::app::page::{BattlePhase, Button, Page, Picture, Text, Tone};
use crate::game::{BattleKind, Side, Turn, WeaponUse};
use crate::model::{Next, Schedule};
use crate::preferences::Command;
use crate::scenario::Lesson;
use crate::text::{capitalised, counted};
use crate::words;

const HELP: &str = "Take turns firing. The first to sink every enemy ship wins. A shot fired early waits for your turn. The game is saved at every shot. With a finger, tap once to aim and again to fire.";
const HUNT_HELP: &str = "Find and sink the hidden fleet in as few shots as you can. Nobody fires back. Par is what the best computer player needs. You can fire again before a shot has landed. With a finger, tap once to aim and again to fire.";
const FOR_A_FINGER: &str = " With a finger, tap once to aim and again to fire.";
const POST_HELP: &str = "By post, one of you hunts the other's whole fleet first. The other then plays an ordinary battle against those shots. You can leave at any time, and come back under Play people before your days are up.";

impl PlayerTurn {
    pub(in crate::app) fn page(&self, context: &Context) -> Page<'_> {
        let lesson = self.lesson().map(|lesson| lesson_text(lesson, context));
        self.table
            .battle_page(
                BattlePhase::Aiming(self),
                self.status(),
                self.buttons(),
                context,
            )
            .with_all(self.guidance().map(Text::accent).or(lesson))
    }

    pub(in crate::app) fn lesson(&self) -> Option<Lesson> {
        let chart = self.table.view.battle.chart(Side::One);
        self.table.teaches().then(|| Lesson::while_aiming(chart))
    }

    fn status(&self) -> Text {
        let Table { view, viewer, .. } = &*self.table;
        let goes_on = view
            .battle
            .volleys()
            .last()
            .is_some_and(|last| last.side == *viewer);
        let turn = format!(
            "Turn {}",
            view.battle.turns_of(*viewer) + usize::from(!goes_on)
        );
        let special_task = match &self.draft.armed {
            Some(weapon) => Some(weapon.name.clone()),
            None => self
                .is_salvo()
                .then(|| format!("salvo {}/{}", self.draft.marks.len(), self.shots())),
        };
        let whose = words::possessive(view, *viewer);
        match special_task {
            Some(task) => {
                Text::accent(format!("{turn} · {whose} {task}")).or_shorter(capitalised(&task))
            }
            None => Text::accent(format!("{turn} · {whose} shot")).or_shorter(turn),
        }
    }

    fn guidance(&self) -> Option<String> {
        match (self.aimed_weapon(), self.advice()) {
            (Some(used), _) => Some(weapon_guidance(&used)),
            (None, Some(advice)) => Some(format!("Best: {}", words::best_move(advice))),
            (None, None) => salvo_guidance(self.draft.marks.len(), self.shots()),
        }
    }

    fn buttons(&self) -> Vec<Button> {
        if let Some(used) = self.aimed_weapon() {
            return weapon_buttons(&used);
        }
        let confirm = |label: &'static str| Button::at_cursor(Command::Confirm, label);
        let undo = Button::new(Command::Undo, "undo").enabled_if(!self.draft.marks.is_empty());
        let mut buttons = if !self.is_salvo() {
            vec![
                Button::aim(),
                confirm("fire"),
                Button::new(Command::Type, "type a cell"),
            ]
        } else if self.draft.marks.len() == self.shots() {
            vec![
                Button::aim(),
                confirm("fire"),
                Button::at_cursor(Command::Select, "unmark"),
                undo,
            ]
        } else {
            vec![
                Button::aim(),
                confirm("mark"),
                undo,
                Button::new(Command::Type, "type"),
            ]
        };
        self.table.add_lasting_buttons(&mut buttons);
        buttons
    }
}

fn weapon_buttons(used: &WeaponUse) -> Vec<Button> {
    let mut buttons = vec![Button::aim(), Button::at_cursor(Command::Confirm, "use")];
    buttons.extend(used.heading.map(|_| Button::new(Command::Rotate, "turn")));
    buttons.push(Button::new(Command::Weapon, "next weapon"));
    buttons.push(Button::new(Command::Undo, "put away"));
    buttons
}

fn weapon_guidance(used: &WeaponUse) -> String {
    format!("{used}: {}.", words::effect(&used.weapon))
}

/// Until the first mark there is none, which leaves room for the news of the last salvo.
fn salvo_guidance(marks: usize, shots: usize) -> Option<String> {
    (marks > 0).then(|| match shots.saturating_sub(marks) {
        0 => "The salvo is ready.".into(),
        to_mark => format!("Mark {}.", counted(to_mark, "more cell")),
    })
}

impl Firing {
    pub(in crate::app) fn page(&self, context: &Context) -> Page<'_> {
        let status = Text::normal(words::firing(&self.table.view, self.playback.shooter))
            .or_shorter("Firing");
        let skip = Button::new(Command::Confirm, "skip");
        self.table.page_ahead_of_turn(
            BattlePhase::Firing(&self.playback),
            status,
            Some(skip),
            context,
        )
    }
}

impl TurnOver {
    pub(in crate::app) fn page(&self, context: &Context) -> Page<'_> {
        let table = &self.table;
        let next = table.view.name(table.viewer.other());
        let status = Text::normal(format!("{next} is next")).or_shorter("Turn over");
        let buttons = vec![Button::new(Command::Confirm, "hide my fleet and pass")];
        table.battle_page(BattlePhase::TurnOver, status, buttons, context)
    }
}

impl Table {
    /// The page while the computer or the other player has the move.
    pub(in crate::app) fn waiting_page(&self, context: &Context) -> Page<'_> {
        let view = &self.view;
        let status = match view.next {
            Next::Peer(side, awaited) => words::waiting_for_peer(view, side, awaited),
            _ if view.has_begun => format!("{} is aiming", view.name(Side::Two)),
            _ => format!("{} is placing its fleet", view.name(Side::Two)),
        };
        self.page_ahead_of_turn(
            BattlePhase::Waiting,
            Text::normal(status).or_shorter("Waiting"),
            None,
            context,
        )
    }

    /// Adds the buttons that work on the player's turn and ahead of it, after those that aim and fire.
    fn add_lasting_buttons(&self, buttons: &mut Vec<Button>) {
        let view = &self.view;
        let allowance = view.battle.allowance(self.viewer);
        if allowance.weapons().next().is_some() {
            buttons.insert(2, Button::new(Command::Weapon, "weapon"));
        }
        if Command::Note.applies_under(view.rules()) {
            buttons.push(Button::at_cursor(Command::Note, "note"));
        }
        buttons.extend(
            view.may_see_odds
                .then_some(Button::new(Command::Odds, "odds")),
        );
        buttons.push(Button::new(Command::Next, "log"));
        buttons.extend(
            view.may_resign()
                .then_some(Button::new(Command::Discard, "resign")),
        );
    }

    /// `idle_button` is what Enter does while it would not go towards a move.
    fn page_ahead_of_turn<'a>(
        &'a self,
        phase: BattlePhase<'a>,
        status: Text,
        idle_button: Option<Button>,
        context: &Context,
    ) -> Page<'a> {
        if !self.view.may_play() {
            return self.battle_page(phase, status, idle_button.into_iter().collect(), context);
        }
        let plan = self.plan();
        let marks = plan.draft.marks.len();
        let weapon = self.aimed_weapon(&plan.draft);
        let verb = match weapon {
            Some(_) => "use",
            None if self.view.rules().turn() == Turn::Salvo && marks < plan.shots() => "mark",
            None => "fire",
        };
        let mut buttons = vec![Button::aim()];
        let fire = Button::at_cursor(Command::Confirm, verb);
        let fires_ahead = self.fires_ahead(&plan.draft);
        if context.medium.is_browser() {
            // A finger needs the same buttons all through the game.
            buttons.push(fire.enabled_if(fires_ahead));
            buttons.push(Button::new(Command::Type, "type a cell"));
            self.add_lasting_buttons(&mut buttons);
        } else if fires_ahead {
            buttons.push(fire);
        } else {
            buttons.extend(idle_button);
        }
        if !plan.is_empty() {
            buttons.push(Button::new(Command::Undo, "take back"));
        }
        let guidance = weapon
            .as_ref()
            .map(weapon_guidance)
            .or(salvo_guidance(marks, plan.shots()));
        self.battle_page(phase, status, buttons, context)
            .with_all(guidance.map(Text::accent))
    }

    /// `status` says whose turn it is. A hunt has its score in place of that.
    fn battle_page<'a>(
        &'a self,
        phase: BattlePhase<'a>,
        status: Text,
        buttons: Vec<Button>,
        context: &Context,
    ) -> Page<'a> {
        let help = match (self.view.schedule, self.view.battle.kind()) {
            (Schedule::ByPost, _) => POST_HELP,
            (Schedule::Live, BattleKind::Hunt) => HUNT_HELP,
            (Schedule::Live, BattleKind::TwoSided) => HELP,
        };
        // A terminal may be on a phone, and does not say.
        let has_only_keys = context.medium.is_browser() && !context.medium.is_touched();
        let shorter = help.strip_suffix(FOR_A_FINGER).filter(|_| has_only_keys);
        let help = shorter.unwrap_or(help);
        let status = match self.view.battle.kind() {
            BattleKind::Hunt => self.score_against_par(),
            BattleKind::TwoSided => status,
        };
        let page = self
            .page(help, buttons, context)
            .with_status(status)
            .with(Picture::Battle(self, phase))
            .with_all(self.character(context).map(Picture::Character));
        self.with_pressing_news(page, context)
    }

    fn score_against_par(&self) -> Text {
        let turns = self.seen_volleys().len();
        let score = words::running_score(&self.view, turns);
        let Some(par) = self.view.par else {
            return Text::accent(score);
        };
        let tone = if turns > par { Tone::Bad } else { Tone::Accent };
        Text::new(tone, score).or_shorter(format!("{turns} (par {par})"))
    }
}
