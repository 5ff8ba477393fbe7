//! What the hall does for a bot that it does not do for a person.

use super::Hall;
use super::mailbox::Letter;
use crate::club::Refusal;
use crate::game::Rules;
use crate::model::{Order, TimeControl};
use crate::server::database::{Account, AccountId};
use anyhow::{Result, ensure};
use std::time::Instant;

impl Hall {
    /// Marks the account as a bot's for good, and gives the updated account.
    pub fn mark_as_bot(&mut self, account: Account, now: Instant) -> Result<Account> {
        if account.is_bot() {
            return Ok(account);
        }
        let is_unused = !self.has_visit(account.id)
            && !self.invitations.contains_key(&account.id)
            && self.open_games_of(account.id).is_empty();
        ensure!(
            is_unused && self.database.mark_as_bot(account.id)?,
            "this key opens the account {}, which a person has played with; give the bot a key and a name of its own",
            account.name
        );
        self.reread_account(account.id, now)?;
        self.database.account_named(&account.name)
    }

    /// Accepts the oldest challenge if the bot is free. Turns down those that a bot cannot play, and
    /// those under other rules than `only_rules`.
    pub fn answer_challenges_to_bot(
        &mut self,
        bot: AccountId,
        only_rules: Option<&Rules>,
        now: Instant,
    ) -> Result<()> {
        let name = self.member(bot)?.account.name.clone();
        for (challenger, offer) in self.offers_to(&name) {
            let conditions = &offer.conditions;
            let name = name.clone();
            // A challenge that was made before the bot first came has not been checked against it.
            let refusal = match only_rules {
                Some(rules) if *rules != conditions.rules => Some(Refusal::BotPlaysOnly {
                    name,
                    rules: rules.name().into(),
                }),
                _ if !conditions.rules.is_preset() => Some(Refusal::BotNeedsPreset { name }),
                _ if conditions.is_rated => Some(Refusal::BotNeedsUnrated { name }),
                _ if conditions.clock == TimeControl::Untimed => {
                    Some(Refusal::BotNeedsClock { name })
                }
                _ => None,
            };
            if let Some(refusal) = refusal {
                self.send(challenger, Letter::Refusal(refusal));
                self.stop_seeking(challenger);
            } else if self.clocked_game_of(bot).is_none() {
                self.accept(bot, offer, now)?;
            }
        }
        Ok(())
    }

    /// Plays the order only if the bot is still at this game, as it may answer after it has been seated
    /// at its next.
    pub fn play_if_seated_at(
        &mut self,
        bot: AccountId,
        game_id: &str,
        order: Order,
        now: Instant,
    ) -> Result<()> {
        if !self.is_at_table(bot, game_id) {
            return Ok(());
        }
        self.play(bot, order, now)
    }

    /// Makes the bot lose the game. `fault` is what it did, such as "made an illegal move".
    pub fn disqualify(
        &mut self,
        bot: AccountId,
        game_id: &str,
        fault: &str,
        now: Instant,
    ) -> Result<()> {
        let live = self
            .games
            .get(game_id)
            .filter(|live| !live.referee.is_over());
        let Some(side) = live.and_then(|live| live.side_of(bot)) else {
            return Ok(());
        };
        self.change(game_id, now, |referee| referee.disqualify(side, fault))
    }

    /// Forfeits the games of a bot that leaves, as it could not take them up again. If a forfeit cannot
    /// be stored, the clock ends that game.
    pub(super) fn forfeit_for_leaving_bot(&mut self, bot: AccountId, now: Instant) {
        for (game_id, _) in self.open_games_of(bot) {
            let _ = self.disqualify(bot, &game_id, "went away", now);
        }
    }
}
