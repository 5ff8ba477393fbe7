//! The sentences that the full screen, plain mode and the subcommands share. Each is written here
//! once, from data, and nothing reads one back to find out what happened.

mod absence;
mod boards;
mod campaign;
mod characters;
mod debrief;
mod game;
mod history;
mod hunt;
mod network;
mod news;
mod notation;
mod occasion;
mod odds;
mod post;
pub mod puzzle;
mod review;
mod room;
mod rules;
mod server;
mod shared;
mod tournament;
mod training;
mod transcript;
mod weapons;

pub use boards::{Boards, afloat, mark, position};
pub use campaign::{campaign_stars, goal, goal_in_review, lesson, mission_opponent, mission_title};
pub use characters::{
    LONGEST_LINE, admirals_observation, character_line, face_in_symbols, face_in_words,
};
pub use debrief::{advice, debrief, headline, memory, milestone};
pub use training::{reason, run_score, task, verdict_on};

pub use absence::absence_commands;
pub use game::{
    DEAD_END, ENEMY_WATERS, banner, brief_volley, ending, firing, fleet_title, last_ship_title,
    live_game, outcome, possessive, result, shooting_record, shot, subject, target_title, used,
    volley, waiting_moves,
};
pub use history::{
    ago, figures_under_rules, headlines, heat_map, pair_record, players, wins_and_losses,
};
pub use hunt::{
    CALENDAR_KEY, SEND_BACK, WEEKDAYS, calendar, calendar_day, day_to_play, hunt_score, next_fleet,
    running_score, send_challenge, todays_state, week_label,
};
pub use network::{
    FAIR_PLAY, WAITING_FOR_GUEST, link_trouble, rematch, verdict, waiting_for_host,
    waiting_for_peer,
};
pub use news::{IT_IS_IN_THE_MENU, kept_game, kept_row, news_item, news_row};
pub use notation::{bad_notation, bad_ship};
pub use occasion::occasion_name;
pub use odds::{ALL_SUNK, MAX_EXACT_COUNT, chances, layouts, odds_map, percent};
pub use post::{LEAVE_BY_POST, open_offer, post_game, post_part, post_state, post_timing};
pub use review::{accuracy, course, grade, luck, mistake, mistake_count, remarks};
pub use room::{
    INVITATION_CANCELLED, INVITATION_STAYS, LINK_IS_LOCAL, NO_INVITATION, SEND_LINK,
    invitation_from, invitation_state,
};
pub use rules::{build, gameplay, named_rules, rules_in_a_sentence};
pub use server::{
    DELETING_AN_ACCOUNT, NEEDS_A_KEY, NO_LEADERS, NO_RESULTS, RECOVERY_CODE_USE, activity,
    challenge_result, clock, club, conditions, conditions_in_full, contest, kind_of_game, listing,
    lobby_state, local_time, new_ratings, offer, pairing, provisional_note, rating, recovery_code,
    running_clock, score, seeking, time_control, way_back, who_is_here,
};
pub use shared::shared_result;
pub use tournament::{
    NO_ENTRANTS, TIE_BREAKS, TOURNAMENTS_NEED_AN_ACCOUNT, WAITING_FOR_THE_START, entrant,
    joining_link, league_played_out, player_state, standings_table, still_to_play,
    tournament_clock, tournament_format, tournament_in_full, tournament_invitation,
    tournament_length, tournament_listing, tournament_phase, tournament_plan, tournament_winners,
};
pub use transcript::{final_report, last_turns, transcript, volleys};
pub use weapons::{best_move, effect, known_clear, stock, weapon_explained};

#[cfg(test)]
mod tests;
