// Gamepads and the touch buttons, as the messages that canvas.c passes to input/pads.h.
/* exported createPads, rumble */

// Not every browser or pad has motors, and a hidden page is refused them.
async function rumble(index, heavy, light, duration) {
  try {
    const motors = navigator.getGamepads()[index].vibrationActuator;
    const effect = { duration, strongMagnitude: heavy / 100, weakMagnitude: light / 100 };
    await (heavy || light ? motors.playEffect("dual-rumble", effect) : motors.reset());
  } catch (refusal) {
    // The game goes on without.
  }
}

function createPads(messages) {
  const TOUCH = 6, PLUG = 16, UNPLUG = 17, BUTTON = 18, AXIS = 19, HAT = 20;
  const MAX_PADS = 16, UP = 1, RIGHT = 2, DOWN = 4, LEFT = 8;
  const PAD = { a: 1, b: 2, x: 3, y: 4, back: 5, start: 6, left: 11, right: 12, up: 13, down: 14 };
  const STANDARD_CONTROLS = [1, 2, 3, 4, 7, 8, 0, 0, 5, 6, 9, 10, 13, 14, 11, 12];
  const CLOCKWISE = [UP, UP | RIGHT, RIGHT, DOWN | RIGHT, DOWN, DOWN | LEFT, LEFT, UP | LEFT];
  const plugged = []; // by the browser's index, which has gaps and says nothing of the player

  // ---- The touch buttons act as the first seat's pad. ----

  const fingers = new Map();
  function touchedNames(event) {
    const button = document.elementFromPoint(event.clientX, event.clientY);
    return button && button.dataset.pad ? button.dataset.pad.split(" ") : [];
  }
  function followFinger(event) {
    const before = [...fingers.values()].flat();
    fingers.set(event.pointerId, event.buttons ? touchedNames(event) : []);
    const after = [...fingers.values()].flat();
    for (const name of Object.keys(PAD)) {
      if (before.includes(name) !== after.includes(name)) {
        messages.push([TOUCH, 0, PAD[name], after.includes(name)]);
      }
    }
  }
  for (const kind of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
    window.addEventListener(kind, (event) => {
      if (event.pointerType === "touch") {
        document.body.classList.add("touch");
        followFinger(event);
      }
    });
  }

  // ---- Gamepads ----

  function send(pad, kind, code, value) {
    const key = `${kind} ${code}`;
    if (value !== pad.values.get(key)) {
      pad.values.set(key, value);
      messages.push([kind, pad.index, code, value]);
    }
  }

  function sendAxes(pad, axes) {
    axes.forEach((lean = 0, code) => send(pad, AXIS, code, Math.round(lean * 32767)));
  }

  function readStandard(pad, { buttons, axes }) {
    const value = (index) => (buttons[index] ? buttons[index].value : 0);
    STANDARD_CONTROLS.forEach((code, i) => send(pad, BUTTON, code, code > 0 && value(i) > 0.5));
    sendAxes(pad, [axes[0], axes[1], axes[2], axes[3], value(6), value(7)]);
  }

  // Browsers pass a hat on as axes. On Windows and macOS it is one, a dial that goes clockwise
  // from -1 for up to 1, and rests above 1. On Linux it is the last two.
  function readHat(pad, axes) {
    const resting = axes.findIndex((lean) => lean > 1.1);
    pad.dial = resting >= 0 ? resting : pad.dial;
    if (pad.dial >= 0) {
      const lean = axes[pad.dial]; // 0 until it has reported
      send(pad, HAT, 0, (lean && CLOCKWISE[Math.round((lean + 1) * 3.5)]) || 0);
      return axes.slice(0, pad.dial);
    }
    if (axes.length < 5) {
      return axes;
    }
    // Triggers could be the last two as well, but those rest at an end, or pass through fractions.
    const [x, y] = axes.slice(-2);
    pad.hasAnalogEnd = pad.hasAnalogEnd || [x, y].some((lean) => Math.abs(lean) % 1 > 0.01);
    pad.hasCenteredEnd = pad.hasCenteredEnd || Math.hypot(x, y) < 0.01;
    const bit = (lean, low, high) => (lean < -0.5 ? low : lean > 0.5 ? high : 0);
    const isHat = pad.hasCenteredEnd && !pad.hasAnalogEnd;
    send(pad, HAT, 0, isHat ? bit(x, LEFT, RIGHT) | bit(y, UP, DOWN) : 0);
    return axes.slice(0, -2);
  }

  // Chromium shows a trigger as centred until it is first pulled, so among more than four axes the
  // right stick cannot be told from one.
  function readJoystick(pad, { buttons, axes }) {
    buttons.forEach((button, code) => send(pad, BUTTON, code, button.value > 0.5));
    const others = readHat(pad, axes);
    sendAxes(pad, others.length > 4 || pad.hasAnalogEnd ? others.slice(0, 2) : others);
  }

  function plug(index, { id = "", mapping, buttons, axes }) {
    const isJoystick = mapping === "";
    const model = [...id].reduce((hash, c) => (Math.imul(hash, 31) + c.charCodeAt(0)) | 0, 1);
    const hasHat = axes.length >= 5 && buttons.length < 16; // more may include the directions
    plugged[index] = { index, id, isJoystick, dial: -1, values: new Map() };
    messages.push([PLUG, index, model, isJoystick ? buttons.length : -1, hasHat]);
  }

  function unplug(index) {
    if (plugged[index]) {
      plugged[index] = null;
      messages.push([UNPLUG, index]);
    }
  }
  window.addEventListener("gamepaddisconnected", ({ gamepad }) => unplug(gamepad.index));

  function connectedPads() {
    try {
      return [...navigator.getGamepads()].slice(0, MAX_PADS);
    } catch (refusal) {
      return []; // an iframe may not be allowed them
    }
  }

  return function read() {
    const gamepads = connectedPads().map((each) => each && each.connected !== false && each);
    plugged.forEach((pad, index) => {
      if (pad && !(gamepads[index] && (gamepads[index].id || "") === pad.id)) {
        unplug(index);
      }
    });
    gamepads.forEach((gamepad, index) => {
      if (gamepad) {
        if (!plugged[index]) {
          plug(index, gamepad);
        }
        (plugged[index].isJoystick ? readJoystick : readStandard)(plugged[index], gamepad);
      }
    });
  };
}
