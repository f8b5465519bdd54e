// Emscripten's side of web_page.h: it turns pointers into values for Module.page.
/* global mergeInto, LibraryManager, Module, Asyncify, UTF8ToString, HEAPU32, HEAP32, HEAP16 */
/* global _pf__page_mix */
mergeInto(LibraryManager.library, {
  pf__page_configure: function (title, width, height, scaling, fullscreen, mouseMode) {
    Module["page"].configure(UTF8ToString(title), width, height, scaling, fullscreen, mouseMode);
  },
  pf__page_draw: function (pixels, width, height) {
    var first = pixels >>> 2;
    Module["page"].draw(HEAPU32.subarray(first, first + width * height), width, height);
  },
  pf__page_poll: function (message) {
    var next = Module["page"].poll();
    if (next) {
      HEAP32.set(next, message >>> 2);
    }
    return next ? 1 : 0;
  },
  pf__page_milliseconds: function () {
    return performance.now();
  },
  pf__page_sleep: function (milliseconds) {
    Asyncify.handleSleep(function (wake) {
      setTimeout(wake, Math.ceil(milliseconds));
    });
  },
  pf__page_await_frame: function () {
    Asyncify.handleSleep(function (wake) {
      requestAnimationFrame(wake);
    });
  },
  pf__page_rumble: function (index, heavy, light, ms) {
    Module["page"].rumble(index, heavy, light, ms);
  },
  pf__page_play: function (speaker, rate) {
    function mix(frames) {
      var first = _pf__page_mix(speaker, frames) >>> 1;
      return HEAP16.subarray(first, first + 2 * frames);
    }
    Module["page"].play(speaker ? mix : null, rate);
  },
  pf__page_end: function (failure) {
    Module["page"].end(UTF8ToString(failure));
  },
  pf__page_refresh: function (path) {
    Module["page"].storage.refresh(UTF8ToString(path));
  },
  pf__page_move: function (from, to) {
    return Module["page"].storage.move(UTF8ToString(from), UTF8ToString(to));
  },
});
