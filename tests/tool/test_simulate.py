import math
import struct

from command import ROOT, CommandTest, burst

COUNTS = ("spawned", "dropped_budget", "dropped_stream", "dropped_pool", "waiting")


def as_float(value: float) -> float:
    rounded: float = struct.unpack("f", struct.pack("f", value))[0]
    return rounded


class Figures(CommandTest):
    def test_long_run_is_exact_and_drops_nothing(self) -> None:
        effect = self.effect({"spawn": {"rate": 64}, "lifetime": 1000})
        figures = self.simulate("--time=2.496", "--fps", 64, "--instances", 3, "--", effect)
        self.assertEqual(figures["frames"], 160)
        self.assertEqual([figures[key] for key in COUNTS], [480, 0, 0, 0, 0])
        self.assertEqual((figures["alive"], figures["requested"]), (480, 480))

    def test_fountain_of_the_demo_has_a_million_alive(self) -> None:
        figures = self.simulate(ROOT / "effects/fountain.json", "--time", 2, "--fps", 2)
        self.assertTrue(1_000_000 <= figures["alive"] <= 1_000_020, figures)

    def test_no_time_is_no_step(self) -> None:
        figures = self.simulate(self.effect(burst(5)), "--time", 0, "--dump", "none.csv")
        self.assertEqual((figures["frames"], figures["requested"]), (0, 0))
        header = (self.folder / "none.csv").read_text()
        self.assertEqual(header, "layer,x,y,z,vx,vy,vz,age,lifetime,seed\n")

    def test_budget_of_zero_drops_all(self) -> None:
        figures = self.simulate(self.effect(burst(70)), "--time", 0.1, "--budget", 0)
        self.assertEqual([figures[key] for key in COUNTS], [0, 70, 0, 0, 0])

    def test_each_class_has_its_own_counts(self) -> None:
        sizes = {"critical": 10, "high": 20, "normal": 40, "low": 80}
        effect = self.effect(*(burst(count, priority=name) for name, count in sizes.items()))
        figures = self.simulate(effect, "--time", 0.1, "--budget", 75, "--capacity", 50)
        found = {name: [each[key] for key in COUNTS] for name, each in figures["classes"].items()}
        expected = {
            "critical": [10, 0, 0, 0, 0],
            "high": [20, 0, 0, 0, 0],
            "normal": [20, 0, 0, 20, 0],
            "low": [0, 75, 0, 5, 0],
        }
        self.assertEqual(found, expected)
        self.assertEqual((figures["capacity"], figures["requested"]), (50, 150))

    def test_default_capacity_holds_all_instances(self) -> None:
        figures = self.simulate(self.effect(burst(1000)), "--time", 0.02, "--instances", 100)
        self.assertEqual((figures["alive"], figures["dropped_pool"]), (100_000, 0))

    def test_default_capacity_holds_emission_by_distance(self) -> None:
        effect = self.effect({"spawn": {"per_distance": 100}, "lifetime": 1000})
        figures = self.simulate(effect, "--fps", 4, "--move", "1024,0,0")
        self.assertEqual((figures["frames"], figures["dropped_pool"]), (4, 0))
        self.assertAlmostEqual(figures["alive"], 102_400, delta=1)

    def test_every_particle_gets_its_trail(self) -> None:
        effect = self.effect(burst(5000, strand={"type": "trail", "segments": 2}))
        figures = self.simulate(effect, "--time", 0.02)
        self.assertEqual((figures["alive"], figures["dropped_trails"]), (5000, 0))

    def test_capacity_past_the_driver_names_the_limit(self) -> None:
        result = self.ringfx("simulate", self.effect(burst(1)), "--capacity", 4e9, status=1)
        self.assertRegex(result.stderr, r"4000000000.* allows 1 to \d{7}")

    def test_events_are_counted_to_the_last_step(self) -> None:
        landing = burst(300, offset=[0, 1, 0], velocity={"direction": [0, -1, 0], "speed": 10})
        landing |= {"collision": {"bounce": 1}, "events": {"collision": True}}
        dying = burst(700, lifetime=0.45, events={"death": True})
        figures = self.simulate(
            self.effect(landing, dying), "--time", 0.5, "--fps", 8, "--ground", 0
        )
        self.assertEqual(figures["events"], {"collision": 300, "death": 700, "dropped": 0})

    def test_debug_values_come_with_their_frame(self) -> None:
        infinity = "uintBitsToFloat(0x7f800000u)"
        source = "void ringfx_spawn() { ringfx_debug(vec4(1.5, -2, 0, %s)); }" % infinity
        layer = {"spawn": {"bursts": [{"time": 0.25, "count": 2}]}, "glsl": {"source": source}}
        figures = self.simulate(self.effect(layer), "--time", 0.3, "--fps", 10, "--debug")
        self.assertEqual(figures["debug"], 2 * [{"frame": 3, "value": [1.5, -2, 0, "inf"]}])
        self.assertEqual(figures["dropped_debug"], 0)


class Dump(CommandTest):
    def test_rows_are_on_the_analytic_path(self) -> None:
        layer = burst(3, velocity={"direction": [1, 0, 0], "speed": 4}, gravity=[0, -10, 0])
        expected = {"x": 2, "y": -1.25, "z": 0, "vx": 4, "vy": -5, "vz": 0, "age": 0.5}
        rows = self.dump(self.effect(layer | {"lifetime": 2}), "--time", 0.5)
        self.assertEqual(len(rows), 3)
        for row in rows:
            for column, value in (expected | {"lifetime": 2}).items():
                self.assertAlmostEqual(float(row[column]), value, delta=1e-3, msg=column)

    def test_floats_round_trip(self) -> None:
        offset = [as_float(value) for value in (math.pi * 1e-7, 1000.00006, -16777215)]
        [row] = self.dump(self.effect(burst(1, offset=offset)), "--time", 0.02)
        self.assertEqual([as_float(float(row[axis])) for axis in "xyz"], offset)

    def test_moving_emitters_start_at_the_origin(self) -> None:
        effect = self.effect({"spawn": {"rate": 100}, "lifetime": 10})
        rows = self.dump(effect, "--time", 0.5, "--move", "-20,0,0", "--instances", 2)
        self.assertAlmostEqual(len(rows), 100, delta=2)
        for row in rows:
            self.assertAlmostEqual(float(row["x"]), -20 * (0.5 - float(row["age"])), delta=1e-2)

    def test_ground_stops_what_collides(self) -> None:
        falling = burst(1, gravity=[0, -10, 0])
        effect = self.effect(falling | {"collision": {"bounce": 0}}, falling)
        stopped, fallen = self.dump(effect, "--fps", 20, "--ground", -2)
        self.assertAlmostEqual(float(stopped["y"]), -2, delta=1e-2)
        self.assertAlmostEqual(float(fallen["y"]), -5, delta=1e-2)

    def test_seed_decides_the_rows(self) -> None:
        effect = self.effect(burst(500, velocity={"spread_degrees": 180, "speed": [1, 2]}))
        first, again, other = (self.dump(effect, "--time", 0.1, "--seed", s) for s in (7, 7, 8))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_layer_names_stay_text(self) -> None:
        plain = ["sparks", "a,b", 'say "hi"', "étincelles 火", "%s%n", "a=b"]
        formulas = ["=1+1", "+1", "-1", "@SUM(A1)", " =1"]
        effect = self.effect(*(burst(1, name=name) for name in plain + formulas))
        names = [row["layer"] for row in self.dump(effect, "--time", 0.02)]
        self.assertEqual(names, plain + ["'" + name for name in formulas])
