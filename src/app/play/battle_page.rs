//! What a battle's page says and offers in each part of a turn.

use super::table_page::lesson_text;
use super::{Firing, PlayerTurn, Table, TurnOver};
use crate::app::Context;
use crate::app::page::{BattlePhase, Button, Page, Picture, Text, Tone};
use crate::game::{BattleKind, Rules, Side, Turn, WeaponUse};
use crate::language::say;
use crate::model::{Next, Schedule};
use crate::preferences::Command;
use crate::scenario::Lesson;
use crate::text::capitalised;
use crate::words;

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
        let turn = say!(
            "battle-turn",
            number = view.battle.turns_of(*viewer) + usize::from(!goes_on)
        );
        let (name, you) = (view.name(*viewer), view.you() == Some(*viewer));
        let (task, shorter) = if let Some(armed) = &self.draft.armed {
            let weapon = view.rules().shown_name_of(&armed.name);
            let gender = view.rules().gender_of(&armed.name);
            (
                say!("battle-weapon-of", name, you, weapon, gender),
                capitalised(weapon),
            )
        } else if self.is_salvo() {
            let (marks, shots) = (self.draft.marks.len(), self.shots());
            (
                say!("battle-salvo-of", name, you, marks, shots),
                say!("battle-salvo-short", marks, shots),
            )
        } else {
            (say!("battle-shot-of", name, you), turn.clone())
        };
        Text::accent(format!("{turn} · {task}")).or_shorter(shorter)
    }

    fn guidance(&self) -> Option<String> {
        let rules = self.table.view.rules();
        match (self.aimed_weapon(), self.advice()) {
            (Some(used), _) => Some(weapon_guidance(rules, &used)),
            (None, Some(advice)) => Some(say!(
                "battle-best-move",
                best = words::best_move(rules, advice)
            )),
            (None, None) => salvo_guidance(self.draft.marks.len(), self.shots()),
        }
    }

    fn buttons(&self) -> Vec<Button> {
        if let Some(used) = self.aimed_weapon() {
            return weapon_buttons(&used);
        }
        let confirm = |label: &'static str| Button::at_cursor(Command::Confirm, label);
        let undo = Button::new(Command::Undo, say!("battle-button-undo"))
            .enabled_if(!self.draft.marks.is_empty());
        let mut buttons = if !self.is_salvo() {
            vec![
                Button::aim(),
                confirm(say!("battle-button-fire")),
                Button::new(Command::Type, say!("battle-button-type-a-cell")),
            ]
        } else if self.draft.marks.len() == self.shots() {
            vec![
                Button::aim(),
                confirm(say!("battle-button-fire")),
                Button::at_cursor(Command::Select, say!("battle-button-unmark")),
                undo,
            ]
        } else {
            vec![
                Button::aim(),
                confirm(say!("battle-button-mark")),
                undo,
                Button::new(Command::Type, say!("battle-button-type")),
            ]
        };
        self.table.add_lasting_buttons(&mut buttons);
        buttons
    }
}

fn weapon_buttons(used: &WeaponUse) -> Vec<Button> {
    let mut buttons = vec![
        Button::aim(),
        Button::at_cursor(Command::Confirm, say!("battle-button-use")),
    ];
    buttons.extend(
        used.heading
            .map(|_| Button::new(Command::Rotate, say!("battle-button-turn"))),
    );
    buttons.push(Button::new(
        Command::Weapon,
        say!("battle-button-next-weapon"),
    ));
    buttons.push(Button::new(Command::Undo, say!("battle-button-put-away")));
    buttons
}

fn weapon_guidance(rules: &Rules, used: &WeaponUse) -> String {
    say!(
        "battle-weapon-guidance",
        aimed = words::weapon_use(rules, used),
        effect = words::effect(&used.weapon)
    )
}

/// Until the first mark there is none, which leaves room for the news of the last salvo.
fn salvo_guidance(marks: usize, shots: usize) -> Option<String> {
    (marks > 0).then(|| match shots.saturating_sub(marks) {
        0 => say!("battle-salvo-ready").into(),
        to_mark => say!("battle-mark-more", cells = to_mark),
    })
}

impl Firing {
    pub(in crate::app) fn page(&self, context: &Context) -> Page<'_> {
        let status = Text::normal(words::firing(&self.table.view, self.playback.shooter))
            .or_shorter(say!("battle-firing-short"));
        let skip = Button::new(Command::Confirm, say!("battle-button-skip"));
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
        let status = Text::normal(say!("battle-next-player", name = next))
            .or_shorter(say!("battle-turn-over-short"));
        let buttons = vec![Button::new(
            Command::Confirm,
            say!("battle-button-hide-my-fleet-and-pass"),
        )];
        table.battle_page(BattlePhase::TurnOver, status, buttons, context)
    }
}

impl Table {
    /// The page while the computer or the other player has the move.
    pub(in crate::app) fn waiting_page(&self, context: &Context) -> Page<'_> {
        let view = &self.view;
        let status = match view.next {
            Next::Peer(side, awaited) => words::waiting_for_peer(view, side, awaited),
            _ if view.has_begun => say!("battle-computer-aims", name = view.name(Side::Two)),
            _ => say!("battle-computer-places", name = view.name(Side::Two)),
        };
        self.page_ahead_of_turn(
            BattlePhase::Waiting,
            Text::normal(status).or_shorter(say!("battle-waiting-short")),
            None,
            context,
        )
    }

    /// Adds the buttons that work on the player's turn and ahead of it, after those that aim and fire.
    fn add_lasting_buttons(&self, buttons: &mut Vec<Button>) {
        let view = &self.view;
        let allowance = view.battle.allowance(self.viewer);
        if allowance.weapons().next().is_some() {
            buttons.insert(
                2,
                Button::new(Command::Weapon, say!("battle-button-weapon")),
            );
        }
        if Command::Note.applies_under(view.rules()) {
            buttons.push(Button::at_cursor(Command::Note, say!("battle-button-note")));
        }
        buttons.extend(
            view.may_see_odds
                .then_some(Button::new(Command::Odds, say!("battle-button-odds"))),
        );
        buttons.push(Button::new(Command::Next, say!("battle-button-log")));
        // It holds its place while the opponent is still placing, so that the order never varies.
        let resign = Button::new(Command::Discard, say!("battle-button-resign"));
        if view.may_resign() || !view.has_begun {
            buttons.push(resign.enabled_if(view.may_resign()));
        }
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
            Some(_) => say!("battle-button-use"),
            None if self.view.rules().turn() == Turn::Salvo && marks < plan.shots() => {
                say!("battle-button-mark")
            }
            None => say!("battle-button-fire"),
        };
        let mut buttons = vec![Button::aim()];
        let fire = Button::at_cursor(Command::Confirm, verb);
        let fires_ahead = self.fires_ahead(&plan.draft);
        if context.medium.is_browser() {
            // A finger needs the same buttons all through the game.
            buttons.push(fire.enabled_if(fires_ahead));
            buttons.push(Button::new(
                Command::Type,
                say!("battle-button-type-a-cell"),
            ));
            self.add_lasting_buttons(&mut buttons);
        } else if fires_ahead {
            buttons.push(fire);
        } else {
            buttons.extend(idle_button);
        }
        if !plan.is_empty() {
            buttons.push(Button::new(Command::Undo, say!("battle-button-take-back")));
        }
        let guidance = weapon
            .as_ref()
            .map(|used| weapon_guidance(self.view.rules(), used))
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
        // A terminal may be on a phone, and does not say.
        let has_only_keys = context.medium.is_browser() && !context.medium.is_touched();
        let help = match (self.view.schedule, self.view.battle.kind()) {
            (Schedule::ByPost, _) => say!("battle-post-help"),
            (Schedule::Live, BattleKind::Hunt) if has_only_keys => say!("battle-hunt-help"),
            (Schedule::Live, BattleKind::Hunt) => say!("battle-hunt-help-with-finger"),
            (Schedule::Live, BattleKind::TwoSided) if has_only_keys => say!("battle-help"),
            (Schedule::Live, BattleKind::TwoSided) => say!("battle-help-with-finger"),
        };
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
        Text::new(tone, score).or_shorter(words::with_par(turns.to_string(), Some(par)))
    }
}
