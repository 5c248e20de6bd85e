// One tab plays at a time: the one that holds this lock.

const LOCK = "spades-table";
/** After a reload, the page that has just gone may still hold the lock for a moment. */
const PATIENCE_MS = 1000;

let playing = Promise.resolve(false);
let release = () => {};

/** Whether this is the tab that plays. It waits for a claim that is under way. */
export function isPlaying() {
  return playing;
}

/**
 * @param {boolean} steal whether to take the table from a tab that has it
 * @param {() => void} onLost called if another tab takes it later
 * @returns {Promise<boolean>} whether this tab may play
 */
export function claimTable(steal, onLost) {
  playing = new Promise((resolve) => {
    // Plain HTTP has no locks. Then only the other tab's first save shows that it is there.
    if (!navigator.locks) return resolve(true);
    let held = false;
    const hold = () => {
      held = true;
      resolve(true);
      return new Promise((done) => {
        release = () => done(undefined);
      });
    };
    const options = steal ? { steal } : { signal: AbortSignal.timeout(PATIENCE_MS) };
    navigator.locks.request(LOCK, options, hold).catch((error) => {
      if (held) onLost();
      // Where storage is blocked, so are locks, and there is nothing to overwrite.
      else resolve(error.name === "SecurityError");
    });
  });
  return playing;
}

export function leaveTable() {
  playing = Promise.resolve(false);
  release();
}
