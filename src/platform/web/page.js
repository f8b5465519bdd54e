// Unpacks the game from the page, and starts it.
/* global createGame, createInput, createScreen, createSound, createStorage */
/* global guardAgainstLeaving, rumble */

// Five characters give four bytes, and ~ stands for <. A short last group is filled with u.
function fromAscii85(text) {
  const groups = Math.ceil(text.length / 5);
  const bytes = new DataView(new ArrayBuffer(4 * groups));
  for (let group = 0; group < groups; group++) {
    let number = 0;
    for (let i = 5 * group; i < 5 * group + 5; i++) {
      const code = i < text.length ? text.charCodeAt(i) : 117;
      number = number * 85 + (code === 126 ? 60 : code) - 33;
    }
    bytes.setUint32(4 * group, number);
  }
  return new Uint8Array(bytes.buffer, 0, text.length - groups);
}

// One zlib stream of files. Each is its name and then its bytes, with a 32-bit length before each.
async function unpack(text) {
  const packed = fromAscii85(text);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const all = await new Response(stream).arrayBuffer();
  let at = 0;
  function next() {
    const size = new DataView(all).getUint32(at, true);
    at += 4 + size;
    return new Uint8Array(all, at - size, size);
  }
  const files = new Map();
  while (at < all.byteLength) {
    files.set(new TextDecoder().decode(next()), next());
  }
  return files;
}

// game.html?seed=7&set=level=3. Anyone can make a link, so no flag that writes a file is taken.
function flagsFromAddress() {
  const allowed = ["seed", "set", "ticks", "monkey", "replay", "headless", "hash"];
  return [...new URLSearchParams(location.search)]
    .filter(([name]) => allowed.includes(name))
    .map(([name, value]) => (value ? `--${name}=${value}` : `--${name}`));
}

function showEnd(text) {
  const dialog = document.getElementById("end");
  if (!dialog.open) {
    document.getElementById("last-words").textContent = text;
    dialog.showModal();
  }
}

async function start() {
  const files = await unpack(document.getElementById("pack").textContent);
  const take = (name) => new TextDecoder().decode(files.get(name));
  for (const name of ["scripts.js", "game.js"]) {
    document.head.append(Object.assign(document.createElement("script"), { text: take(name) }));
  }

  const canvas = document.querySelector("canvas");
  const screen = createScreen(canvas);
  const page = { ...screen, poll: createInput(canvas, screen), play: createSound(), end: showEnd };
  page.rumble = rumble;
  const game = await createGame({
    page,
    thisProgram: take("name"),
    wasmBinary: files.get("game.wasm"),
  });
  const storage = createStorage(game.FS);
  page.storage = storage;
  game.FS.mkdir("/assets");
  for (const [name, bytes] of files) {
    if (name.includes("/")) {
      storage.write(`/${name}`, bytes);
    }
  }

  // In an iframe, keys go to the page outside until this one has the focus.
  window.focus();
  window.addEventListener("pointerdown", () => window.focus());
  guardAgainstLeaving(() => !document.getElementById("end").open);
  game.callMain(["--assets", "/assets", ...flagsFromAddress()]);
}

document.getElementById("again").onclick = () => location.reload();
document.getElementById("about").onclick = () => document.getElementById("notices").showModal();
window.addEventListener("error", (event) => showEnd(event.message));
start().catch((failure) => showEnd(`This browser cannot run the game: ${failure.message}`));
