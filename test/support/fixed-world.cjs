// The date and the chance that programs under test see, so that no test depends on the real ones.

/** Makes the date run on from `offset` milliseconds away, and `Math.random` follow a seed. */
function fixWorld({ offset, seed }) {
  const realNow = Date.now;
  Date.now = () => realNow() + offset;
  // A tab's name outlives a reload, so each load draws other numbers than the one before.
  if (globalThis.window) window.name += ".";
  let state = Math.imul(seed * 1000 + (globalThis.window?.name.length ?? 0), 0x9e3779b9);
  Math.random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

const TODAY = "2027-01-05";
const OFFSET = Date.parse(`${TODAY}T12:00Z`) - Date.now();

// Required by a command under test, through NODE_OPTIONS.
if (process.env.FIXED_WORLD) fixWorld(JSON.parse(process.env.FIXED_WORLD));

module.exports = { fixWorld, TODAY, OFFSET };
