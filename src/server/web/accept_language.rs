//! The language that a browser asks for.

use crate::language::Language;
use axum::http::{HeaderMap, header};

/// More than anyone lists. It bounds the work that a long header can cause.
const MAX_TAGS: usize = 32;

pub fn accepted_language(headers: &HeaderMap) -> Language {
    let header = headers.get(header::ACCEPT_LANGUAGE);
    Language::best_for(tags_by_weight(
        header.and_then(|it| it.to_str().ok()).unwrap_or_default(),
    ))
}

/// The most wanted come first, and those of weight 0 are left out. fluent-langneg's parser ignores weights.
fn tags_by_weight(header: &str) -> Vec<&str> {
    let mut weighted: Vec<(&str, f32)> = header
        .split(',')
        .take(MAX_TAGS)
        .filter_map(with_weight)
        .collect();
    weighted.retain(|&(_, weight)| weight > 0.0);
    weighted.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    weighted.into_iter().map(|(tag, _)| tag).collect()
}

/// Reads `de` or `de;q=0.8`.
fn with_weight(entry: &str) -> Option<(&str, f32)> {
    let (tag, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
    let weight = weight.trim().strip_prefix(['q', 'Q'])?.strip_prefix('=')?;
    Some((tag.trim(), weight.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_decide_the_order_and_a_weight_of_nothing_is_a_refusal() {
        let header = "en;q=0.5, fr;q=0, de-AT ,es; Q=0.8,ru;q=x,de";
        assert_eq!(tags_by_weight(header), ["de-AT", "de", "es", "en"]);
    }
}
