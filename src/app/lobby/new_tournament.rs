//! The form on which an organiser plans a tournament.

use crate::app::context::Context;
use crate::app::cursor::cycled;
use crate::app::destination::Destination;
use crate::app::event::{Action, Event, Question};
use crate::app::page::{Control, Page, Row, RowId};
use crate::app::popup::Popup;
use crate::app::selection::{HasRowId, RowAction, Selection};
use crate::club::{Bulletin, Conditions, LobbyOrder, TournamentFormat, TournamentPlan};
use crate::game::Rules;
use crate::language::say;
use crate::model::TimeControl;
use crate::preferences::Command;
use crate::text::excerpt;
use crate::words;
use strum::VariantArray;

pub struct NewTournament {
    pub(in crate::app) plan: TournamentPlan,
    selection: Selection<PlanField>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
enum PlanField {
    Name,
    Format,
    Length,
    Rules,
    Clock,
    Rated,
    Bots,
    Create,
}

impl PlanField {
    fn label(self) -> &'static str {
        match self {
            Self::Name => say!("tournament-plan-name"),
            Self::Format => say!("tournament-plan-format"),
            Self::Length => say!("tournament-plan-length"),
            Self::Rules => say!("tournament-plan-rules"),
            Self::Clock => say!("tournament-plan-clock"),
            Self::Rated => say!("tournament-plan-rated"),
            Self::Bots => say!("tournament-plan-bots"),
            Self::Create => say!("tournament-plan-create"),
        }
    }
}

impl HasRowId for PlanField {
    fn row_id(&self) -> RowId {
        RowId::of_variant(self, ())
    }
}

impl NewTournament {
    /// Opens the form, starting from the `conditions` that were chosen in the lobby.
    pub(in crate::app) fn open(mut conditions: Conditions, context: &mut Context) -> Self {
        context.ask(Question::Tournament);
        if !conditions.rules.is_preset() {
            conditions.rules = Rules::classic();
        }
        if conditions.clock == TimeControl::Untimed {
            conditions.clock = TimeControl::default();
        }
        let format = TournamentFormat::Rolling;
        Self {
            plan: TournamentPlan {
                name: String::new(),
                format,
                conditions,
                allows_bots: false,
                minutes: format.usual_minutes(),
            },
            selection: Selection(PlanField::Name),
        }
    }

    pub(in crate::app) fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            // The server sends the organiser the tournament's sheet once it has been created.
            Event::Bulletin(Bulletin::Tournament(sheet)) => {
                context.leave_for(Destination::Tournament(sheet.plan.name.clone(), None));
            }
            Event::Input(Action::Command(Command::Back)) => context.go_back(),
            Event::Input(Action::Reply(_, name)) => {
                self.plan.name = name;
                self.selection = Selection(PlanField::Format);
            }
            Event::Input(action) => match (
                self.selection.follow(&action, PlanField::VARIANTS.into()),
                self.selection.0,
            ) {
                (Some(RowAction::Choose), PlanField::Name) => {
                    context.popup = Some(Popup::prompt(Question::Tournament, &self.plan.name));
                }
                (Some(RowAction::Choose), PlanField::Create) => {
                    context.ask_server(LobbyOrder::CreateTournament(self.plan.clone()))
                }
                (Some(RowAction::Choose), _) => self.adjust(1),
                (Some(RowAction::Adjust(step)), _) => self.adjust(step),
                (None, _) => {}
            },
            _ => {}
        }
    }

    fn adjust(&mut self, step: isize) {
        let plan = &mut self.plan;
        let conditions = &mut plan.conditions;
        match self.selection.0 {
            PlanField::Format => {
                plan.format = cycled(TournamentFormat::VARIANTS, &plan.format, step);
                plan.minutes = plan.format.usual_minutes();
            }
            PlanField::Length => {
                let lengths = match plan.format {
                    TournamentFormat::Rolling => [15, 30, 45, 60, 90, 120, 180],
                    TournamentFormat::League => [1, 3, 7, 14, 30, 60, 90]
                        .map(|days| days * TournamentFormat::MINUTES_IN_A_DAY),
                };
                plan.minutes = cycled(&lengths, &plan.minutes, step);
            }
            PlanField::Rules => {
                let presets: Vec<Rules> = Rules::preset_names().filter_map(Rules::preset).collect();
                conditions.rules = cycled(&presets, &conditions.rules, step);
            }
            PlanField::Clock => {
                conditions.clock = cycled(&TimeControl::TIMED, &conditions.clock, step)
            }
            PlanField::Rated => conditions.is_rated = !conditions.is_rated,
            PlanField::Bots => plan.allows_bots = !plan.allows_bots,
            PlanField::Name | PlanField::Create => {}
        }
    }

    pub(in crate::app) fn page(&self) -> Page<'_> {
        let plan = &self.plan;
        let yes_or_no = |is_so: bool| {
            if is_so {
                say!("tournament-plan-yes")
            } else {
                say!("tournament-plan-no")
            }
            .to_owned()
        };
        let list = self.selection.list(PlanField::VARIANTS, |&field| Row {
            label: field.label().into(),
            value: match field {
                PlanField::Name => excerpt(&plan.name),
                PlanField::Format => words::tournament_format_name(plan.format).into(),
                PlanField::Length => words::tournament_length(plan.minutes),
                PlanField::Rules => plan.conditions.rules.shown_name().into(),
                PlanField::Clock => words::time_control_name(plan.conditions.clock).into(),
                PlanField::Rated => yes_or_no(plan.conditions.is_rated),
                PlanField::Bots => yes_or_no(plan.allows_bots),
                PlanField::Create => String::new(),
            },
            values: match field {
                PlanField::Format => TournamentFormat::VARIANTS
                    .iter()
                    .map(|&it| words::tournament_format_name(it).into())
                    .collect(),
                PlanField::Rules => Rules::presets().map(|it| it.shown_name().into()).collect(),
                PlanField::Clock => TimeControl::TIMED
                    .map(|it| words::time_control_name(it).into())
                    .into(),
                PlanField::Rated | PlanField::Bots => [true, false].map(yes_or_no).into(),
                PlanField::Name | PlanField::Length | PlanField::Create => Vec::new(),
            },
            description: self.description(field),
            is_main: field == PlanField::Create,
            control: match field {
                PlanField::Name => Control::Field,
                PlanField::Create => Control::Button,
                _ => Control::Steps,
            },
            ..Row::default()
        });
        Page::of_list(
            say!("tournament-plan-title"),
            list,
            say!("tournament-plan-help"),
        )
    }

    fn description(&self, field: PlanField) -> String {
        let description = match field {
            PlanField::Name => say!("tournament-plan-about-name"),
            PlanField::Format => words::tournament_format(self.plan.format),
            PlanField::Length => say!("tournament-plan-about-length"),
            PlanField::Rules => return words::rules_in_a_sentence(&self.plan.conditions.rules),
            PlanField::Clock => words::time_control(self.plan.conditions.clock),
            PlanField::Rated => say!("tournament-plan-about-rated"),
            PlanField::Bots => say!("tournament-plan-about-bots"),
            PlanField::Create => say!("tournament-plan-about-create"),
        };
        description.into()
    }
}
