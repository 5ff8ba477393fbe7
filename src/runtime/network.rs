//! Joins the protocol to the link and the disk: a move is saved first, and only then sent.

use super::{BackgroundEvent, Runtime};
use crate::app::Event;
use crate::game::Side;
use crate::history::Opponent;
use crate::model::{Complaint, Game, GameFactory, LinkState, Order, Seat, Secret, Terms};
use crate::net::{
    Duel, Introduction, Link, LinkEvent, Message, Reaction, checked_code, new_code, with_port,
};
use anyhow::{Error, Result};
use jiff::Timestamp;

pub struct Network {
    link: Link,
    /// The number of the link's current connection.
    connection: u64,
    code: String,
    terms: Terms,
    /// The protocol's state, or `None` until the two sides have met.
    duel: Option<Duel>,
    /// Whether this game or an earlier one of its series is on the disk, so that it could be
    /// resumed.
    is_stored: bool,
}

fn factory() -> GameFactory {
    GameFactory::new(None, rand::random())
}

impl Runtime {
    pub(super) fn connect(
        &mut self,
        mut seat: Seat,
        code: Option<String>,
        terms: Terms,
    ) -> Result<Vec<Event>> {
        let code = match code {
            Some(typed) => checked_code(&typed).map_err(Error::msg)?,
            None => new_code(Secret(rand::random())),
        };
        if let Seat::Guest { address } = &mut seat {
            *address = with_port(address);
            // Running the same join line again goes back to the game that it began.
            if let Some(id) = self.game_joined_with(&code) {
                return self.reopen(&id, Some(seat));
            }
        }
        let network = self.open_link(&seat, code, None, terms)?;
        let invitation = network.link.invitation.clone();
        Ok(Vec::from_iter(invitation.map(Event::Invitation)))
    }

    fn game_joined_with(&self, code: &str) -> Option<String> {
        for summary in self.store.archive().unfinished() {
            if summary.opponent == Opponent::Network
                && let Ok(game) = self.store.game(&summary.id)
                && let Some(remote) = game.remote()
                && remote.code == code
                && !remote.seat.is_host()
            {
                return Some(game.id);
            }
        }
        None
    }

    /// Listens or dials again for a stored game, if it is a network game.
    pub(super) fn reconnect(&mut self, game: &Game) -> Result<()> {
        let Some(remote) = game.remote() else {
            return Ok(());
        };
        let terms = Terms {
            name: game.name(Side::One).to_owned(),
            rules: game.rules().clone(),
            odds_allowed: remote.odds_allowed,
        };
        let network = self.open_link(
            &remote.seat,
            remote.code.clone(),
            remote.settled_token(),
            terms,
        )?;
        network.duel = Some(Duel::resume(game.clone(), factory()));
        network.is_stored = true;
        Ok(())
    }

    fn open_link(
        &mut self,
        seat: &Seat,
        code: String,
        token: Option<Secret>,
        terms: Terms,
    ) -> Result<&mut Network> {
        self.links += 1;
        let post = self.post.clone();
        let number = self.links;
        let link = Link::open(seat, &code, token, &terms, move |event| {
            post(BackgroundEvent::Link(number, Box::new(event)))
        })?;
        Ok(self.network.insert(Network {
            link,
            connection: 0,
            code,
            terms,
            duel: None,
            is_stored: false,
        }))
    }

    pub(super) fn order(&mut self, order: Order) -> Vec<Event> {
        let reaction = self
            .network
            .as_mut()
            .and_then(|network| Some(network.duel.as_mut()?.order(order, Timestamp::now())));
        reaction.map_or_else(Vec::new, |reaction| self.react(reaction))
    }

    pub(super) fn hear(&mut self, event: LinkEvent) -> Vec<Event> {
        let Some(network) = &mut self.network else {
            return Vec::new();
        };
        let mut reaction = Reaction::default();
        match (event, &mut network.duel) {
            (_, Some(duel)) if matches!(duel.peer.link, LinkState::Ended(_)) => return Vec::new(),
            (LinkEvent::Connected(connection, introduction), _) => {
                reaction = network.meet(connection, introduction)
            }
            (LinkEvent::Received(Message::Leave), Some(duel)) => duel.peer.link = LinkState::Left,
            (LinkEvent::Received(message), Some(duel)) => {
                reaction = duel.receive(message, Timestamp::now())
            }
            (LinkEvent::Dropped, Some(duel)) if duel.peer.link == LinkState::Connected => {
                duel.peer.link = LinkState::Seeking
            }
            (LinkEvent::Failed(reason), Some(duel)) => duel.peer.link = LinkState::Ended(reason),
            (LinkEvent::Troubled(reason), _) => return vec![Event::Warning(reason)],
            (LinkEvent::Failed(reason), None) => return vec![Event::Failed(reason)],
            (LinkEvent::Received(_) | LinkEvent::Dropped, _) => return Vec::new(),
        }
        self.react(reaction)
    }

    fn react(&mut self, mut reaction: Reaction) -> Vec<Event> {
        let Some(mut network) = self.network.take() else {
            return Vec::new();
        };
        let mut events: Vec<Event> = Vec::new();
        if let Some(duel) = &mut network.duel {
            if let Some(previous) = &reaction.previous_game {
                events.extend(self.save(previous));
            }
            if reaction.changed {
                events.extend(self.save(&duel.game));
                network.is_stored |= self.why_a_game_is_unsaved().is_none();
            }
            // Moves are held back while a save is failing. A stored game that is behind what the
            // peer has been told could never be resumed.
            let unsaved = self.why_a_game_is_unsaved().filter(|_| network.is_stored);
            if duel.peer.paused_by.is_some() && unsaved.is_none() {
                reaction.send.retain(|message| message.game().is_none());
                reaction.send.extend(duel.statements());
            }
            duel.peer.paused_by = unsaved;
            for message in reaction.send {
                if duel.peer.paused_by.is_none() || message.game().is_none() {
                    network.link.send(network.connection, message);
                }
            }
            if let Some(reason) = reaction.breach {
                network.link.close(Message::Error {
                    reason: reason.clone(),
                });
                duel.peer.link = LinkState::Ended(Complaint::reworded(&reason));
            }
            events.push(Event::Peer(Box::new(duel.game.clone()), duel.peer.clone()));
            events.extend(reaction.chat.map(Event::Chat));
        }
        self.network = Some(network);
        events
    }

    /// Sends the moves that were held back for a failed save, if the game has now been saved.
    pub(super) fn send_held_moves(&mut self) -> Vec<Event> {
        let is_saved = self.why_a_game_is_unsaved().is_none();
        if let Some(network) = &mut self.network {
            network.is_stored |= is_saved;
        }
        self.react(Reaction::default())
    }

    /// Closes the link. The game stays as it was last saved, so whatever is unsettled can be
    /// resumed.
    pub(super) fn hang_up(&mut self) {
        if let Some(network) = self.network.take() {
            network.link.close(Message::Leave);
        }
    }
}

impl Network {
    fn meet(&mut self, connection: u64, peer: Introduction) -> Reaction {
        self.connection = connection;
        let changed = match &mut self.duel {
            Some(duel) => duel.meet_again(&peer, Timestamp::now()).changed,
            None => true,
        };
        let duel = self.duel.get_or_insert_with(|| {
            Duel::begin(
                factory(),
                self.link.seat.clone(),
                self.code.clone(),
                &self.terms,
                &peer,
                Timestamp::now(),
            )
        });
        duel.peer.link = LinkState::Connected;
        let mut send = duel.statements();
        // The ping goes out after the save, and so tells a host that this side can come back.
        send.push(Message::Ping);
        Reaction {
            changed,
            send,
            ..Reaction::default()
        }
    }
}
