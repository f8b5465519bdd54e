// Keys and the mouse, as the events of input/event.h, in one queue with what pads.js sends.
/* global createPads */
/* exported createInput */
function createInput(canvas, screen) {
  const FOCUS_LOST = 1, KEY = 2, TEXT = 3, MOUSE = 4, WHEEL = 5;
  const FIRST_MOUSE_KEY = 248, BACKSPACE = 8;
  const events = [];

  // ---- Keyboard. The keys marked - are left to the browser. ----

  const usbCodes = new Map();
  function number(first, names) {
    names.split(/\s+/).forEach((name, i) => usbCodes.set(name, first + i));
  }
  number(4, [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`).join(" "));
  number(30, [..."1234567890"].map((digit) => `Digit${digit}`).join(" "));
  number(89, [..."1234567890"].map((digit) => `Numpad${digit}`).join(" "));
  number(40, `Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash -
    Semicolon Quote Backquote Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 - F10 - -
    PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft
    ArrowDown ArrowUp NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter`);
  number(99, "NumpadDecimal IntlBackslash ContextMenu");
  number(224, "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight");

  const heldKeys = new Set();
  function setKey(code, down, withAlt = false, isTouch = false) {
    if (down !== heldKeys.has(code)) {
      heldKeys[down ? "add" : "delete"](code);
      events.push([KEY, code, down, withAlt, isTouch]);
    }
  }

  window.addEventListener("keydown", (event) => {
    if (event.metaKey || document.querySelector("dialog[open]")) {
      return;
    }
    if (usbCodes.has(event.code)) {
      setKey(usbCodes.get(event.code), true, event.altKey);
      event.preventDefault(); // arrows and Space would scroll the page round an iframe
    }
    // AltGr comes as Ctrl with Alt.
    if ([...event.key].length === 1 && (!event.ctrlKey || event.altKey)) {
      events.push([TEXT, ...new TextEncoder().encode(event.key)]);
    } else if (event.key === "Backspace") {
      events.push([TEXT, BACKSPACE]);
    }
  });
  window.addEventListener("keyup", (event) => setKey(usbCodes.get(event.code), false));
  window.addEventListener("blur", () => {
    heldKeys.forEach((code) => setKey(code, false));
    events.push([FOCUS_LOST]);
  });

  // ---- The mouse; a finger on the canvas counts as one. ----

  let mouse = [0, 0];
  let finger = null; // the first to come down; a second would look like a drag
  function movePointer(event) {
    const isTouch = event.pointerType === "touch";
    if (isTouch && finger !== null && event.pointerId !== finger) {
      return;
    }
    finger = isTouch && event.buttons ? event.pointerId : null;
    const box = canvas.getBoundingClientRect();
    const onto = (part, side) => Math.max(0, Math.min(side - 1, Math.floor(part * side)));
    const at = [
      onto((event.clientX - box.left) / box.width, screen.width),
      onto((event.clientY - box.top) / box.height, screen.height),
    ];
    const motion = screen.isRelative
      ? [event.movementX, event.movementY]
      : [at[0] - mouse[0], at[1] - mouse[1]];
    mouse = at;
    events.push([MOUSE, ...at, ...motion]);
    // A second button comes as a move, so all three are read each time.
    [1, 4, 2].forEach((bit, i) => {
      setKey(FIRST_MOUSE_KEY + i, (event.buttons & bit) !== 0, false, isTouch);
    });
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (screen.isRelative && event.pointerType === "mouse") {
      canvas.requestPointerLock();
    } else {
      canvas.setPointerCapture(event.pointerId);
    }
  });
  for (const kind of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
    canvas.addEventListener(kind, movePointer);
  }
  canvas.addEventListener("wheel", (event) => {
    events.push([WHEEL, -Math.sign(event.deltaY)]);
    event.preventDefault();
  });
  window.addEventListener("contextmenu", (event) => event.preventDefault());

  const readPads = createPads(events);
  let isDraining = false;
  return function poll() {
    if (!isDraining) {
      readPads();
    }
    isDraining = events.length > 0;
    return events.shift();
  };
}
