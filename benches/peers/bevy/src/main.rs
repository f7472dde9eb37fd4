//! `match` and `storm` as one would write them in Bevy: an entity for each sprite, all from one texture,
//! drawn into an image with no window. Dead sparks are used again, not despawned.

#[path = "../../peer.rs"]
mod peer;

use std::collections::VecDeque;
use std::time::Instant;

use bevy::app::PluginsState;
use bevy::asset::RenderAssetUsages;
use bevy::camera::RenderTarget;
use bevy::camera::visibility::{NoCpuCulling, NoFrustumCulling};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::{PollType, TextureFormat};
use bevy::render::renderer::{RenderAdapterInfo, RenderDevice};
use bevy::render::view::screenshot::{Screenshot, save_to_disk};
use bevy::window::ExitCondition;
use clap::Parser;

use self::peer::workload::{self, BUBBLE_WIDTH, SPARK_TICKS, SPARK_WIDTH, Workload};
use self::peer::{Arguments, CELL, HUES, SIZE, Spark, WARM_UP};

#[derive(Resource)]
struct Stage {
    workload: Workload,
    sheet: Handle<Image>,
    /// The oldest first.
    sparks: VecDeque<(Entity, Spark)>,
    spare: Vec<Entity>,
}

#[derive(Component)]
struct Bubble(usize);

#[derive(Component)]
struct Label(u32);

/// Bevy's y goes up from the middle.
fn place([x, y]: [f32; 2], layer: f32) -> Transform {
    Transform::from_xyz(x - SIZE[0] / 2.0, SIZE[1] / 2.0 - y, layer)
}

fn colour(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::srgb_u8(red, green, blue)
}

fn sprite(sheet: &Handle<Image>, cell: usize, side: f32) -> Sprite {
    let corner = vec2(cell as f32 * CELL + 1.0, 1.0);
    Sprite {
        rect: Some(Rect::from_corners(corner, corner + side)),
        ..Sprite::from_image(sheet.clone())
    }
}

fn main() -> Result {
    let (arguments, mut app) = (Arguments::parse(), App::new());
    let windowless =
        WindowPlugin { primary_window: None, exit_condition: ExitCondition::DontExit, ..default() };
    let rendering = RenderPlugin { synchronous_pipeline_compilation: true, ..default() };
    // With its rendering on another thread, one frame could not be timed from start to end.
    app.add_plugins(
        DefaultPlugins.set(windowless).set(rendering).disable::<PipelinedRenderingPlugin>(),
    );
    app.add_systems(Update, (move_sparks, move_bubbles, write_labels).chain());
    while app.plugins_state() == PluginsState::Adding {
        bevy::tasks::tick_global_task_pools_on_main_thread();
    }
    app.finish();
    app.cleanup();
    let target = set_stage(app.world_mut(), &arguments)?;

    let (device, mut times) = (app.world().resource::<RenderDevice>().clone(), Vec::new());
    for frame in 1..=WARM_UP + arguments.frames {
        if let Some(path) = arguments.screenshot.clone().filter(|_| frame == WARM_UP) {
            app.world_mut().spawn(Screenshot::image(target.clone())).observe(save_to_disk(path));
        }
        let start = Instant::now();
        app.update();
        let cpu = start.elapsed();
        device.poll(PollType::wait_indefinitely())?;
        times.push([start.elapsed(), cpu].map(|time| time.as_secs_f64() * 1000.0));
    }
    peer::report(&app.world().resource::<RenderAdapterInfo>().name, &times[WARM_UP as usize..]);
    Ok(())
}

/// Gives the image that is drawn into. Tuned, it has no multisampling, tone mapping or culling.
fn set_stage(world: &mut World, arguments: &Arguments) -> Result<Handle<Image>> {
    let mut images = world.resource_mut::<Assets<Image>>();
    let mut load = |name| -> Result<Handle<Image>> {
        let (png, kind) = (std::fs::read(arguments.art.join(name))?, ImageType::Extension("png"));
        let (formats, usage) = (CompressedImageFormats::NONE, RenderAssetUsages::default());
        Ok(images.add(Image::from_buffer(&png, kind, formats, true, ImageSampler::Default, usage)?))
    };
    let (backdrop, sheet) = (load("backdrop.png")?, load("sheet.png")?);
    let [width, height] = SIZE.map(|side| side as u32);
    let target =
        images.add(Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None));
    let font = world.resource_mut::<Assets<Font>>().add(Font::try_from_bytes(peer::FONT.into())?);

    let mut camera = world.spawn((Camera2d, RenderTarget::from(target.clone())));
    if arguments.tuned {
        camera.insert((Msaa::Off, Tonemapping::None, DebandDither::Disabled, NoCpuCulling));
    }
    world.spawn(Sprite::from_image(backdrop));
    let workload = arguments.scene.workload();
    for (index, bubble) in workload.bubbles.iter().enumerate() {
        let layer = Transform::from_xyz(0.0, 0.0, 1.0 + index as f32 / 1e4);
        world.spawn((
            Bubble(index),
            sprite(&sheet, bubble.colour, BUBBLE_WIDTH),
            layer,
            NoFrustumCulling,
        ));
    }
    for index in 0..workload::LABELS {
        let font = TextFont { font: font.clone(), font_size: workload::LABEL_SIZE, ..default() };
        let (at, colour) =
            (place(workload.label(index).0, 3.0), TextColor(colour(peer::TEXT_COLOUR)));
        world.spawn((Label(index), Text2d::default(), font, colour, at));
    }
    world.insert_resource(Stage { workload, sheet, sparks: VecDeque::new(), spare: Vec::new() });
    Ok(target)
}

fn move_sparks(
    mut commands: Commands,
    mut stage: ResMut<Stage>,
    mut sprites: Query<(&mut Sprite, &mut Transform)>,
) {
    let Stage { workload, sheet, sparks, spare } = &mut *stage;
    sparks.iter_mut().for_each(|(_, spark)| spark.tick());
    let dead = sparks.partition_point(|(_, spark)| spark.age >= SPARK_TICKS);
    spare.extend(sparks.drain(..dead).map(|(entity, _)| entity));
    for mover in workload.tick() {
        let new = || {
            commands
                .spawn((
                    sprite(sheet, HUES.len(), SPARK_WIDTH),
                    place(mover.position, 2.0),
                    NoFrustumCulling,
                ))
                .id()
        };
        sparks.push_back((spare.pop().unwrap_or_else(new), Spark { mover, age: 0 }));
    }
    for (entity, spark) in sparks {
        let Ok((mut sprite, mut transform)) = sprites.get_mut(*entity) else { continue };
        let (width, opacity) = spark.look();
        sprite.color = colour(HUES[spark.mover.colour]).with_alpha(opacity);
        *transform = place(spark.mover.position, 2.0).with_scale(Vec3::splat(width / SPARK_WIDTH));
    }
}

fn move_bubbles(stage: Res<Stage>, mut bubbles: Query<(&Bubble, &mut Transform)>) {
    for (&Bubble(index), mut transform) in &mut bubbles {
        *transform = place(stage.workload.bubbles[index].position, transform.translation.z);
    }
}

fn write_labels(stage: Res<Stage>, mut labels: Query<(&Label, &mut Text2d)>) {
    for (&Label(index), mut text) in &mut labels {
        text.0 = String::from_utf8_lossy(&stage.workload.label(index).1).into();
    }
}
