"""The installed Python package, as a user has it."""

import copy
import ctypes
import gc
import os
import tempfile
import unittest
from pathlib import Path

import numpy
import offscreen
import ringfx

SPARKS = Path(os.environ["SPARKS"])


def read_buffer(mapped):
    """What the GPU sees in a slice or a slot."""
    contents = ctypes.create_string_buffer(mapped.size)
    read = offscreen.gl("glGetNamedBufferSubData", ctypes.c_uint, ctypes.c_size_t, ctypes.c_size_t, ctypes.c_void_p)
    read(mapped.buffer, mapped.offset, mapped.size, contents)
    return contents.raw


class WithoutGl(unittest.TestCase):
    def test_the_package_is_the_installed_one_and_of_the_librarys_version(self):
        self.assertEqual(Path(ringfx.__file__).parent.parent.name, "site")
        self.assertEqual(ringfx.__version__, ringfx.version())

    def test_a_result_is_an_exception_with_the_logs_sentence(self):
        with self.assertRaisesRegex(ringfx.InvalidError, "capacity is 0") as caught:
            ringfx.Ring.create(ringfx.RingDesc())
        self.assertIs(caught.exception.code, ringfx.ResultCode.INVALID)

    def test_a_result_that_is_not_logged_has_no_earlier_sentence(self):
        heard = []
        with ringfx.Ring.create(ringfx.RingDesc(capacity=64, log=heard.append)) as ring:
            desc = ringfx.RingReserveDesc(size=48, fences=(1,) + (0,) * 7)
            self.assertEqual(ring.reserve(desc).first, ringfx.Span(0, 48))
            with self.assertRaises(ringfx.TooLargeError) as caught:
                ring.reserve(ringfx.RingReserveDesc(size=65, fences=desc.fences))
            self.assertEqual(heard, [str(caught.exception)])
            with self.assertRaisesRegex(ringfx.FullError, "^no room now"):
                ring.reserve(desc)
            self.assertEqual(ring.complete(0, 1), 48)
        self.assertRaisesRegex(ValueError, "closed", ring.get_stats)

    def test_values_that_c_would_misread_are_refused_by_name(self):
        for error, words, layer in [
            (OverflowError, "Spawn.backlog", ringfx.LayerDesc(spawn=ringfx.Spawn(backlog=-1))),
            (ValueError, "LayerDesc.gravity.*needs 3", ringfx.LayerDesc(gravity=(0, 1))),
            (ValueError, "LayerDesc.name.*NUL", ringfx.LayerDesc(name="a\0b")),
            (TypeError, "LayerDesc.texture", ringfx.LayerDesc(texture=ringfx.Mesh(1))),
        ]:
            self.assertRaisesRegex(error, words, ringfx.effect_check, ringfx.EffectDesc(layers=[layer]))
        self.assertRaises(AttributeError, setattr, ringfx.WorldDesc(), "capcity", 1)

    def test_nested_lists_and_names_reach_the_library(self):
        keys = [ringfx.CurveKey(0.5, 1), ringfx.CurveKey(0.25, 1)]
        layers = [ringfx.LayerDesc(), ringfx.LayerDesc(forces=[ringfx.ForceDesc(pull_over_life=ringfx.Curve(keys))])]
        with self.assertRaisesRegex(ringfx.InvalidError, r"glühen.*layers\[1\]\.forces\[0\]\.pull_over_life"):
            ringfx.effect_check(ringfx.EffectDesc("glühen", layers))

    def test_what_a_document_gives_is_a_copy(self):
        with ringfx.Document.open(ringfx.DocumentDesc(path=SPARKS)) as document:
            before = document.effect()
            rate = document.get("layers[0].spawn.rate")
            rate.number *= 2
            document.set("layers[0].spawn.rate", rate)
            document.set_json("layers[0].palette", "[[1, 0, 0, 1], [0, 0.5, 0, 1]]")
            palette = document.get("layers[0].palette").palette
            document.insert("layers")
            self.assertIn('"rate": 4000', document.text())
            self.assertEqual(len(document.effect().layers), 2)
            self.assertRaises(TypeError, copy.copy, document)
        self.assertEqual([(layer.name, layer.spawn.rate) for layer in before.layers], [("sparks", 2000)])
        self.assertEqual(palette, [(1, 0, 0, 1), (0, 0.5, 0, 1)])
        self.assertEqual(rate.json.data, b"2000")
        ringfx.effect_check(before)

    def test_the_property_table_can_be_walked(self):
        layer = ringfx.effect_properties().properties[0].group
        blend = next(row for row in layer.properties if row.name == "blend")
        self.assertEqual(blend.choices, [choice.name.lower() for choice in ringfx.Blend])
        self.assertIn('"additive"', ringfx.property_allowed(blend))

    def test_files_come_from_the_host(self):
        watched = []
        files = ringfx.FileSystem(read={"a.json": SPARKS.read_bytes()}.get, watch=watched.append)
        with ringfx.Document.open(ringfx.DocumentDesc(path="a.json", file_system=files)) as document:
            self.assertEqual(document.text(), SPARKS.read_text())
        self.assertRaises(ringfx.IoError, ringfx.Document.open, ringfx.DocumentDesc(path="b.json", file_system=files))
        self.assertEqual(watched, ["a.json", "b.json"])

    def test_an_exception_in_a_callback_reaches_the_caller(self):
        desc = ringfx.DocumentDesc(path="a.json", file_system=ringfx.FileSystem(read={}.__getitem__))
        self.assertRaises(KeyError, ringfx.Document.open, desc)

    def test_callbacks_live_as_long_as_their_owner(self):
        heard = []
        document = ringfx.Document.create(ringfx.DocumentDesc(log=lambda text: heard.append(text)))
        gc.collect()
        self.assertRaises(ringfx.InvalidError, document.remove, "nothing")
        self.assertEqual(len(heard), 1)

    def test_a_fifo_counts_in_records(self):
        with ringfx.Fifo.create(ringfx.FifoDesc(capacity=3, record_size=2)) as fifo:
            outcome = fifo.write(b"aabbccdd")
            self.assertEqual((outcome.written, outcome.dropped), (3, 1))
            self.assertRaises(ValueError, fifo.write, b"abc")
            self.assertEqual((fifo.discard(1), fifo.consume(ringfx.UNLIMITED)), (1, b"bbcc"))


class WithGl(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        offscreen.start()
        cls.context = ringfx.Context.create(ringfx.ContextDesc(load=offscreen.load))
        cls.addClassCleanup(cls.context.close)

    def setUp(self):
        self.stream = ringfx.Stream.create(self.context, ringfx.StreamDesc(capacity=4096, uniform_size=4))
        self.addCleanup(self.stream.close)

    def world(self):
        world = ringfx.World.create(self.context, ringfx.WorldDesc(capacity=10_000))
        self.addCleanup(world.close)
        return world

    def test_numpy_writes_straight_into_the_gl_buffer(self):
        reserved = self.stream.reserve(ringfx.ReserveDesc(size=64))
        floats = numpy.frombuffer(reserved.data, numpy.float32)
        floats[:] = numpy.arange(16)
        self.assertEqual(read_buffer(reserved), numpy.arange(16, dtype=numpy.float32).tobytes())
        self.stream.submit([reserved])
        self.assertRaises(BufferError, self.stream.close)
        del floats

    def test_the_bytes_end_with_the_slice(self):
        for end in (lambda each: self.stream.submit([each]), self.stream.cancel, lambda _: self.stream.submit_all()):
            reserved = self.stream.upload(b"abcd")
            self.stream.shrink(reserved, 2)
            data = reserved.data
            self.assertEqual((len(data), read_buffer(reserved)), (2, b"ab"))
            end(reserved)
            self.assertRaises(ValueError, data.__setitem__, 0, 1)
            self.assertRaisesRegex(ValueError, "no longer open", getattr, reserved, "data")
            self.assertRaises(ringfx.InvalidError, self.stream.submit, [reserved])
        self.assertEqual(len(self.stream.upload(b"").data), 0)

    def test_the_bytes_end_with_the_slot(self):
        slot = self.stream.uniforms_acquire(4)
        slot.data[:] = b"wxyz"
        self.assertEqual((slot.index, read_buffer(slot)), (1, b"wxyz"))
        self.stream.uniforms_submit(4)
        self.assertRaises(ValueError, getattr, slot, "data")

    def test_particles_go_from_numpy_and_come_back_to_it(self):
        world = self.world()
        emitter = world.emitter_create(ringfx.EmitterDesc(effect=world.effect_load(SPARKS)))
        world.emitter_stop(emitter)
        world.emitter_set_position(emitter, numpy.ones(3, numpy.float32))
        rows = numpy.arange(60, dtype=numpy.float32).reshape(10, 6)
        self.assertRaises(TypeError, world.emitter_spawn, emitter, 0, rows.astype(numpy.float64))
        world.emitter_spawn(emitter, 0, rows)
        world.update(0.01)

        particles = world.read_particles_blocking(100)
        table = numpy.asarray(particles)
        self.assertEqual(table.ctypes.data, ctypes.addressof(particles.buffer))
        numpy.testing.assert_allclose(numpy.sort(table["position"], axis=0), rows[:, :3], atol=1e-4)
        table["age"][3] = 7
        self.assertEqual((particles[3].age, particles[3].emitter), (7, emitter))
        few = world.read_particles_blocking(4)
        self.assertEqual((len(few), few.total), (4, 10))
        self.assertEqual(numpy.asarray(world.poll_events(4)).dtype.itemsize, ctypes.sizeof(ringfx.raw.ringfx_event))

    def test_a_saved_world_restores(self):
        world = self.world()
        world.emitter_create(ringfx.EmitterDesc(effect=world.effect_load(SPARKS)))
        world.update(0.1)
        saved = world.save_blocking()
        world.reset()
        world.restore(saved)
        self.assertEqual(world.read_particles_blocking(0).total, 200)

    def test_an_array_that_is_too_short_is_refused(self):
        world = self.world()
        with self.assertRaisesRegex(ValueError, "TextureDesc.pixels.*needs 16"):
            world.texture_queue(ringfx.TextureDesc(bytes(12), width=2, height=2))
        with self.assertRaisesRegex(ValueError, "MeshDesc.normals.*needs 9"):
            world.mesh_create(ringfx.MeshDesc(positions=[0] * 9, normals=[0] * 6, vertex_count=3))
        self.assertRaises(TypeError, ringfx.World.create, world, ringfx.WorldDesc(capacity=1))

    def test_a_resolver_may_make_what_it_returns(self):
        world, asked = self.world(), []

        def texture(name):
            asked.append(name)
            return world.texture_queue(ringfx.TextureDesc(bytes(4), 1, 1)) if name == "known" else None

        resolver = ringfx.Resolver(texture=texture)
        with ringfx.Document.create(ringfx.DocumentDesc()) as document:
            document.set_json("layers[0].texture", '{"host": "known"}')
            self.assertRaises(ringfx.NotReadyError, world.effect_get_status, document.queue(world, resolver))
            document.set_json("layers[0].texture", '{"host": "unknown"}')
            self.assertRaisesRegex(ringfx.InvalidError, "unknown", document.queue, world, resolver)
        self.assertEqual(asked, ["known", "unknown"])

    def test_a_context_closes_what_was_made_from_it_and_uses_the_hosts_cache(self):
        programs, stores = {}, []
        cache = ringfx.ProgramCache(programs.get, lambda key, data: stores.append(programs.setdefault(key, data)))
        for _ in range(2):
            with ringfx.Context.create(ringfx.ContextDesc(load=offscreen.load, program_cache=cache)) as context:
                world = ringfx.World.create(context, ringfx.WorldDesc(capacity=10_000))
                world.effect_load(SPARKS)
                self.assertIs(world.context(), context)
            self.assertRaisesRegex(ValueError, "closed", world.update, 0)
        self.assertTrue(0 < len(programs) == len(stores), "the second context stored a program again")


if __name__ == "__main__":
    os.chdir(tempfile.mkdtemp(dir="."))
    unittest.main()
