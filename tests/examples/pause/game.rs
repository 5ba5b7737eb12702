//! A balloon that gathers lanterns. It knows nothing of menus.
//!
//! Lengths are in heights of the window, and `y` is up.

/// How far from the left edge the balloon flies.
const BALLOON_X: f32 = 0.4;
/// How far ahead of the left edge a lantern appears.
const HORIZON: f32 = 2.4;
const REACH: f32 = 0.09;

#[derive(Clone, Copy, Default, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sky {
    Day,
    #[default]
    Dusk,
    Night,
}

pub struct Game {
    pub sky: Sky,
    pub lanterns: u32,
    pub is_over: bool,
    distance: f32,
    height: f32,
    rise: f32,
    next_lanterns: [[f32; 2]; 3],
}

impl Default for Game {
    fn default() -> Self {
        Self {
            sky: Sky::default(),
            lanterns: 0,
            is_over: false,
            distance: 0.0,
            height: 0.6,
            rise: 0.0,
            next_lanterns: [1.0, 1.8, 2.6].map(lantern_at),
        }
    }
}

fn lantern_at(x: f32) -> [f32; 2] {
    [x, 0.62 + 0.2 * (x * 3.7).sin()]
}

impl Game {
    pub fn restart(&mut self) {
        *self = Self { sky: self.sky, ..Self::default() };
    }

    pub fn hop(&mut self) {
        self.rise = 0.3;
    }

    pub fn advance(&mut self, dt: f32, is_climbing: bool, wind: f32) {
        let dt = dt.min(0.1);
        let wanted = if is_climbing { 0.35 } else { -0.1 };
        self.rise += (wanted - self.rise) * 2.0 * dt;
        self.height = (self.height + self.rise * dt).clamp(0.36, 0.9);
        self.distance += wind * 0.06 * dt;
        for lantern in &mut self.next_lanterns {
            let ahead = lantern[0] - self.distance;
            let is_caught = (ahead - BALLOON_X).hypot(lantern[1] - self.height) < REACH;
            self.lanterns += u32::from(is_caught);
            if is_caught || ahead < -REACH {
                *lantern = lantern_at(lantern[0] + HORIZON);
            }
        }
    }

    pub fn metres(&self) -> u32 {
        (self.distance * 100.0) as u32
    }

    /// The shader's `Scene`, for a window of this size.
    pub fn scene(&self, width: u32, height: u32) -> [[f32; 4]; 5] {
        let [a, b, c] = self.next_lanterns.map(|[x, y]| [x - self.distance, y, 0.0, 0.0]);
        let view = [width as f32, height as f32, self.distance, f32::from(self.sky as u8)];
        [view, [BALLOON_X, self.height, 0.0, 0.0], a, b, c]
    }
}
