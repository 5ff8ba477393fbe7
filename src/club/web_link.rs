//! A link to a server's page, for a player to hand on.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WebLink {
    pub address: String,
    /// Whether the link works from another machine than the server.
    pub is_shared: bool,
    /// `None` if the address is too long for a QR code.
    pub qr_code: Option<QrCode>,
}

/// Rows of squares, `true` where one is dark. It has no margin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QrCode(pub Vec<Vec<bool>>);

impl QrCode {
    /// The width of the light border, in squares. The standard asks for four, but phones need only two.
    const MARGIN: usize = 2;

    /// The number of squares along a side, with the margin.
    pub fn side(&self) -> usize {
        self.0.len() + 2 * Self::MARGIN
    }

    /// `x` and `y` count from the corner of the margin.
    fn is_dark(&self, x: usize, y: usize) -> bool {
        let square = || {
            self.0
                .get(y.checked_sub(Self::MARGIN)?)?
                .get(x.checked_sub(Self::MARGIN)?)
        };
        square() == Some(&true)
    }

    /// The code as text, with two rows of squares to a line. It must be shown dark on light.
    pub fn half_blocks(&self) -> Vec<String> {
        let block = |x: usize, y: usize| match (self.is_dark(x, y), self.is_dark(x, y + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        let line = |y: usize| (0..self.side()).map(|x| block(x, y)).collect();
        (0..self.side()).step_by(2).map(line).collect()
    }
}
