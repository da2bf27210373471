//! draw EFFECT.json PICTURE.ppm: plays an effect for a second, and draws it.

mod offscreen;

use ringfx::{Context, ContextDesc, EmitterDesc, View, World, WorldDesc};
use std::{env, error::Error, ffi::CString};

// An orthographic camera at Z = 1, which sees X and Y from -1 to 1.
const CAMERA: [f32; 16] = [1., 0., 0., 0., 0., 1., 0., 0., 0., 0., 1., 0., 0., 0., -1., 1.];
const PROJECTION: [f32; 16] = [1., 0., 0., 0., 0., 1., 0., 0., 0., 0., -1., 0., 0., 0., -1., 1.];

fn main() -> Result<(), Box<dyn Error>> {
    let [_, effect_path, picture_path] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: draw EFFECT.json PICTURE.ppm".into());
    };
    offscreen::open()?;
    // SAFETY: that GL context stays current until the program ends.
    let context = unsafe { Context::create(&ContextDesc::default(), offscreen::load) }?;
    let mut world = World::create(&context, &WorldDesc { capacity: 10_000, ..Default::default() })?;
    let effect = world.effect_load(&CString::new(effect_path.as_str())?)?;
    world.emitter_create(&EmitterDesc {
        effect,
        position: [0., -0.5, 0.],
        ..Default::default()
    })?;
    for _ in 0..60 {
        world.update(1. / 60.)?;
    }
    world.draw(&View {
        view: Some(&CAMERA),
        projection: Some(&PROJECTION),
        ..Default::default()
    })?;
    Ok(offscreen::save(picture_path)?)
}
