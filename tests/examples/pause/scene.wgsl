// The whole game in one triangle. Lengths are in heights of the window, and y is up.

struct Scene {
    size: vec2f,
    distance: f32,
    // 0 is day, 1 dusk and 2 night.
    sky: f32,
    balloon: vec4f,
    lanterns: array<vec4f, 3>,
}

@group(0) @binding(0) var<uniform> scene: Scene;

@vertex
fn corner(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index / 2u) * 4.0 - 1.0, f32(index % 2u) * 4.0 - 1.0, 0.0, 1.0);
}

fn by_sky(day: vec3f, dusk: vec3f, night: vec3f) -> vec3f {
    return mix(mix(day, dusk, saturate(scene.sky)), night, saturate(scene.sky - 1.0));
}

// How much of a pixel is inside a shape whose edge is this far away.
fn inside(edge: f32) -> f32 {
    return saturate(0.5 - edge * scene.size.y);
}

fn rectangle(p: vec2f, half: vec2f) -> f32 {
    let beyond = abs(p) - half;
    return max(beyond.x, beyond.y);
}

fn stars(p: vec2f) -> f32 {
    let cell = floor(p * 14.0);
    let chance = fract(sin(vec2f(dot(cell, vec2f(12.9, 78.2)), dot(cell, vec2f(39.3, 11.1)))) * 4375.5);
    return inside(distance(p, (cell + 0.1 + 0.8 * chance) / 14.0) - 0.0014 * chance.x) * chance.y;
}

fn balloon(behind: vec3f, p: vec2f) -> vec3f {
    let radius = 0.06;
    let cone = max(abs(p.x) * 0.8 - (p.y + 0.1) * 0.6, abs(p.y + 0.058) - 0.022);
    let across = p.x / sqrt(max(0.0052 - (p.y + 0.009) * (p.y + 0.009), 0.0001));
    let stripe = smoothstep(-0.15, 0.15, cos(across * 9.0));
    let cloth = mix(vec3f(1.0, 0.94, 0.84), vec3f(0.93, 0.33, 0.31), stripe) * (0.9 + p.x * 1.6);
    let ropes = rectangle(vec2f(abs(p.x) - 0.009, p.y + 0.09), vec2f(0.0007, 0.012));
    let basket = rectangle(p + vec2f(0.0, 0.106), vec2f(0.012, 0.008));
    let rigged = mix(behind, vec3f(0.36, 0.22, 0.16), inside(min(ropes, basket)));
    return mix(rigged, cloth, inside(min(length(p) - radius, cone)));
}

@fragment
fn shade(@builtin(position) pixel: vec4f) -> @location(0) vec4f {
    let p = vec2f(pixel.x, scene.size.y - pixel.y) / scene.size.y;
    let zenith = by_sky(vec3f(0.2, 0.47, 0.82), vec3f(0.13, 0.13, 0.36), vec3f(0.02, 0.03, 0.1));
    let haze = by_sky(vec3f(0.78, 0.9, 0.96), vec3f(1.0, 0.6, 0.44), vec3f(0.16, 0.22, 0.42));
    let land = by_sky(vec3f(0.08, 0.3, 0.26), vec3f(0.1, 0.07, 0.2), vec3f(0.02, 0.03, 0.08));
    let light = by_sky(vec3f(1.0, 0.98, 0.86), vec3f(1.0, 0.88, 0.62), vec3f(0.88, 0.92, 1.0));

    var color = mix(haze, zenith, smoothstep(0.2, 1.0, p.y));
    color += stars(p) * scene.sky * 0.6 * smoothstep(0.55, 0.95, p.y);
    let sun = vec2f(0.78 * scene.size.x / scene.size.y, 0.46 + 0.28 * abs(scene.sky - 1.0));
    let from_sun = distance(p, sun);
    color = mix(color, light, max(inside(from_sun - 0.07), 0.45 * exp(-from_sun * 7.0)));

    for (var ridge = 1.0; ridge <= 4.0; ridge += 1.0) {
        let x = p.x + scene.distance * ridge * ridge / 16.0 + ridge * 7.0;
        let top = 0.46 - 0.085 * ridge + 0.04 * sin(x * 3.1) + 0.02 * sin(x * 7.3 + ridge);
        color = mix(color, mix(mix(haze, zenith, 0.35), land, ridge / 4.0), inside(p.y - top));
    }
    for (var index = 0; index < 3; index++) {
        let near = p - scene.lanterns[index].xy;
        let paper = length(max(abs(near) - vec2f(0.003, 0.008), vec2f(0.0))) - 0.009;
        color += vec3f(1.0, 0.6, 0.2) * 0.6 * exp(-length(near) * 36.0);
        color = mix(color, vec3f(1.0, 0.86 - near.y * 6.0, 0.48), inside(paper));
    }
    return vec4f(balloon(color, p - scene.balloon.xy), 1.0);
}
