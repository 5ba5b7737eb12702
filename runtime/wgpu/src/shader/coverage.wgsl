// How much of a pixel a shape covers. Radii go clockwise from the top left.

// Exact for an upright box, so whole-pixel edges are crisp and hairlines keep their weight.
fn square_coverage(point: vec2f, bounds: vec4f, slopes: mat2x2f) -> f32 {
    let pixel = pixel_size(slopes);
    let to_first = max((bounds.xy - point) / pixel, vec2f(-0.5));
    let to_last = min((bounds.zw - point) / pixel, vec2f(0.5));
    let covered = saturate(to_last - to_first);
    return covered.x * covered.y;
}

// `offset` is from the centre of an ellipse with these two radii.
fn curve_coverage(offset: vec2f, radii: vec2f, slopes: mat2x2f) -> f32 {
    let level = length(offset / radii);
    if level < 1e-4 {
        return 1.0;
    }
    let pixels_outside = level * (level - 1.0) / length(slopes * (offset / radii / radii));
    return saturate(0.5 - pixels_outside);
}

fn box_coverage(point: vec2f, bounds: vec4f, radii: vec4f, slopes: mat2x2f) -> f32 {
    let square = square_coverage(point, bounds, slopes);
    let far = point - bounds.xy > bounds.zw - point;
    let side = select(radii.xw, radii.yz, far.x);
    let radius = select(side.x, side.y, far.y);
    let offset = point - select(bounds.xy + radius, bounds.zw - radius, far);
    if radius > 0.0 && all(select(-offset, offset, far) > vec2f(0.0)) {
        return min(square, curve_coverage(offset, vec2f(radius), slopes));
    }
    return square;
}

fn disc_coverage(point: vec2f, bounds: vec4f, slopes: mat2x2f) -> f32 {
    let radii = max((bounds.zw - bounds.xy) / 2.0, vec2f(1e-3));
    let curve = curve_coverage(point - bounds.xy - radii, radii, slopes);
    return min(square_coverage(point, bounds, slopes), curve);
}

// The share of a blur that lies between two offsets from its centre. This is within 3 % of
// CSS's Gaussian, and unlike that it ends at the blur radius.
fn blur_between(first: f32, last: f32, blur: f32) -> f32 {
    return smoothstep(-blur, blur, last) - smoothstep(-blur, blur, first);
}

// Adds up the box's rows within reach, each blurred across. Rows differ only at the corners.
fn shadow_coverage(point: vec2f, bounds: vec4f, radii: vec4f, blur: f32) -> f32 {
    let top = clamp(point.y - blur, bounds.y, bounds.w);
    let bottom = clamp(point.y + blur, bounds.y, bounds.w);
    let alike = top >= bounds.y + max(radii.x, radii.y) && bottom <= bounds.w - max(radii.z, radii.w);
    let rows = select(8, 1, alike);
    let height = (bottom - top) / f32(rows);
    var sum = 0.0;
    for (var row = 0; row < rows; row++) {
        let y = top + (f32(row) + 0.5) * height;
        let radius = select(radii.xy, radii.wz, y - bounds.y > bounds.w - y);
        let rise = max(radius - min(y - bounds.y, bounds.w - y), vec2f(0.0));
        let inset = radius - sqrt(max(radius * radius - rise * rise, vec2f(0.0)));
        let across = blur_between(bounds.x + inset.x - point.x, bounds.z - inset.y - point.x, blur);
        sum += across * blur_between(y - height / 2.0 - point.y, y + height / 2.0 - point.y, blur);
    }
    return sum;
}
