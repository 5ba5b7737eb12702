//! The race itself: two boats, a ring of buoys, and how each player sees them.

use std::f32::consts::TAU;

use menuet::{Color, CustomWidget, Error, Menus, Player, Point, Sketch, WidgetContext};

const BUOYS: u32 = 6;
const COURSE_RADIUS: f32 = 420.0;
const BUOY_REACH: f32 = 46.0;
/// Radians a second.
const TURN_RATE: f32 = 2.4;
const WAVE_SPACING: f32 = 90.0;

#[derive(Clone, Copy, Debug)]
pub struct Boat {
    place: Point,
    /// Clockwise from north.
    pub heading: f32,
    buoys: u32,
}

#[derive(Debug)]
pub struct Race {
    pub boats: [Boat; 2],
}

impl Default for Race {
    fn default() -> Self {
        Self {
            boats: [-50.0, 50.0].map(|x| Boat {
                place: Point::new(x, -150.0),
                heading: 0.0,
                buoys: 0,
            }),
        }
    }
}

fn towards(heading: f32) -> Point {
    Point::new(heading.sin(), -heading.cos())
}

fn buoy(number: u32) -> Point {
    towards(TAU * number as f32 / BUOYS as f32) * COURSE_RADIUS
}

fn players() -> impl Iterator<Item = Player> {
    (1..=2).filter_map(Player::new)
}

impl Race {
    /// Moves the boats by the hotkeys that the menus did not take, whatever they are bound to.
    pub fn sail(&mut self, menus: &mut Menus, dt: f32) -> Result<(), Error> {
        let dt = if menus.should_pause() { 0.0 } else { dt.min(0.1) };
        let speed = menus.get::<f32>("wind")? * 20.0;
        for (boat, player) in self.boats.iter_mut().zip(players()) {
            let held = |hotkey| f32::from(menus.is_held(hotkey, player));
            boat.heading += (held("starboard") - held("port")) * TURN_RATE * dt;
            boat.place = boat.place + towards(boat.heading) * speed * dt;
            let to_buoy = buoy(boat.buoys) - boat.place;
            boat.buoys += u32::from(to_buoy.x.hypot(to_buoy.y) < BUOY_REACH);
            menus.set(("buoys", player), &boat.buoys)?;
        }
        Ok(())
    }
}

impl CustomWidget for Race {
    fn paint(&mut self, widget: &WidgetContext, sketch: &mut Sketch) {
        let own = self.boats[widget.player.number() as usize - 1];
        let middle = Point::new(widget.size.width, widget.size.height) * 0.5;
        let seen = |place: Point| place - own.place + middle;
        let wave = |index: i32, scrolled: f32| {
            index as f32 * WAVE_SPACING - scrolled.rem_euclid(WAVE_SPACING)
        };
        for column in 0..=(widget.size.width / WAVE_SPACING) as i32 + 1 {
            for row in 0..=(widget.size.height / WAVE_SPACING) as i32 + 1 {
                let crest =
                    menuet::Rect::new(wave(column, own.place.x), wave(row, own.place.y), 26.0, 3.0);
                sketch.rect(crest, 1.5, Color { a: 40, ..Color::WHITE });
            }
        }
        for number in 0..BUOYS {
            let is_next = number == own.buoys % BUOYS;
            sketch.disc(
                seen(buoy(number)),
                if is_next { BUOY_REACH } else { 18.0 },
                Color { a: 50, ..Color::WHITE },
            );
            sketch.disc(
                seen(buoy(number)),
                12.0,
                if is_next { Color::rgb(255, 200, 60) } else { Color::rgb(200, 215, 230) },
            );
        }
        let to_buoy = buoy(own.buoys) - own.place;
        sketch.disc(
            middle + to_buoy * (64.0 / to_buoy.x.hypot(to_buoy.y).max(64.0)),
            5.0,
            Color::rgb(255, 200, 60),
        );
        for (boat, player) in self.boats.iter().zip(players()) {
            // A hull of overlapping discs, which narrows to the bow.
            for step in -8..=14 {
                let radius = 13.0 - (step as f32 / 4.4).powi(2);
                sketch.disc(
                    seen(boat.place + towards(boat.heading) * (2.0 * step as f32)),
                    radius,
                    player.color(),
                );
            }
            sketch.disc(seen(boat.place), 5.0, Color::WHITE);
        }
    }
}
