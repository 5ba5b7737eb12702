//! The third table: what the wgpu renderer adds to a frame, on the system's default adapter.

use std::error::Error;

use clap::ValueEnum;
use cpu_time::ThreadTime;
use menuet::draw::DrawList;
use menuet_wgpu::Renderer;
use menuet_wgpu::wgpu::{self, BufferUsages};
use serde::Serialize;

use crate::content::WINDOW;
use crate::plan::{Case, Screen, System, name};
use crate::systems::menuet::{Menuet, files};
use crate::systems::{Ui, rest};
use crate::table::{micros, print_table};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8UnormSrgb;
const FRAMES: u32 = 31;

#[derive(Serialize)]
pub struct Record {
    screen: Screen,
    case: Case,
    /// The thread's time in `prepare` and `render`.
    cpu_nanos: f64,
    /// The GPU's time in the pass.
    gpu_nanos: f64,
}

struct Gpu {
    device: wgpu::Device,
    queue: wgpu::Queue,
    view: wgpu::TextureView,
    stamps: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    readable: wgpu::Buffer,
}

impl Gpu {
    fn start() -> Result<Self, Box<dyn Error>> {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let adapter = pollster::block_on(instance.request_adapter(&Default::default()))?;
        eprintln!("on {}, through {}", adapter.get_info().name, adapter.get_info().backend);
        let required_features = wgpu::Features::TIMESTAMP_QUERY;
        let wanted = wgpu::DeviceDescriptor { required_features, ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&wanted))?;
        let texture = device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: WINDOW[0], height: WINDOW[1], depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: FORMAT,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        let buffer = |usage| {
            device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size: 16,
                usage,
                mapped_at_creation: false,
            })
        };
        let stamps =
            wgpu::QuerySetDescriptor { label: None, ty: wgpu::QueryType::Timestamp, count: 2 };
        Ok(Self {
            view: texture.create_view(&Default::default()),
            stamps: device.create_query_set(&stamps),
            resolved: buffer(BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC),
            readable: buffer(BufferUsages::MAP_READ | BufferUsages::COPY_DST),
            device,
            queue,
        })
    }

    /// The nanoseconds of the thread and of the GPU.
    fn frame(&self, renderer: &mut Renderer, list: &DrawList) -> Result<[f64; 2], Box<dyn Error>> {
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &self.view,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store },
            })],
            timestamp_writes: Some(wgpu::RenderPassTimestampWrites {
                query_set: &self.stamps,
                beginning_of_pass_write_index: Some(0),
                end_of_pass_write_index: Some(1),
            }),
            ..Default::default()
        });
        let start = ThreadTime::now();
        renderer.prepare(&self.device, &self.queue, list);
        renderer.render(&mut pass);
        let cpu = start.elapsed().as_nanos() as f64;
        drop(pass);
        encoder.resolve_query_set(&self.stamps, 0..2, &self.resolved, 0);
        encoder.copy_buffer_to_buffer(&self.resolved, 0, &self.readable, 0, 16);
        self.queue.submit([encoder.finish()]);
        self.readable.map_async(wgpu::MapMode::Read, .., drop);
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        let [began, ended]: [u64; 2] =
            bytemuck::pod_read_unaligned(&self.readable.get_mapped_range(..)?);
        self.readable.unmap();
        Ok([cpu, ended.saturating_sub(began) as f64 * f64::from(self.queue.get_timestamp_period())])
    }
}

pub fn run() -> Result<Vec<Record>, Box<dyn Error>> {
    let (gpu, mut records) = (Gpu::start()?, Vec::new());
    for &screen in Screen::value_variants() {
        let cases = [Case::Idle, Case::Focus, Case::Label, Case::Scroll];
        for case in cases.into_iter().filter(|case| case.applies(screen, System::Menuet)) {
            let (mut ui, mut renderer) =
                (Menuet::open(files(screen), screen), Renderer::new(&gpu.device, FORMAT));
            rest(&mut ui);
            let frames = (0..FRAMES).map(|frame| {
                ui.frame(case.event(frame), None);
                gpu.frame(&mut renderer, ui.menus.draw_list())
            });
            let mut frames = frames.collect::<Result<Vec<_>, _>>()?;
            let [cpu_nanos, gpu_nanos] = [0, 1].map(|clock| {
                frames.sort_by(|a, b| a[clock].total_cmp(&b[clock]));
                frames[frames.len() / 2][clock]
            });
            records.push(Record { screen, case, cpu_nanos, gpu_nanos });
        }
    }
    Ok(records)
}

pub fn print(records: &[Record]) {
    let row = |it: &Record| {
        [name(&it.screen), name(&it.case), micros(it.cpu_nanos), micros(it.gpu_nanos)]
    };
    print_table("Screen|Case|CPU µs|GPU µs", records.iter().map(row));
}
