"""The settings of sfxr and its kin, as sounds."""

import json
import struct
import unittest

from sound_command import SoundFiles

NAMES = """env_attack env_sustain env_punch env_decay base_freq freq_limit freq_ramp freq_dramp
    vib_strength vib_speed arp_mod arp_speed duty duty_ramp repeat_speed pha_offset pha_ramp
    lpf_freq lpf_ramp lpf_resonance hpf_freq hpf_ramp""".split()
SFS_ORDER = """base_freq freq_limit freq_ramp freq_dramp duty duty_ramp vib_strength vib_speed none
    env_attack env_sustain env_decay env_punch byte lpf_resonance lpf_freq lpf_ramp hpf_freq
    hpf_ramp pha_offset pha_ramp repeat_speed arp_speed arp_mod""".split()

# A saw that uses every effect; its code; and, of what jsfxr makes of each, every 1,000th sample.
BUSY = [0.05, 0.2, 0.4, 0.25, 0.5, 0, -0.2, 0.1, 0.2, 0.5, 0.4, 0.7, 0.3, 0.2, 0.55, -0.2, 0.1]
BUSY = dict(zip(NAMES, BUSY + [0.6, -0.1, 0.5, 0.1, 0.2]))
CODE = (
    "4i1WpyDkcX37o6QF6CMn2orUVRo9Ecz2LE5zZS7BtG3qEk5HWbmNJX43fByA3fgHZq6SqLx6cUqqYi3P1RqcdrDvzmt3UQ"
    "8D8yJN617N5kFcBvKeqDPZLahk9"
)
CODE_SAMPLES = [16828, -11445, -4566, -20321, -17417, -11212, 2651, 8284, 3893, 1980]
JSON_SAMPLES = [16830, -11447, -4567, -20327, -17452, -11082, 2473, 8297, 4101, 1964, -2]
PLAIN = {"env_sustain": 0.5, "base_freq": 0.5, "lpf_freq": 1}


def jsfxr(wave, sliders, **more):
    named = {"p_" + name: sliders.get(name, 0) for name in NAMES}
    return json.dumps({"oldParams": True, "wave_type": wave, **named, "sound_vol": 0.25, **more})


def sfs(version, wave, sliders):
    later = ("freq_dramp", "arp_speed", "arp_mod") if version == 100 else ()
    parts = [
        b"\0" if name == "byte" else struct.pack("<f", sliders.get(name, 0))
        for name in SFS_ORDER
        if name not in later
    ]
    return (
        struct.pack("<II", version, wave)
        + struct.pack("<f", 0.5) * (version == 102)
        + b"".join(parts)
    )


def rfx(wave, sliders):
    return b"rFX " + struct.pack("<HHii22f", 200, 96, 0, wave, *(sliders.get(n, 0) for n in NAMES))


def as3sfxr(wave, sliders):
    return ",".join([str(wave), *(str(sliders.get(name) or "") for name in NAMES), ".5"])


class Sfxr(SoundFiles):
    def test_it_sounds_as_in_jsfxr(self):
        text = jsfxr(1, BUSY)
        for form in text, text.encode("utf-16"), CODE, f"https://sfxr.me/#{CODE}\r\n":
            samples = self.decode(form, "a.json")
            self.assertAlmostEqual(len(samples), 10502, delta=2)
            theirs = CODE_SAMPLES if CODE in str(form) else JSON_SAMPLES
            for found, wanted in zip(samples[500::1000], theirs):
                self.assertAlmostEqual(found, wanted, delta=1)

    def test_pitch_length_and_each_tools_level(self):
        """With no lag, the flanger doubles the square wave's half of full scale."""
        for form, level in [
            (jsfxr(0, PLAIN), 0.284 * 32768),
            (sfs(102, 0, PLAIN), 0.2 * 32000),
            (rfx(0, PLAIN), 0.2 * 32768),
            (as3sfxr(0, PLAIN), 0.25 * 32768),
        ]:
            samples = self.decode(form)
            self.assertAlmostEqual(len(samples), 25000, delta=12)
            rises = sum(a < 0 <= b for a, b in zip(samples, samples[1:25000]))
            self.assertAlmostEqual(rises, 25000 * 8 / int(100 / 0.251), delta=1.5)
            self.assertAlmostEqual(samples[5] / level, 1, delta=0.01)

    def test_all_versions_of_sfs_agree_with_a_file_in_another_order(self):
        older = {**BUSY, "freq_dramp": 0, "arp_mod": 0, "arp_speed": 0}
        for version, sliders in (100, older), (101, BUSY), (102, BUSY):
            found, wanted = self.decode(sfs(version, 1, sliders)), self.decode(rfx(1, sliders))
            self.assertEqual(len(found), len(wanted))
            unclipped = [(a, b) for a, b in zip(found, wanted) if abs(b) < 32767]
            self.assertLess(max(abs(a - b * 32000 / 32768) for a, b in unclipped), 1.5)

    def test_noise_repeats_and_a_cutoff_ends_a_sound(self):
        noise = self.decode(jsfxr(3, PLAIN))
        self.assertGreater(len(set(noise)), 5000)
        self.assertEqual(self.decode(jsfxr(3, PLAIN)), noise)
        falling = {**PLAIN, "freq_ramp": -0.5, "freq_limit": 0.25}
        facts = self.info(self.write("a.json", jsfxr("2", falling, sample_rate=11025)))
        self.assertEqual((facts["kind"], facts["rate"], facts["frames"]), ("sound", 11025, 275))

    def test_damage_and_other_tools(self):
        for name, content, saying in [
            ("a.sfs", sfs(102, 0, PLAIN)[:60], "is cut off"),
            ("a.sfs", sfs(102, 0, {"duty": float("nan")}), "its p_duty is"),
            ("a.json", jsfxr(7, PLAIN), "not one of sfxr's four"),
            ("a.json", jsfxr(0, {"env_decay": 900}), "its p_env_decay is 900"),
            ("a.json", jsfxr(0, {"duty": []}), '"p_duty" must be a number'),
            ("a.json", jsfxr(0, PLAIN)[:-1], "is not valid JSON"),
            ("a.json", jsfxr(0, PLAIN, sample_rate=0), "sample_rate"),
            ("a.txt", "https://sfxr.me/#" + CODE[:-9], "not a whole jsfxr link"),
            ("a.bfxrsound", "2,0.5" + "," * 30 + ",masterVolume", "from Bfxr"),
            ("a.jfxr", '{"_version": 1, "frequency": 500}', "from Jfxr"),
            ("a.cpt", b"\1\2\3\0", "from ChipTone"),
        ]:
            with self.subTest(saying):
                self.refused("info", self.write(name, content).name, saying=saying)


if __name__ == "__main__":
    unittest.main()
