//! What the type checker does not let pass. See refused.py.

use ringfx::*;

fn send(_: impl Send) {}

pub fn leave_the_gl_thread(world: World, document: Document) {
    send(document);
    send(world); // refused: E0277
}

pub fn claim_more_pixels(mut desc: TextureDesc) {
    desc.width = 4096; // refused: E0616
}

pub fn mix_ids(world: &mut World, effect: Effect) -> Result<()> {
    world.emitter_stop(effect) // refused: E0308
}
