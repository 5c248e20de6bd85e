// One tab plays at a time: the one that holds this lock.

const LOCK = "spades-table";
/** After a reload, the page that has just gone may still hold the lock for a moment. */
const PATIENCE_MS = 500;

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
  const options = steal ? { steal } : { ifAvailable: true };
  playing = take(options, onLost).then(async (taken) => {
    if (taken) return true;
    await new Promise((resume) => setTimeout(resume, PATIENCE_MS));
    return take(options, onLost);
  });
  return playing;
}

/**
 * @param {LockOptions} options
 * @param {() => void} onLost
 * @returns {Promise<boolean>}
 */
function take(options, onLost) {
  return new Promise((resolve) => {
    // Plain HTTP has no locks. Then only the other tab's first save shows that it is there.
    if (!navigator.locks) return resolve(true);
    let held = false;
    const hold = (/** @type {Lock | null} */ lock) => {
      held = lock !== null;
      resolve(held);
      if (!held) return;
      return new Promise((done) => {
        release = () => done(undefined);
      });
    };
    // Where storage is blocked, locks are refused too, and there is nothing to overwrite.
    navigator.locks.request(LOCK, options, hold).catch(() => (held ? onLost() : resolve(true)));
  });
}

export function leaveTable() {
  playing = Promise.resolve(false);
  release();
}
