//! Codes and messages, as they are typed or as they arrive.

use super::*;

#[test]
fn a_code_is_read_in_any_case_and_with_the_usual_misreadings() {
    assert_eq!(checked_code("7k2qf m9xwo").as_deref(), Ok("7K2QF-M9XW0"));
}

#[test]
fn a_code_of_another_length_or_script_is_refused() {
    assert!(checked_code("7K2QF").is_err() && checked_code("ééééé").is_err());
}

#[test]
fn a_hit_and_a_miss_are_the_same_length() {
    let length = |shot: &str| {
        let shots = vec![shot.to_owned()];
        let answer = Message::Answer {
            game: 1,
            turn: 0,
            shots,
        };
        answer.encode().len()
    };
    assert_eq!(length("A1 miss"), length("J10 sunk Battleship G10-J10"));
}

fn mangled(message: &Message, edits: Vec<(prop::sample::Index, u8, u8)>) -> Vec<u8> {
    let mut line = message.encode().trim_ascii_end().to_vec();
    for (index, byte, kind) in edits {
        let at = index.index(line.len());
        match kind {
            0 => line[at] = byte,
            1 => line[at] = b"0123456789AB"[usize::from(byte) % 12],
            _ => drop(line.remove(at)),
        }
    }
    line
}

#[test]
fn a_mangled_message_is_refused_or_handled_and_never_panics() {
    let mut honest = Pair::new("quick", 1, |message| message);
    honest.place([FLEET; 2]).play();
    let edit = (any::<prop::sample::Index>(), any::<u8>(), 0..3_u8);
    let edits = prop::collection::vec(edit, 0..3);
    for_all(400, (0..12_usize, edits), |(which, edits)| {
        let message = match Message::decode(&mangled(&honest.sent[GUEST][which], edits)) {
            Ok(message) => message,
            Err(error) => return assert!(!error.to_string().contains(char::is_control)),
        };
        assert_eq!(Message::decode(&message.encode()).as_ref(), Ok(&message));
        let mut sent = 0;
        let mut pair = Pair::new("quick", 1, move |honest| {
            sent += 1;
            if sent == which + 1 {
                message.clone()
            } else {
                honest
            }
        });
        pair.place([FLEET; 2]).play();
        assert!(!pair.breach.unwrap_or_default().contains(char::is_control));
    });
}
