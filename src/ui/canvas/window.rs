//! What every screen makes of the shape of its window.

use ratatui::layout::Rect;

/// Whether a screen's parts must stand over one another, and not side by side.
pub fn is_narrow(window: Rect) -> bool {
    window.width < 60
}

/// The footer's height: a row for messages, and the bar, which in a narrow window may take two.
pub fn footer_rows(window: Rect) -> u16 {
    2 + u16::from(is_narrow(window))
}

/// The part of the window that the footer leaves.
pub fn over_footer(window: Rect) -> Rect {
    Rect {
        height: window.height - footer_rows(window),
        ..window
    }
}
