//! The one pipeline that draws every kind of quad.

use std::mem::offset_of;

use menuet::draw::Quad;
use wgpu::VertexFormat::{Float32, Float32x4, Uint16x2, Uint32, Unorm8x4};

use crate::Target;

const SHADER: &str = concat!(
    include_str!("shader/place.wgsl"),
    include_str!("shader/coverage.wgsl"),
    include_str!("shader/shade.wgsl"),
);

/// The shader's bind groups.
pub const VIEW_GROUP: u32 = 0;
pub const MASKS_GROUP: u32 = 1;
pub const IMAGE_GROUP: u32 = 2;

/// The fields of a quad, in the order of the shader's locations.
const QUAD_FIELDS: [(wgpu::VertexFormat, usize); 8] = [
    (Float32x4, offset_of!(Quad, rect)),
    (Float32x4, offset_of!(Quad, detail)),
    (Unorm8x4, offset_of!(Quad, color)),
    (Unorm8x4, offset_of!(Quad, end_color)),
    (Unorm8x4, offset_of!(Quad, border_color)),
    (Float32, offset_of!(Quad, edge)),
    (Uint32, offset_of!(Quad, space)),
    (Uint16x2, offset_of!(Quad, kind)),
];
const _: () = assert!(offset_of!(Quad, angle) == offset_of!(Quad, kind) + 2);

pub fn create(
    device: &wgpu::Device,
    target: Target,
    view: &wgpu::BindGroupLayout,
    texture: &wgpu::BindGroupLayout,
) -> wgpu::RenderPipeline {
    let module = device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: Some("menuet"),
        source: wgpu::ShaderSource::Wgsl(SHADER.into()),
    });
    let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        label: Some("menuet"),
        bind_group_layouts: &[Some(view), Some(texture), Some(texture)],
        immediate_size: 0,
    });
    let attributes: Vec<_> = (QUAD_FIELDS.into_iter().zip(0..))
        .map(|((format, offset), shader_location)| wgpu::VertexAttribute {
            format,
            offset: offset as u64,
            shader_location,
        })
        .collect();
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        label: Some("menuet"),
        layout: Some(&layout),
        vertex: wgpu::VertexState {
            module: &module,
            entry_point: Some("place"),
            compilation_options: Default::default(),
            buffers: &[Some(wgpu::VertexBufferLayout {
                array_stride: size_of::<Quad>() as u64,
                step_mode: wgpu::VertexStepMode::Instance,
                attributes: &attributes,
            })],
        },
        primitive: wgpu::PrimitiveState {
            topology: wgpu::PrimitiveTopology::TriangleStrip,
            ..Default::default()
        },
        depth_stencil: target.depth.map(|format| wgpu::DepthStencilState {
            format,
            depth_write_enabled: format.has_depth_aspect().then_some(false),
            depth_compare: format.has_depth_aspect().then_some(wgpu::CompareFunction::Always),
            stencil: Default::default(),
            bias: Default::default(),
        }),
        multisample: wgpu::MultisampleState { count: target.samples, ..Default::default() },
        fragment: Some(wgpu::FragmentState {
            module: &module,
            entry_point: Some(if target.linear { "shade_linear" } else { "shade_encoded" }),
            compilation_options: Default::default(),
            targets: &[Some(wgpu::ColorTargetState {
                format: target.format,
                blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                write_mask: wgpu::ColorWrites::ALL,
            })],
        }),
        multiview_mask: None,
        cache: None,
    })
}

/// The layout of a bind group with these bindings, numbered in order.
pub fn layout(device: &wgpu::Device, bindings: &[wgpu::BindingType]) -> wgpu::BindGroupLayout {
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entries: Vec<_> = (bindings.iter().zip(0..))
        .map(|(&ty, binding)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None })
        .collect();
    let descriptor = wgpu::BindGroupLayoutDescriptor { label: Some("menuet"), entries: &entries };
    device.create_bind_group_layout(&descriptor)
}

/// A bind group of these resources, numbered in order.
pub fn bind<const N: usize>(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    resources: [wgpu::BindingResource; N],
) -> wgpu::BindGroup {
    let entries: Vec<_> = (resources.into_iter().zip(0..))
        .map(|(resource, binding)| wgpu::BindGroupEntry { binding, resource })
        .collect();
    let descriptor = wgpu::BindGroupDescriptor { label: Some("menuet"), layout, entries: &entries };
    device.create_bind_group(&descriptor)
}

pub const UNIFORM: wgpu::BindingType = wgpu::BindingType::Buffer {
    ty: wgpu::BufferBindingType::Uniform,
    has_dynamic_offset: false,
    min_binding_size: None,
};

pub const fn texture_binding(filterable: bool) -> wgpu::BindingType {
    wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    }
}
