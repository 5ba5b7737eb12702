//! `atlas`.

use super::checker::Checker;
use crate::Rule;
use crate::language::{Edges, Filter, NodeProperties, SliceEdges};
use crate::model::Sprite;
use crate::syntax::Node;

impl Checker<'_> {
    pub(super) fn compile_sprites(&mut self) {
        for (file, atlas) in std::mem::take(&mut self.declarations.atlases) {
            self.enter(file);
            self.allow(atlas, 1, NodeProperties::SAMPLING.names);
            let path = self.argument(atlas, "an image file");
            let sheet = self.sheet(path);
            let whole = Sprite {
                file: sheet.path,
                rect: None,
                border: None,
                edges: SliceEdges::Stretch,
                scale: 1.0,
                filter: Filter::Linear,
            };
            let whole = self.sampled(atlas, whole);
            for node in &atlas.children {
                let sprite = self.sprite(node, whole.clone(), sheet.size);
                node.title().map(|name| self.project.sprites.insert(name, sprite));
            }
        }
    }

    /// `sprite`, with the `filter` and `scale` that `node` gives.
    fn sampled(&mut self, node: &Node, sprite: Sprite) -> Sprite {
        let filter = node.property("filter").and_then(|filter| self.keyword(filter));
        let scale =
            node.property("scale").and_then(|scale| self.number_within(scale, 0.001, 1000.0));
        Sprite {
            filter: filter.unwrap_or(sprite.filter),
            scale: scale.map_or(sprite.scale, |scale| scale as f32),
            ..sprite
        }
    }

    fn sprite(&mut self, node: &Node, whole: Sprite, sheet: Option<[u32; 2]>) -> Sprite {
        let mut sprite = self.sampled(node, whole);
        sprite.rect = node.property("rect").and_then(|rect| {
            self.numbers(
                rect,
                "x, y, a width and a height in texels, as \"0 0 48 48\"",
                |rect: &[u16]| {
                    let rect = <[u16; 4]>::try_from(rect).ok()?.map(u32::from);
                    (rect[2] > 0 && rect[3] > 0).then_some(rect)
                },
            )
        });
        if let (Some(written), Some([x, y, width, height]), Some([across, down])) =
            (node.property("rect"), sprite.rect, sheet)
            && (x + width > across || y + height > down)
        {
            let message = format!(
                "`rect` reaches outside `media/{}`, which is {across} × {down}",
                sprite.file
            );
            self.report
                .error(Rule::WrongType, self.at(written.span), message)
                .help("give x, y, a width and a height, and not a second corner");
        }
        let properties = [NodeProperties::ELEMENT.names, NodeProperties::SAMPLING.names].concat();
        match node.name.as_str() {
            "image" => self.allow_leaf(node, 1, &properties),
            "slice" => {
                self.allow_leaf(node, 1, &[&properties, NodeProperties::SLICE.names].concat());
                let whole = sheet.filter(|_| node.property("rect").is_none());
                let size = sprite.rect.map(|[_, _, size @ ..]| size).or(whole);
                let [width, height] = size.unwrap_or([u32::MAX; 2]);
                sprite.border = self.required(node, "border").and_then(|border| {
                    self.numbers(
                        border,
                        "one to four whole numbers that fit in `rect`",
                        |sides: &[u16]| {
                            let sides = Edges::from_css(sides)?.map(u32::from);
                            (sides.left + sides.right <= width
                                && sides.top + sides.bottom <= height)
                                .then_some(sides)
                        },
                    )
                });
                let edges = node.property("edges").and_then(|edges| self.keyword(edges));
                sprite.edges = edges.unwrap_or(sprite.edges);
            }
            _ => self.unknown_child(node, "an `atlas`", &["image", "slice"]),
        }
        sprite
    }
}
