// The canvas: its size, its pixels, the full screen and the pointer.
/* exported createScreen */
function createScreen(canvas) {
  const SCALE_4_3 = 1, SCALE_WHOLE = 2, MOUSE_SHOWN = 0, MOUSE_RELATIVE = 2;
  const frame = document.createElement("canvas");
  const screen = { width: 320, height: 200, scaling: 0, isRelative: false };
  let image = null;
  let wantsFullscreen = false;

  // Enlarging by whole numbers and then smoothing to the exact size keeps pixels sharp and even.
  function fit() {
    const space = canvas.parentElement.getBoundingClientRect();
    const ratio = window.devicePixelRatio;
    const shape = screen.scaling === SCALE_4_3 ? { width: 4, height: 3 } : screen;
    let times = ratio * Math.min(space.width / shape.width, space.height / shape.height);
    times = screen.scaling === SCALE_WHOLE && times >= 1 ? Math.floor(times) : times;
    canvas.style.width = `${(shape.width * times) / ratio}px`;
    canvas.style.height = `${(shape.height * times) / ratio}px`;
    canvas.width = frame.width * Math.max(1, Math.ceil((shape.width * times) / frame.width));
    canvas.height = frame.height * Math.max(1, Math.ceil((shape.height * times) / frame.height));
    show();
  }

  function show() {
    const context = canvas.getContext("2d", { alpha: false });
    context.imageSmoothingEnabled = false;
    context.drawImage(frame, 0, 0, canvas.width, canvas.height);
  }

  function setFullscreen(wanted) {
    if (wanted && document.fullscreenEnabled) {
      document.documentElement.requestFullscreen().catch(() => {}); // refused without a gesture
    } else if (!wanted && document.fullscreenElement) {
      document.exitFullscreen();
    }
  }

  screen.configure = (title, width, height, scaling, fullscreen, mouseMode) => {
    document.title = title;
    Object.assign(screen, { width, height, scaling, isRelative: mouseMode === MOUSE_RELATIVE });
    canvas.style.cursor = mouseMode === MOUSE_SHOWN ? "" : "none";
    if (!screen.isRelative && document.pointerLockElement) {
      document.exitPointerLock();
    }
    if (Boolean(fullscreen) !== wantsFullscreen) {
      wantsFullscreen = Boolean(fullscreen);
      setFullscreen(wantsFullscreen);
    }
    fit();
  };

  screen.draw = (pixels, width, height) => {
    if (!image || image.width !== width || image.height !== height) {
      Object.assign(frame, { width, height });
      image = new ImageData(width, height);
      fit();
    }
    const rgba = new Uint32Array(image.data.buffer);
    for (let i = 0; i < pixels.length; i++) {
      rgba[i] = (pixels[i] & 0xff00ff00) | ((pixels[i] >> 16) & 0xff) | ((pixels[i] & 0xff) << 16);
    }
    frame.getContext("2d").putImageData(image, 0, 0);
    show();
  };

  new ResizeObserver(fit).observe(canvas.parentElement);
  return screen;
}
