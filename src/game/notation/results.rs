//! Reads moves, and the lines that tell their results.

use crate::game::{
    Coord, Direction, Move, Outcome, ParseError, Reporting, Rules, Shot, Sinking, Totals, Weapon,
    WeaponKind, WeaponUse, parse_cells,
};
use crate::text::{excerpt, plain_forms, with_commas};

fn is(word: &str, verb: &str) -> bool {
    plain_forms(word).eq_ignore_ascii_case(verb)
}

impl Shot {
    /// Reads `B4 miss`, `B4 hit`, `B6 sunk Cruiser B4-B6` or `Sonar E5 clear`, in any letter case.
    ///
    /// # Errors
    /// Fails if the text is not a result, or names a ship that `rules` do not have.
    pub fn parse(text: &str, rules: &Rules) -> Result<Self, ParseError> {
        parse_sweep(text, rules).unwrap_or_else(|| parse_shot(text, rules))
    }
}

impl Move {
    /// Reads the cells of a turn, or a weapon and its aim: `Bomb E5`, `Torpedo E1 right`.
    ///
    /// # Errors
    /// Fails if the text is neither cells nor a weapon with its aim.
    pub fn parse(text: &str, rules: &Rules) -> Result<Self, ParseError> {
        match parse_weapon_use(text, rules) {
            Some(used) => used.map(Self::Use),
            None => parse_cells(text).map(Self::Fire),
        }
    }
}

/// Reads a weapon and its aim. Returns `None` if the text does not begin with a weapon's name.
pub(crate) fn parse_weapon_use(text: &str, rules: &Rules) -> Option<Result<WeaponUse, ParseError>> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let longest = words.len().min(Rules::MAX_NAME_CHARS);
    (1..=longest).rev().find_map(|length| {
        let (name, aim) = words.split_at(length);
        let weapon = rules.weapon_named(&plain_forms(&name.join(" ")))?;
        Some(parse_aim(weapon, aim, rules))
    })
}

/// Reads a weapon's aim. A torpedo's heading may be left out where only one is possible.
fn parse_aim(weapon: &Weapon, aim: &[&str], rules: &Rules) -> Result<WeaponUse, ParseError> {
    let size = rules.size();
    let name = || rules.shown_name_of(&weapon.name).to_owned();
    if weapon.kind != WeaponKind::Torpedo {
        let at = aim.join(" ").parse();
        let at = at.map_err(|_| ParseError::NotAnAim(name()))?;
        return Ok(WeaponUse::through(weapon, at, Direction::Right, size));
    }
    let heading: Option<Direction> = aim.last().and_then(|word| plain_forms(word).parse().ok());
    let cell = &aim[..aim.len() - usize::from(heading.is_some())];
    let entry: Option<Coord> = cell.join(" ").parse().ok();
    let mut aims = WeaponUse::all(weapon, size);
    aims.retain(|it| Some(it.at) == entry && (heading.is_none() || it.heading == heading));
    match aims.pop() {
        Some(used) if aims.is_empty() => Ok(used),
        _ => Err(ParseError::NotARun(name())),
    }
}

/// Reads one shot, or those of a whole salvo under totals.
pub(crate) fn parse_result_line(text: &str, rules: &Rules) -> Result<Vec<Shot>, ParseError> {
    if rules.reporting() == Reporting::Totals {
        return parse_totals(text, rules);
    }
    Ok(vec![Shot::parse(text, rules)?])
}

/// Reads a sonar's result, such as `Sonar E5 contact`. Returns `None` for any other kind of line.
fn parse_sweep(text: &str, rules: &Rules) -> Option<Result<Shot, ParseError>> {
    let (aim, result) = text.trim().rsplit_once(char::is_whitespace)?;
    let contact = is(result, "contact");
    if !contact && !is(result, "clear") {
        return None;
    }
    let WeaponUse { weapon, at, .. } = match parse_weapon_use(aim, rules)? {
        Ok(used) if used.weapon.is_sonar() => used,
        Ok(_) => return None,
        Err(error) => return Some(Err(error)),
    };
    let outcome = Outcome::Sonar { weapon, contact };
    Some(Ok(Shot { at, outcome }))
}

fn parse_shot(text: &str, rules: &Rules) -> Result<Shot, ParseError> {
    let not_a_shot = || ParseError::NotAShot(excerpt(text));
    let mut words: Vec<&str> = text.split_whitespace().collect();
    let verb = words
        .iter()
        .position(|word| ["miss", "hit", "sunk"].iter().any(|verb| is(word, verb)));
    let mut verb = verb.filter(|&verb| verb > 0).ok_or_else(not_a_shot)?;
    // Many languages name the ship first, as in `B4 Cruiser sunk`.
    if rules.ship_named(&words[1..verb].join(" ")).is_some() && words[0].parse::<Coord>().is_ok() {
        words[1..=verb].rotate_right(1);
        verb = 1;
    }
    let at = words[..verb].join(" ").parse()?;
    let names_hits = rules.reporting() == Reporting::Ship;
    let outcome = match (words[verb], &words[verb + 1..]) {
        (word, []) if is(word, "miss") => Outcome::Miss,
        (word, []) if is(word, "hit") => Outcome::Hit,
        (word, name) if is(word, "hit") && names_hits => {
            let ship = ship_index(&name.join(" "), rules)?;
            Outcome::HitOn(rules.ships()[ship].name().into())
        }
        (word, wreck @ [_, ..]) if is(word, "sunk") => parse_wreck(wreck, rules)?,
        _ => return Err(not_a_shot()),
    };
    Ok(Shot { at, outcome })
}

fn unknown_ship(given: &str, rules: &Rules) -> ParseError {
    let names = rules.ship_names().into_iter();
    ParseError::UnknownShip {
        given: excerpt(given),
        known: with_commas(names.map(|name| rules.shown_name_of(name))),
    }
}

fn ship_index(name: &str, rules: &Rules) -> Result<usize, ParseError> {
    let ship = rules.ship_named(name);
    let index = rules.ships().iter().position(|other| Some(other) == ship);
    index.ok_or_else(|| unknown_ship(name, rules))
}

/// Reads a sunk ship's name and cells. A name may have several words and may end in one that looks
/// like a cell, so the longest name that the rules know is taken, leaving a word for the cells
/// where the rules show them.
fn parse_wreck(words: &[&str], rules: &Rules) -> Result<Outcome, ParseError> {
    let most = words.len().min(Rules::MAX_NAME_CHARS);
    let leaving_cells = most - usize::from(rules.sinking() == Sinking::Outline);
    let mut name_lengths = (1..=leaving_cells).rev().chain([most]);
    let found = name_lengths.find_map(|length| {
        let (name, cells) = words.split_at(length);
        Some((rules.ship_named(&name.join(" "))?, cells))
    });
    let (ship, cells) = found.ok_or_else(|| unknown_ship(&words.join(" "), rules))?;
    let wreck = if cells.is_empty() {
        None
    } else {
        Some(cells.join(" ").parse()?)
    };
    Ok(Outcome::Sunk {
        name: ship.name().to_owned(),
        wreck,
    })
}

/// Reads a salvo with its totals, such as `B4 C7 D1: Cruiser 2, Destroyer 1; sunk Destroyer`. A
/// ship with no number took one hit.
fn parse_totals(text: &str, rules: &Rules) -> Result<Vec<Shot>, ParseError> {
    let not_totals = || ParseError::NotTotals(excerpt(text));
    let last_word = text.trim().rsplit_once(char::is_whitespace);
    let bare_miss = last_word.filter(|(_, word)| is(word, "miss"));
    let (cells, results) = text
        .split_once([':', '：'])
        .or(bare_miss)
        .ok_or_else(not_totals)?;
    let cells = parse_cells(cells)?;
    let mut hits: Vec<(usize, usize)> = Vec::new();
    let mut sunk: Vec<usize> = Vec::new();
    if is(results.trim(), "miss") {
        return Ok(Totals::default().into_shots(&cells));
    }
    for part in results.split([',', ';']).filter(|it| !it.trim().is_empty()) {
        let words: Vec<&str> = part.split_whitespace().collect();
        let count = plain_forms(words[words.len() - 1]).parse::<u8>();
        let counted = rules.ship_named(&words[..words.len() - 1].join(" "));
        match (count, counted) {
            (Ok(count), Some(ship)) => hits.push((ship_index(ship.name(), rules)?, count.into())),
            _ if is(words[0], "sunk") => sunk.push(ship_index(&words[1..].join(" "), rules)?),
            (_, Some(ship)) if is(words[words.len() - 1], "sunk") => {
                sunk.push(ship_index(ship.name(), rules)?)
            }
            _ => hits.push((ship_index(&words.join(" "), rules)?, 1)),
        }
    }
    if hits.is_empty() {
        return Err(not_totals());
    }
    Ok(Totals::of(rules, &hits, &sunk).into_shots(&cells))
}
