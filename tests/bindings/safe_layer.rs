//! The crate's safe layer, as a user has it.

#[allow(dead_code)]
#[path = "../examples/draw/offscreen.rs"]
mod offscreen;

use ringfx::*;
use std::{cell::RefCell, collections::HashMap, ffi::CString, sync::Mutex};

extern "C" {
    fn glGetNamedBufferSubData(buffer: u32, offset: usize, size: usize, data: *mut u8);
}

/// What the GPU sees there.
fn read_buffer(buffer: u32, offset: usize, size: usize) -> Vec<u8> {
    let mut contents = vec![0; size];
    unsafe { glGetNamedBufferSubData(buffer, offset, size, contents.as_mut_ptr()) };
    contents
}

fn sparks() -> CString {
    CString::new(std::env::var("SPARKS").unwrap()).unwrap()
}

fn context<'k>(desc: &ContextDesc<'k>) -> Result<Context<'k>> {
    offscreen::open().unwrap();
    unsafe { Context::create(desc, offscreen::load) }
}

fn world<'k>(context: &'k Context) -> Result<World<'k>> {
    World::create(context, &WorldDesc { capacity: 10_000, ..Default::default() })
}

#[test]
fn an_error_has_the_sentence_of_its_own_call() -> Result<()> {
    let heard = Mutex::new(Vec::new());
    let log = |text: &str| heard.lock().unwrap().push(text.to_owned());
    let mut ring =
        Ring::create(&RingDesc { capacity: 64, log: Log::new(&log), ..Default::default() })?;
    let desc = RingReserveDesc { size: 48, fences: [1, 0, 0, 0, 0, 0, 0, 0], ..Default::default() };
    assert_eq!(ring.reserve(&desc)?.first, Span { offset: 0, size: 48 });
    let too_large = ring.reserve(&RingReserveDesc { size: 65, ..desc }).unwrap_err();
    assert_eq!(too_large.code, ResultCode::TOO_LARGE);
    assert_eq!(*heard.lock().unwrap(), [too_large.message]);
    assert_eq!(ring.reserve(&desc).unwrap_err().to_string(), "RINGFX_FULL");
    assert_eq!(ring.complete(0, 1)?, 48);
    Ok(())
}

#[test]
fn nested_lists_and_names_reach_the_library() {
    let keys = [CurveKey { time: 0.5, value: 1. }, CurveKey { time: 0.25, value: 1. }];
    let pull_over_life = Curve { keys: (&keys).into(), ..Default::default() };
    let forces = [ForceDesc { pull_over_life, ..Default::default() }];
    let forced = LayerDesc { forces: (&forces).into(), force_mask: u32::MAX, ..Default::default() };
    let layers = [LayerDesc::default(), forced];
    let desc = EffectDesc { name: c"glow".into(), layers: (&layers).into(), ..Default::default() };
    let message = effect_check(&desc, None).unwrap_err().message;
    assert!(
        message.contains("glow") && message.contains("layers[1].forces[0].pull_over_life"),
        "{message}"
    );
}

struct OneFile(Mutex<Vec<String>>);

impl Files for OneFile {
    fn read(&self, path: &str) -> Option<Vec<u8>> {
        (path == "a.json").then(|| std::fs::read(sparks().to_str().unwrap()).unwrap())
    }

    fn watch(&self, path: &str) {
        self.0.lock().unwrap().push(path.to_owned());
    }
}

#[test]
fn a_document_from_the_hosts_files_is_read_and_changed() -> Result<()> {
    let files = OneFile(Mutex::default());
    let open = |path: &std::ffi::CStr| {
        Document::open(&DocumentDesc {
            path: path.into(),
            file_system: FileSystem::new(&files),
            ..Default::default()
        })
    };
    let mut document = std::thread::scope(|scope| scope.spawn(|| open(c"a.json")).join().unwrap())?;
    assert_eq!(open(c"b.json").unwrap_err().code, ResultCode::IO_ERROR);
    assert_eq!(*files.0.lock().unwrap(), ["a.json", "b.json"]);

    let colors = [[1., 0., 0., 1.], [0., 0.5, 0., 1.]];
    let palette =
        Value { r#type: PropertyType::PALETTE, palette: (&colors[..]).into(), ..Value::default() };
    document.set(c"layers[0].palette", &palette)?;
    assert_eq!(*document.get(c"layers[0].palette")?.palette, colors);
    assert_eq!(&*document.get(c"layers[0].spawn.rate")?.json.data, b"2000");
    document.set_json(c"layers[0].spawn.rate", &"3000 and no NUL"[..4])?;
    assert!(document.set_json(c"layers[0].spawn.rate", &"1"[..0]).is_err());
    let layer = &document.effect().layers[0];
    assert_eq!((layer.name.get(), layer.spawn.rate), (Some(c"sparks"), 3000.));
    Ok(())
}

#[test]
fn the_property_table_can_be_walked() -> Result<()> {
    let layer = effect_properties()?.properties[0].group.unwrap();
    let blend = layer.properties.iter().find(|row| row.name.get() == Some(c"blend")).unwrap();
    assert_eq!(blend.choices().unwrap()[Blend::DISTORT.0 as usize].get(), Some(c"distort"));
    assert!(property_allowed(blend)?.contains("\"additive\""));
    Ok(())
}

#[test]
#[should_panic(expected = "not what the other fields say")]
fn too_few_pixels_are_refused() {
    let _ = TextureDesc::default().with_width(2).with_height(2).with_pixels(&[0; 12]);
}

#[test]
#[should_panic(expected = "comes before what it measures")]
fn a_count_cannot_grow_past_its_slices() {
    let _ = MeshDesc::default().with_vertex_count(3).with_normals(&[0.; 9]).with_vertex_count(6);
}

#[test]
fn a_fifo_counts_in_records() -> Result<()> {
    let mut fifo = Fifo::create(&FifoDesc { capacity: 3, record_size: 2, ..Default::default() })?;
    assert_eq!(fifo.write(b"aabbccdd", UNLIMITED)?.dropped, 1);
    assert_eq!(fifo.write(b"abc", UNLIMITED).unwrap_err().code, ResultCode::INVALID);
    let mut records = *b"------";
    assert_eq!((fifo.discard(1)?, fifo.consume(&mut records)?), (1, 2));
    assert_eq!(&records, b"bbcc--");
    Ok(())
}

#[test]
fn slices_and_slots_are_the_gl_buffers_bytes() -> Result<()> {
    let context = context(&ContextDesc::default())?;
    let mut stream = Stream::create(
        &context,
        &StreamDesc { capacity: 4096, uniform_size: 4, ..Default::default() },
    )?;
    let mut first = stream.reserve(&ReserveDesc { size: 4, ..Default::default() })?;
    let second = stream.upload(b"efgh", 0)?;
    let bytes = first.data();
    std::thread::scope(|scope| scope.spawn(|| bytes.copy_from_slice(b"abcd")).join().unwrap());
    first.shrink(3)?;
    assert_eq!(read_buffer(first.buffer(), first.offset(), first.data().len()), b"abc");
    assert_eq!(read_buffer(second.buffer(), second.offset(), second.size()), b"efgh");
    stream.submit([first, second])?;
    stream.upload(b"i", 0)?.cancel()?;
    let _ = stream.upload(b"j", 0)?;
    assert_eq!(stream.get_stats()?.open_slices, 1);
    stream.submit_all()?;
    assert_eq!(stream.get_stats()?.open_slices, 0);

    let mut slot = stream.uniforms_acquire(4, 0)?;
    slot.write(b"wxyz")?;
    assert_eq!((slot.index(), read_buffer(slot.buffer(), slot.offset(), 4)), (1, b"wxyz".to_vec()));
    slot.submit()
}

#[test]
fn particles_come_back_from_a_restored_world() -> Result<()> {
    let context = context(&ContextDesc::default())?;
    let mut world = world(&context)?;
    let effect = world.effect_load(&sparks())?;
    assert_eq!(world.effect_get_layer_name(effect, 0)?, "sparks");
    let emitter = world.emitter_create(&EmitterDesc { effect, ..Default::default() })?;
    world.emitter_stop(emitter)?;
    let placed = ExplicitParticle { position: [1., 2., 3.], ..Default::default() };
    world.emitter_spawn(emitter, 0, &[placed; 5])?;
    world.update(0.01)?;
    let saved = world.save_blocking()?;
    world.reset()?;
    world.restore(&saved)?;

    let mut particles = [Particle::default(); 4];
    assert_eq!(world.read_particles_blocking(&mut particles[..3])?, 5);
    assert_eq!((particles[2].emitter, particles[2].position), (emitter, placed.position));
    assert_eq!(particles[3], Particle::default());
    Ok(())
}

struct OneTexture(Texture);

impl Resources for OneTexture {
    fn texture(&self, name: &str) -> Option<Texture> {
        (name == "known").then_some(self.0)
    }
}

#[test]
fn a_resolver_answers_by_name() -> Result<()> {
    let context = context(&ContextDesc::default())?;
    let mut world = world(&context)?;
    let image = TextureDesc::default().with_width(1).with_height(1).with_pixels(&[255; 4]);
    let resources = OneTexture(world.texture_queue(&image)?);
    let resolver = Resolver::new(&resources);
    let mut document = Document::create(&DocumentDesc::default())?;
    document.set_json(c"layers[0].texture", r#"{"host": "known"}"#)?;
    document.queue(&mut world, Some(&resolver))?;
    document.set_json(c"layers[0].texture", r#"{"host": "unknown"}"#)?;
    assert!(document.queue(&mut world, Some(&resolver)).unwrap_err().message.contains("unknown"));
    Ok(())
}

#[derive(Default)]
struct StoreOnce(RefCell<HashMap<u64, Vec<u8>>>);

impl Programs for StoreOnce {
    fn load(&self, key: u64) -> Option<Vec<u8>> {
        self.0.borrow().get(&key).cloned()
    }

    fn store(&self, key: u64, program: &[u8]) {
        assert!(self.0.borrow_mut().insert(key, program.to_vec()).is_none());
    }
}

#[test]
fn a_second_context_loads_its_programs_from_the_cache() -> Result<()> {
    let programs = StoreOnce::default();
    for _ in 0..2 {
        let context = context(&ContextDesc {
            program_cache: ProgramCache::new(&programs),
            ..Default::default()
        })?;
        world(&context)?.effect_load(&sparks())?;
        assert!(!programs.0.borrow().is_empty());
    }
    Ok(())
}
