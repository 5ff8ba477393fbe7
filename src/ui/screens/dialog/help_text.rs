//! What the help says of each screen.

use crate::app::{Page, State};
use crate::game::BattleKind;
use crate::model::Schedule;

pub struct Topic {
    pub text: &'static str,
    /// Whether the screen has a board, and so rules and marks to explain.
    pub has_board: bool,
}

pub fn topic(state: &State) -> Topic {
    let is_hunt = state
        .table()
        .is_some_and(|table| table.view.battle.kind() == BattleKind::Hunt);
    let is_by_post = state
        .table()
        .is_some_and(|table| table.view.schedule == Schedule::ByPost);
    let on_a_board = |text: &'static str| Topic {
        text,
        has_board: true,
    };
    let plain = |text: &'static str| Topic {
        text,
        has_board: false,
    };
    match state {
        State::Placement(_) => on_a_board(
            "Hide your ships. Move each one, turn it if you like, and put it down. You can drag them too.",
        ),
        State::PlayerTurn(_) | State::Firing(_) | State::RemoteTurn(_) if is_by_post => on_a_board(
            "By post, one of you hunts the other's whole fleet first. The other then plays an ordinary battle against those shots. You can leave at any time, and come back under Play people before your days are up.",
        ),
        State::PlayerTurn(_) | State::Firing(_) if is_hunt => on_a_board(
            "Find and sink the hidden fleet in as few shots as you can. Nobody fires back. Par is what the best computer player needs. You can fire again before a shot has landed. With a finger, tap once to aim and again to fire.",
        ),
        State::PlayerTurn(_)
        | State::AiTurn(_)
        | State::RemoteTurn(_)
        | State::Firing(_)
        | State::TurnOver(_) => on_a_board(
            "Take turns firing. The first to sink every enemy ship wins. A shot fired early waits for your turn. The game is saved at every shot. With a finger, tap once to aim and again to fire.",
        ),
        State::GameOver(_) => plain(
            "The game is over. The chart shows who was likelier to win as it went on. The review goes through your shots, and shows where there was a better one.",
        ),
        State::Replay(_) => on_a_board(
            "Step through the game. A ? marks a mistake, and ?? a bad one. A number on the water is the chance, out of 100, that a ship was there. Shot choice says how good your shots were, whether or not they hit: 100 is perfect.",
        ),
        State::Training(_) => on_a_board(
            "Pick the cell where a ship is most likely to be. After your answer, each cell shows its chance out of 100.",
        ),
        State::Advisor(_) => on_a_board(
            "Play your game elsewhere, and enter each shot here with what you were told. Each cell shows its chance of a ship, out of 100.",
        ),
        State::Campaign(_) => plain(
            "Each mission has three stars to earn, and they add up over your tries. One star opens the next mission.",
        ),
        State::Lobby(_) => plain(
            "Find someone to play, or watch a game. A rated game changes your rating, which rises as you win.",
        ),
        State::Room(_) => plain(
            "The game begins when your friend opens the link, or points a phone's camera at the square. You can go back and play something else while you wait.",
        ),
        State::Leaderboard(_) => plain(
            "The best players on this server, for each set of rules. To the left of those are today's fleet and the days before it.",
        ),
        State::Tournament(_) => plain(
            "Join, and choose Play whenever you are ready for a game. A win is 2 points. Of players who are level, the one with more wins against the others is ahead, and then the one with fewer losses. Choose a player to watch them or, in a league, to play them by post.",
        ),
        State::NewTournament(_) => plain(
            "Plan a tournament, and choose Make it. You then get a link for people to join by. As its organiser you start it, and you can remove a player or void a result.",
        ),
        State::Results(_) => {
            plain("The latest games between people. A private game is listed only for its players.")
        }
        State::Puzzle(_) | State::PuzzleMenu(_) => plain(
            "Find the hidden fleet. Each total says how many cells of its row or column hold a ship. Ships are straight, and never touch, not even at a corner. A pointed piece is the end of a ship, and one with a dark hatch is a middle. One click marks water, a second marks ship, and a drag marks a whole line. Choose a total to fill the rest of its line with water.",
        ),
        State::Editor(_) => {
            plain("Change the board, the ships and how a turn goes. Then choose Save and use.")
        }
        State::GameList(_) => plain(
            "Every game that you have played. Choose one to watch it again or to go on with it.",
        ),
        State::Statistics(_) => plain(
            "Your record so far. Your rank is the computer level that your last games are most like. Games in which you saw the odds are counted apart.",
        ),
        State::Connecting(_) => {
            plain("One player hosts, and the other joins with the line from the host's screen.")
        }
        State::Handover(_) => plain("Only the player who is named should look at the screen now."),
        State::ChallengeSet(_) => plain(
            "Your fleet is hidden in this code. A friend who has the code can try to sink it at any time.",
        ),
        State::Menu(menu) if !menu.is_at(Page::Main) => {
            plain("Choose a row. The words under the list say what it does.")
        }
        State::Menu(_) | State::Closed => plain(
            "Each player hides a fleet of ships. You take turns firing at the other's waters, and the first to sink every ship wins. Choose Play to begin.",
        ),
    }
}
