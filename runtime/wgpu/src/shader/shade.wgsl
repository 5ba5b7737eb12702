// The fragment stage. Colours are premultiplied sRGB until the entry points.

// The most samples taken along each axis of a texture that is scaled down.
const MOST_TAPS = 8.0;

// The fill and the border share out one coverage, so nothing shows between or around them.
fn shade_shape(in: Fragment, point: vec2f, slopes: mat2x2f) -> vec4f {
    let border = in.footprint_and_edges.z;
    let inside = in.bounds + vec4f(border, border, -border, -border);
    var outer: f32;
    var inner: f32;
    if in.kind == DISC {
        outer = disc_coverage(point, in.bounds, slopes);
        inner = disc_coverage(point, inside, slopes);
    } else {
        outer = box_coverage(point, in.bounds, in.detail, slopes);
        inner = box_coverage(point, inside, in.detail - border, slopes);
    }
    let fill = mix(in.color, in.end_color, saturate(in.texel_and_gradient.z));
    let bordered = in.border_color + fill * (1.0 - in.border_color.a);
    return fill * outer + (bordered - fill) * max(outer - inner, 0.0);
}

fn shade_shadow(in: Fragment, point: vec2f, slopes: mat2x2f) -> vec4f {
    let blur = in.footprint_and_edges.z;
    if blur <= 0.5 * length(slopes[0]) {
        return in.color * box_coverage(point, in.bounds, in.detail, slopes);
    }
    return in.color * shadow_coverage(point, in.bounds, in.detail, blur);
}

fn sample_at(texel: vec2f, kind: u32) -> vec4f {
    if kind == GLYPH {
        return textureSampleLevel(masks, bilinear, texel / vec2f(textureDimensions(masks)), 0.0).rrrr;
    }
    let color = textureSampleLevel(image, bilinear, texel / vec2f(textureDimensions(image)), 0.0);
    // A game's texture may read as linear light, where all the rest is in sRGB values.
    if image_shrink.z == 0.0 {
        return color;
    }
    let light = max(color.rgb, vec3f(0.0)) / max(color.a, 1e-6);
    let srgb = select(1.055 * pow(light, vec3f(1.0 / 2.4)) - 0.055, light * 12.92, light <= vec3f(0.0031308));
    return vec4f(srgb * color.a, color.a);
}

// Averages all the texels under the pixel, so that a texture does not shimmer when scaled down.
fn shade_texture(in: Fragment, point: vec2f, slopes: mat2x2f) -> vec4f {
    let footprint = in.footprint_and_edges.xy;
    let taps = clamp(ceil(footprint - SLACK), vec2f(1.0), vec2f(MOST_TAPS));
    var centre = in.texel_and_gradient.xy;
    if in.kind == PIXELS {
        centre = select(floor(centre + SLACK) + 0.5, centre, taps > vec2f(1.0));
    }
    var sum = vec4f(0.0);
    for (var y = 0.5; y < taps.y; y += 1.0) {
        for (var x = 0.5; x < taps.x; x += 1.0) {
            let texel = centre + (vec2f(x, y) / taps - 0.5) * footprint;
            sum += sample_at(clamp(texel, in.detail.xy, in.detail.zw), in.kind);
        }
    }
    return in.color * sum * square_coverage(point, in.bounds, slopes) / (taps.x * taps.y);
}

fn shade(in: Fragment) -> vec4f {
    let point = in.local_and_window.xy;
    let slopes = mat2x2f(in.slopes.xy, in.slopes.zw);
    var color: vec4f;
    if in.kind >= GLYPH {
        color = shade_texture(in, point, slopes);
    } else if in.kind == SHADOW {
        color = shade_shadow(in, point, slopes);
    } else {
        color = shade_shape(in, point, slopes);
    }
    let clip_radii = vec4f(in.footprint_and_edges.w);
    let unclipped = box_coverage(in.local_and_window.zw, in.clip, clip_radii, mat2x2f(1.0, 0.0, 0.0, 1.0));
    color *= in.tint * unclipped;
    return clamp(color, vec4f(0.0), vec4f(max(color.a, 0.0)));
}

@fragment
fn shade_encoded(in: Fragment) -> @location(0) vec4f {
    return shade(in);
}

@fragment
fn shade_linear(in: Fragment) -> @location(0) vec4f {
    let color = shade(in);
    let srgb = color.rgb / max(color.a, 1e-6);
    let light = select(pow((srgb + 0.055) / 1.055, vec3f(2.4)), srgb / 12.92, srgb <= vec3f(0.04045));
    return vec4f(light * color.a, color.a);
}
