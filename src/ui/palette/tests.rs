use super::*;

/// WCAG's contrast ratio. The first 16 colours are taken to be xterm's.
fn contrast(one: Color, other: Color) -> f64 {
    const XTERM: [u32; 16] = [
        0, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
        0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
    ];
    let luminance = |colour: Color| {
        let channels = match colour {
            Color::Rgb(red, green, blue) => [red, green, blue],
            Color::Indexed(index @ ..16) => {
                [16, 8, 0].map(|shift| (XTERM[usize::from(index)] >> shift) as u8)
            }
            Color::Indexed(index @ 232..) => [8 + 10 * (index - 232); 3],
            Color::Indexed(index) => [36, 6, 1]
                .map(|step| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / step % 6)]),
            other => panic!("{other} has no known luminance"),
        };
        let linear = channels
            .map(|channel| f64::from(channel) / 255.0)
            .map(|it| {
                if it <= 0.04045 {
                    it / 12.92
                } else {
                    ((it + 0.055) / 1.055).powf(2.4)
                }
            });
        0.05 + 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
    };
    f64::max(
        luminance(one) / luminance(other),
        luminance(other) / luminance(one),
    )
}

#[test]
fn every_mark_stands_out_from_its_background_in_every_theme() {
    use Role::*;
    let words = [Text, Dim, Accent, Good, Bad].map(|ink| (ink, Background, 4.5));
    let afloat = [Water, WaterAlt].into_iter().flat_map(|water| {
        [
            (Miss, water, 4.5),
            (Cursor, water, 3.0),
            (Ship, water, 3.0),
            (Ripple, water, 2.0),
        ]
    });
    let marks = [
        (Flame, Hit, 3.0),
        (Sunk, Wreck, 4.5),
        (ShipDark, Ship, 4.5),
        (Miss, Odds, 3.0),
        (Cursor, Odds, 3.0),
    ];
    let pairs: Vec<(Role, Role, f64)> = words.into_iter().chain(afloat).chain(marks).collect();
    let mut failures = Vec::new();
    for theme in Theme::built_in_names().map(|name| Theme::built_in(name).unwrap()) {
        let palette = Palette::new(&theme, ColourDepth::Rgb, false);
        for (depth, shown) in [
            ("RGB", (|colour| colour) as fn(Color) -> Color),
            ("256", indexed),
        ] {
            // A painted fire has a rim and a heart, and one of them is enough.
            let known = [Water, Ship]
                .into_iter()
                .filter(|&under| palette[under] != Color::Reset);
            let fire: Vec<_> = known
                .map(|under| {
                    let inks = [Hit, Flame].into_iter();
                    let ink = inks.max_by_key(|&ink| contrast(palette[ink], palette[under]) as u32);
                    (ink.unwrap(), under, 2.0)
                })
                .collect();
            for &(ink, paper, least) in pairs
                .iter()
                .chain(&fire)
                .filter(|(_, paper, _)| palette[*paper] != Color::Reset)
                // Without shades, a cell of the odds' colour has a white figure and nothing else.
                .filter(|(_, paper, _)| *paper != Odds || palette.shades())
            {
                let ratio = contrast(shown(palette[ink]), shown(palette[paper]));
                failures.extend((ratio < least).then(|| {
                    format!(
                        "{} in {depth}: {ink:?} on {paper:?} is {ratio:.1}",
                        theme.name
                    )
                }));
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn the_terminals_own_colours_can_be_read_on_white_and_on_black() {
    use Role::*;
    let palette = Palette::new(&Theme::default(), ColourDepth::Basic, false);
    for ink in [Accent, Good, Bad, Miss, Cursor, Ship, Hit] {
        for paper in [Color::Indexed(0), BRIGHT_WHITE] {
            let ratio = contrast(palette[ink], paper);
            assert!(ratio >= 3.5, "{ink:?} on {paper} is {ratio:.1}");
        }
    }
}

#[test]
fn every_figure_on_a_heat_map_stands_out_in_every_theme() {
    let themes = Theme::built_in_names().filter(|&name| name != Theme::TERMINAL);
    for theme in themes.map(|name| Theme::built_in(name).unwrap()) {
        let palette = Palette::new(&theme, ColourDepth::Rgb, false);
        for step in 0..=20 {
            let style = crate::ui::widgets::heat_scale::style(&palette, step as f32 / 20.0);
            let ratio = contrast(style.fg.unwrap(), style.bg.unwrap());
            assert!(ratio >= 3.0, "{} at step {step}: {ratio}", theme.name);
        }
    }
}

#[test]
fn a_wreck_is_far_in_colour_from_a_live_ship_in_every_theme() {
    for theme in Theme::built_in_names().map(|name| Theme::built_in(name).unwrap()) {
        let palette = Palette::new(&theme, ColourDepth::Rgb, false);
        let distance = match (palette[Role::Ship], palette[Role::Wreck]) {
            (Color::Rgb(r, g, b), Color::Rgb(red, green, blue)) => {
                [(r, red), (g, green), (b, blue)]
                    .map(|(one, other)| u16::from(one.abs_diff(other)))
                    .iter()
                    .sum()
            }
            (ship, wreck) => u16::MAX * u16::from(ship != wreck),
        };
        assert!(distance >= 180, "{}: {distance}", theme.name);
    }
}
