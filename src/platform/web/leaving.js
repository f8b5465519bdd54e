// Keeps a slip of the hand from ending the game.
/* exported guardAgainstLeaving */
function guardAgainstLeaving(isPlaying) {
  const GRACE_MS = 500, FIRST_HISTORY_BUTTON = 3;

  // A page never sees Ctrl+W and its kin, and cannot stop them. It can have the browser ask first,
  // which it does if such a key is down, or was a moment ago.
  let heldUntil = 0;
  function followModifiers(event) {
    const isHeld = event.ctrlKey || event.altKey || event.metaKey;
    heldUntil = isHeld ? Infinity : Math.min(heldUntil, performance.now() + GRACE_MS);
  }
  for (const kind of ["keydown", "keyup", "blur"]) {
    window.addEventListener(kind, followModifiers);
  }
  window.addEventListener("beforeunload", (event) => {
    if (isPlaying() && performance.now() < heldUntil) {
      event.preventDefault();
      event.returnValue = true; // for older browsers
    }
  });

  // The buttons under a mouse's thumb mean Back and Forward.
  window.addEventListener("mouseup", (event) => {
    if (isPlaying() && event.button >= FIRST_HISTORY_BUTTON) {
      event.preventDefault();
    }
  });
}
