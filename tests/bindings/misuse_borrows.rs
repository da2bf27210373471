//! What the borrow checker does not let pass. See refused.py.

use ringfx::*;

pub fn write_after_submit(stream: &Stream, desc: &ReserveDesc) -> Result<()> {
    let mut slice = stream.reserve(desc)?;
    slice.data()[0] = 1;
    slice.submit()?;
    slice.data()[0] = 2; // refused: E0382
    Ok(())
}

pub fn keep_the_bytes_past_submit(stream: &Stream, desc: &ReserveDesc) -> Result<()> {
    let mut slice = stream.reserve(desc)?;
    let bytes = slice.data();
    stream.submit([slice])?; // refused: E0505
    bytes[0] = 1;
    Ok(())
}

pub fn write_after_submit_all(stream: &mut Stream, desc: &ReserveDesc) -> Result<()> {
    let mut slice = stream.reserve(desc)?;
    stream.submit_all()?; // refused: E0502
    slice.data()[0] = 1;
    Ok(())
}

pub fn write_a_slot_after_submit(stream: &mut Stream) -> Result<()> {
    let mut slot = stream.uniforms_acquire(0, 0)?;
    slot.submit()?;
    slot.data()[0] = 1; // refused: E0382
    let mut next = stream.uniforms_acquire(1, 0)?;
    stream.uniforms_submit(1)?; // refused: E0502
    next.write(&[1])
}

pub fn slice_outlives_its_stream(stream: Stream, desc: &ReserveDesc) -> Result<()> {
    let mut slice = stream.reserve(desc)?;
    drop(stream); // refused: E0505
    slice.data()[0] = 1;
    Ok(())
}

pub fn world_outlives_its_context(context: Context, desc: &WorldDesc) -> Result<()> {
    let _world = World::create(&context, desc)?;
    drop(context); // refused: E0505
    Ok(())
}

pub fn world_leaves_its_context<'k>(context: Context<'k>, desc: &WorldDesc) -> Result<World<'k>> {
    World::create(&context, desc) // refused: E0515
}

pub fn value_outlives_a_change(document: &mut Document) -> Result<String> {
    let name = document.get(c"layers[0].name")?;
    document.remove(c"layers[0]")?; // refused: E0502
    Ok(name.text.to_string())
}

pub fn document_outlives_its_log(prefix: String) -> Result<Document<'static>> {
    let log = move |text: &str| println!("{prefix}{text}");
    Document::create(&DocumentDesc { log: Log::new(&log), ..Default::default() }) // refused: E0515
}

pub fn document_may_outlive_its_text(text: String) -> Result<Document<'static>> {
    Document::open(&DocumentDesc { text: text.as_str().into(), ..Default::default() })
}
