//! A stored game's boards at one of its shots.

use crate::app::Replay;
use crate::game::{BySide, Chart, Coord, Side};
use crate::ui::waters::{AnimationClock, Waters};
use crate::words;

pub struct ReplayScene<'a> {
    replay: &'a Replay,
    charts: BySide<Chart>,
    /// The cells of the salvo that is being judged, on the chart from before it.
    salvo: Vec<Coord>,
    /// The owner of the waters that the latest shot was fired at.
    pub in_play: Side,
}

impl<'a> ReplayScene<'a> {
    pub fn new(replay: &'a Replay) -> Self {
        let battle = &replay.view.battle;
        let mut charts = BySide::from_fn(|side| battle.chart_at(side, replay.step));
        let mut salvo: Vec<Coord> = Vec::new();
        let latest = battle.volley_of(replay.step.saturating_sub(1));
        if let Some(volley) = latest.filter(|_| replay.is_asking()) {
            charts[volley.side] = battle.chart(volley.side).after(volley.shots.start);
        } else if let Some(volley) = replay.judged_salvo() {
            charts[volley.side] = battle.chart(volley.side).after(volley.shots.start);
            salvo.extend(battle.shots_of(volley).iter().map(|shot| shot.at));
        }
        let in_play = match (&replay.playback, replay.shot()) {
            (Some(playback), _) => playback.shooter.other(),
            (None, Some((shooter, _))) => shooter.other(),
            (None, None) => Side::Two,
        };
        Self {
            replay,
            charts,
            salvo,
            in_play,
        }
    }

    /// The waters that are fired at, from left to right.
    pub fn waters(&self, clock: AnimationClock) -> Vec<Waters<'_>> {
        let shooters = self.replay.view.battle.shooters().iter().rev();
        let waters =
            |(index, shooter): (usize, &Side)| self.waters_of(shooter.other(), index == 1, clock);
        shooters.enumerate().map(waters).collect()
    }

    fn waters_of(&self, owner: Side, is_on_the_right: bool, clock: AnimationClock) -> Waters<'_> {
        let replay = self.replay;
        let is_asking = replay.is_asking();
        let fleet = replay.view.fleets[owner].as_ref();
        let title = words::fleet_title(&replay.view, owner);
        let mut waters = Waters::charted(owner, title, &self.charts[owner.other()])
            .revealing(fleet.filter(|_| !is_asking || owner != self.in_play));
        waters.is_on_the_right = is_on_the_right;
        if let Some(playback) = &replay.playback {
            waters.play(playback, clock);
        } else if let Some((_, shot)) = replay.shot().filter(|&(shooter, _)| shooter != owner) {
            waters.is_active = true;
            waters.cursor = Some(shot.at);
            waters.focus = shot.at;
            waters.aimed.clone_from(&self.salvo);
            let grade = replay.grade().filter(|_| replay.shows_odds && !is_asking);
            waters.odds = grade.map(|grade| ((*grade.odds).clone(), vec![grade.best]));
        }
        waters
    }
}
