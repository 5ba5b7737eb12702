//! A draw list as what it shows, whatever its atlases' packing and its spare room.

use std::hash::{DefaultHasher, Hash, Hasher};

use menuet::Point;
use menuet::draw::{DrawList, Quad, QuadKind, Space, TextureId};

/// One line for each quad that can be seen, in paint order.
pub fn picture(list: &DrawList) -> Vec<String> {
    let batched = list
        .batches()
        .iter()
        .flat_map(|batch| batch.quads.clone().map(move |index| (index, batch.image)));
    let quads = batched.map(|(index, image)| (&list.quads()[index as usize], image));
    quads
        .filter_map(|(quad, image)| {
            describe(list, quad, &list.spaces()[quad.space as usize], image)
        })
        .collect()
}

fn describe(list: &DrawList, quad: &Quad, space: &Space, image: TextureId) -> Option<String> {
    let (start, end) = (space.to_window(quad.rect.origin()), space.to_window(quad.rect.end()));
    let is_clipped = start.y.max(end.y) <= space.clip.y || start.y.min(end.y) >= space.clip.end().y;
    if quad.kind == QuadKind::EMPTY || is_clipped {
        return None;
    }
    let detail = match quad.kind {
        QuadKind::GLYPH => texels(list, TextureId::MASKS, quad.detail),
        QuadKind::IMAGE | QuadKind::PIXELS => texels(list, image, quad.detail),
        _ => format!("{:.1?}", quad.detail),
    };
    let place = |Point { x, y }| format!("{x:.1},{y:.1}");
    let colors = [quad.color, quad.end_color, quad.border_color].map(|color| color.to_string());
    let around = (space.clip, space.clip_radius, space.opacity, space.tint);
    Some(format!(
        "{:?} {} {} {colors:?} {} {detail} {around:.2?}",
        quad.kind,
        place(start),
        place(end),
        quad.edge
    ))
}

fn texels(list: &DrawList, texture: TextureId, source: [f32; 4]) -> String {
    let texture = list.textures().get(texture).unwrap();
    let (texel, [x, y, width, height]) =
        (texture.format().bytes_per_texel(), source.map(|side| side.round() as usize));
    let mut hasher = DefaultHasher::new();
    for row in texture.texels().chunks(texture.size()[0] as usize * texel).skip(y).take(height) {
        row[x * texel..(x + width) * texel].hash(&mut hasher);
    }
    format!("{:x}", hasher.finish())
}

/// Says where two pictures first differ.
pub fn difference(left: &[String], right: &[String]) -> Option<String> {
    let index =
        (0..left.len().max(right.len())).find(|index| left.get(*index) != right.get(*index))?;
    Some(format!(
        "quad {index} of {} and {}:\n{:?}\n{:?}",
        left.len(),
        right.len(),
        left.get(index),
        right.get(index)
    ))
}

/// A renderer's copy of the quads and spaces, kept up to date only by the changes that are reported.
#[derive(Default)]
pub struct Uploads {
    seen: Option<menuet::draw::Revision>,
    quads: Vec<Quad>,
    spaces: Vec<Space>,
}

impl Uploads {
    /// Applies the changes, and says whether the copy then equals the list.
    pub fn follow(&mut self, list: &DrawList) -> bool {
        self.quads.resize(list.quads().len(), Quad::default());
        self.spaces.resize(list.spaces().len(), Space::window(Default::default()));
        for range in list.quads().changes_since(self.seen) {
            self.quads[range.clone()].copy_from_slice(&list.quads()[range]);
        }
        for range in list.spaces().changes_since(self.seen) {
            self.spaces[range.clone()].copy_from_slice(&list.spaces()[range]);
        }
        self.seen = Some(list.revision());
        self.quads[..] == list.quads()[..] && self.spaces[..] == list.spaces()[..]
    }
}
