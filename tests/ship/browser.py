"""Drives an exported page in Chromium."""

import base64
import io
import os
import shutil
import time

from exports import ExportTest, need
from PIL import Image
from programs import skip_all

try:
    from selenium import webdriver
    from selenium.webdriver import ActionChains
    from selenium.webdriver.chrome.service import Service
except ImportError:
    skip_all("needs selenium")

need("emcc", "chromedriver")


class BrowserTest(ExportTest):
    def setUp(self):
        super().setUp()
        options = webdriver.ChromeOptions()
        flags = """--headless --disable-gpu --disable-quic --no-first-run --disable-sync
            --disable-background-networking --disable-component-update --window-size=800,700"""
        for flag in flags.split() + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.browser = webdriver.Chrome(
            service=Service(shutil.which("chromedriver")), options=options
        )
        self.addCleanup(self.browser.quit)
        self.script = self.browser.execute_script
        self.said = ""

    def wait(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline, self.console())
            time.sleep(0.05)

    def console(self):
        self.said += "".join(line["message"] + "\n" for line in self.browser.get_log("browser"))
        return self.said

    def before_each_page(self, source):
        self.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": source})

    def screen(self):
        address = self.script("return document.querySelector('canvas').toDataURL()")
        picture = Image.open(io.BytesIO(base64.b64decode(address.split(",")[1])))
        return picture.convert("RGB").resize((320, 200), Image.NEAREST)

    def shown(self, which):
        return self.screen().getpixel((10 * which + 5, 5))[0]

    def open(self, page, query=""):
        self.browser.get(f"{page.as_uri()}?{query}")
        self.wait(lambda: len(self.screen().getcolors(1 << 16)) > 8)

    def press(self, *keys):
        for key in keys:
            ActionChains(self.browser).key_down(key).pause(0.05).key_up(key).pause(0.1).perform()
