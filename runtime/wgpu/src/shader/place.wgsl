// The vertex stage: puts each quad in the window, and works out all that is constant over it.
// Bounds are a vec4f of the least x and y, then the greatest.

const EMPTY = 0u;
const BOX = 1u;
const DISC = 2u;
const SHADOW = 3u;
const GLYPH = 4u;
const IMAGE = 5u;
const PIXELS = 6u;

// Pixels added around a quad, so that each pixel that its edge touches has all of its
// multisamples inside the triangles.
const MARGIN = 1.25;
// Keeps values that are whole or half numbers, give or take rounding, on one side of a step.
const SLACK = 0.01;

@group(0) @binding(0) var<uniform> window_size: vec4f;
@group(0) @binding(1) var spaces: texture_2d<f32>;
@group(0) @binding(2) var bilinear: sampler;
// A `shrink` is how many of the draw list's texels, across and down, make one on the device.
@group(1) @binding(0) var<uniform> masks_shrink: vec4f;
@group(1) @binding(1) var masks: texture_2d<f32>;
@group(2) @binding(0) var<uniform> image_shrink: vec4f;
@group(2) @binding(1) var image: texture_2d<f32>;

struct Quad {
    @location(0) rect: vec4f,
    @location(1) detail: vec4f,
    @location(2) color: vec4f,
    @location(3) end_color: vec4f,
    @location(4) border_color: vec4f,
    @location(5) edge: f32,
    @location(6) space: u32,
    @location(7) kind_and_angle: vec2u,
}

struct Space {
    axes: mat2x2f,
    origin: vec2f,
    clip_radius: f32,
    opacity: f32,
    clip: vec4f,
    tint: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // In the quad's space, from its first vertex so that far-off spaces lose no precision;
    // then in the window.
    @location(0) local_and_window: vec4f,
    @location(1) texel_and_gradient: vec3f,
    @location(2) @interpolate(flat, either) kind: u32,
    @location(3) @interpolate(flat, either) bounds: vec4f,
    // Corner radii, or the bounds of the texel centres that may be sampled.
    @location(4) @interpolate(flat, either) detail: vec4f,
    // How local x, and then local y, change for a pixel right and a pixel down.
    @location(5) @interpolate(flat, either) slopes: vec4f,
    // The texels that a pixel spans; the quad's edge; the clip's radius.
    @location(6) @interpolate(flat, either) footprint_and_edges: vec4f,
    @location(7) @interpolate(flat, either) clip: vec4f,
    @location(8) @interpolate(flat, either) color: vec4f,
    @location(9) @interpolate(flat, either) end_color: vec4f,
    @location(10) @interpolate(flat, either) border_color: vec4f,
    @location(11) @interpolate(flat, either) tint: vec4f,
}

fn premultiplied(color: vec4f) -> vec4f {
    return vec4f(color.rgb * color.a, color.a);
}

fn bounds_of(rect: vec4f) -> vec4f {
    return vec4f(rect.xy, rect.xy + rect.zw);
}

fn between(a: vec2f, b: vec2f) -> vec4f {
    return vec4f(min(a, b), max(a, b));
}

fn has_area(bounds: vec4f) -> bool {
    return all(bounds.zw > bounds.xy);
}

fn intersection(a: vec4f, b: vec4f) -> vec4f {
    return vec4f(max(a.xy, b.xy), min(a.zw, b.zw));
}

// The size of a pixel along each local axis.
fn pixel_size(slopes: mat2x2f) -> vec2f {
    return vec2f(length(slopes[0]), length(slopes[1]));
}

fn load_space(index: u32) -> Space {
    let per_row = textureDimensions(spaces).x / 4u;
    let at = vec2u(index % per_row * 4u, index / per_row);
    let axes = textureLoad(spaces, at, 0);
    let rest = textureLoad(spaces, at + vec2u(1u, 0u), 0);
    let clip = textureLoad(spaces, at + vec2u(2u, 0u), 0);
    let tint = textureLoad(spaces, at + vec2u(3u, 0u), 0);
    return Space(mat2x2f(axes.xy, axes.zw), rest.xy, rest.z, rest.w, bounds_of(clip), tint);
}

fn is_upright(axes: mat2x2f) -> bool {
    let x = abs(axes[0]);
    let y = abs(axes[1]);
    return min(x.x, x.y) < 1e-5 * max(x.x, x.y) && min(y.x, y.y) < 1e-5 * max(y.x, y.y);
}

// Local bounds, with each edge moved to the nearest pixel's.
fn snapped(bounds: vec4f, space: Space, slopes: mat2x2f) -> vec4f {
    let first = floor(space.origin + space.axes * bounds.xy + 0.5 + SLACK);
    let last = floor(space.origin + space.axes * bounds.zw + 0.5 + SLACK);
    return between((first - space.origin) * slopes, (last - space.origin) * slopes);
}

// The local bounds that hold these window bounds.
fn to_local(bounds: vec4f, space: Space, slopes: mat2x2f) -> vec4f {
    let half = (bounds.zw - bounds.xy) / 2.0;
    let centre = (bounds.xy + half - space.origin) * slopes;
    let reach = half * mat2x2f(abs(slopes[0]), abs(slopes[1]));
    return vec4f(centre - reach, centre + reach);
}

// The bounds of the centres of the device's texels that hold nothing from outside `source`.
fn texel_centres(source: vec4f, shrink: vec2f) -> vec4f {
    let touched = between(source.xy, source.xy + source.zw);
    let first = ceil(floor(touched.xy + SLACK) / shrink - SLACK) + 0.5;
    let last = floor(ceil(touched.zw - SLACK) / shrink + SLACK) - 0.5;
    return vec4f(min(first, last), last);
}

// How far along a CSS gradient `point` is: 0 and 1 fall on opposite corners.
fn gradient_at(point: vec2f, rect: vec4f, degrees: u32) -> f32 {
    let angle = radians(f32(degrees % 360u));
    let direction = vec2f(sin(angle), -cos(angle));
    return dot(point - rect.xy - rect.zw / 2.0, direction) / dot(rect.zw, abs(direction)) + 0.5;
}

@vertex
fn place(@builtin(vertex_index) vertex: u32, quad: Quad) -> Fragment {
    var out: Fragment;
    out.position = vec4f(2.0, 2.0, 0.0, 1.0);
    out.kind = quad.kind_and_angle.x;
    let space = load_space(quad.space);
    let axes = space.axes;
    let area = determinant(axes);
    let seen = intersection(space.clip, vec4f(0.0, 0.0, window_size.xy));
    var bounds = bounds_of(quad.rect);
    let shows = has_area(bounds) && has_area(seen) && abs(area) > 1e-12 && space.opacity > 0.0;
    if out.kind == EMPTY || out.kind > PIXELS || !shows {
        return out;
    }

    let slopes = mat2x2f(axes[1].y, -axes[1].x, -axes[0].y, axes[0].x) * (1.0 / area);
    let upright = is_upright(axes);
    // Two soft edges that meet let the background through, so upright images have hard ones:
    // the pieces of a nine-slice then fit at any scale and position.
    if out.kind >= IMAGE && upright {
        bounds = snapped(bounds, space, slopes);
    }
    let edge = max(quad.edge, 0.0);
    let reach = select(0.0, edge, out.kind == SHADOW);
    let drawn = intersection(bounds + vec4f(-1.0, -1.0, 1.0, 1.0) * reach, to_local(seen, space, slopes));
    if !has_area(drawn) {
        return out;
    }

    let pixel = pixel_size(slopes);
    let first = drawn.xy - pixel * MARGIN;
    var point = select(first, drawn.zw + pixel * MARGIN, vec2((vertex & 1u) != 0u, vertex > 1u));
    var in_window = space.origin + axes * point;
    if upright {
        // Cutting a triangle at the window's edge leaves slivers, which interpolate badly.
        let inside = clamp(in_window, vec2f(0.0), window_size.xy);
        point += (inside - in_window) * slopes;
        in_window = inside;
    }
    out.position = vec4f((in_window / window_size.xy - 0.5) * vec2f(2.0, -2.0), 0.0, 1.0);
    out.local_and_window = vec4f(point - first, in_window);
    out.bounds = bounds - first.xyxy;
    out.slopes = vec4f(slopes[0], slopes[1]);
    out.clip = space.clip;
    out.color = premultiplied(quad.color);
    out.tint = premultiplied(vec4f(space.tint.rgb, saturate(space.tint.a * space.opacity)));

    var footprint = vec2f(0.0);
    if out.kind >= GLYPH {
        let shrink = select(image_shrink.xy, masks_shrink.xy, out.kind == GLYPH);
        let density = quad.detail.zw / quad.rect.zw / shrink;
        out.texel_and_gradient = vec3f(quad.detail.xy / shrink + (point - quad.rect.xy) * density, 0.0);
        out.detail = texel_centres(quad.detail, shrink);
        footprint = abs(density) * pixel;
    } else {
        out.texel_and_gradient.z = gradient_at(point, quad.rect, quad.kind_and_angle.y);
        out.detail = clamp(quad.detail, vec4f(0.0), vec4f(min(quad.rect.z, quad.rect.w) / 2.0));
        out.end_color = premultiplied(quad.end_color);
        out.border_color = premultiplied(quad.border_color);
    }
    let clip_size = space.clip.zw - space.clip.xy;
    let clip_radius = min(space.clip_radius, min(clip_size.x, clip_size.y) / 2.0);
    out.footprint_and_edges = vec4f(footprint, edge, clip_radius);
    return out;
}
