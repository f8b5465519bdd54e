// The user's folder is in localStorage, under keys such as "pageflip/blocks/scores.sav". Every tab
// shares that, so the files in memory are only copies, which are checked before each use.
/* exported createStorage */
function createStorage(files) {
  const HOME = "/home/web_user/.local/share/", PREFIX = "pageflip/";
  const STORED = 0, FULL = 1, BLOCKED = 2;
  const copies = new Map(); // what each key held when its file was made

  const keyOf = (path) => (path.startsWith(HOME + PREFIX) ? path.slice(HOME.length) : null);

  function write(path, bytes) {
    files.createPath("/", path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes);
  }

  function storedKeys() {
    try {
      return Object.keys(localStorage);
    } catch (refusal) {
      return []; // blocked storage is an empty disk that takes nothing
    }
  }

  function copy(key, text) {
    if (text === null) {
      if (copies.delete(key)) {
        files.unlink(HOME + key);
      }
    } else if (text !== copies.get(key)) {
      write(HOME + key, Uint8Array.from(text, (c) => c.charCodeAt(0)));
      copies.set(key, text);
    }
  }

  function refresh(path) {
    const wanted = keyOf(path);
    if (wanted) {
      const stored = new Set(storedKeys());
      for (const key of new Set([...stored, ...copies.keys()])) {
        if (key === wanted || key.startsWith(`${wanted}/`)) {
          copy(key, stored.has(key) ? localStorage.getItem(key) : null);
        }
      }
    }
  }

  // `to` is "" for a file that is being removed. A refused setItem leaves the old value.
  function move(from, to) {
    const [fromKey, toKey] = [keyOf(from), keyOf(to)];
    try {
      if (toKey) {
        const text = Array.from(files.readFile(from), (byte) => String.fromCharCode(byte)).join("");
        localStorage.setItem(toKey, text);
        copies.set(toKey, text);
      }
      if (copies.delete(fromKey)) {
        localStorage.removeItem(fromKey);
      }
    } catch (refusal) {
      return refusal.name === "QuotaExceededError" ? FULL : BLOCKED;
    }
    // Emscripten 3.1.6 only hides a file that is renamed over, and shows it again once the new one
    // has gone.
    if (to && files.analyzePath(to).exists) {
      files.unlink(to);
    }
    return STORED;
  }

  return { write, refresh, move };
}
