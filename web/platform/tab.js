// One tab plays at a time: the one that holds this lock.
import { sleep } from "./sleep.js";

const LOCK = "spades-table";
/** After a reload, the page that has just gone may still hold the lock for a moment. */
const PATIENCE_MS = 500;
/** How long the table must have been free before a waiting tab takes it, so that a reload keeps it. */
const VACANCY_MS = 1500;

const tab = { playing: Promise.resolve(false), release() {} };

/** Whether this is the tab that plays. It waits for a claim that is under way. */
export function isPlaying() {
  return tab.playing;
}

/**
 * @param {boolean} steal whether to take the table from a tab that has it
 * @param {() => void} onLost called if another tab takes it later
 * @returns {Promise<boolean>} whether this tab may play
 */
export function claimTable(steal, onLost) {
  const options = steal ? { steal } : { ifAvailable: true };
  tab.playing = take(options, onLost).then(
    (taken) => taken || sleep(PATIENCE_MS).then(() => take(options, onLost)),
  );
  return tab.playing;
}

/**
 * Waits until this tab is in sight and no tab plays, so that none says for long that another does.
 * @param {() => boolean} stillWaiting
 * @returns {Promise<boolean>} false if it stopped waiting, or can't tell
 */
export async function tableFallsFree(stillWaiting) {
  for (let freeBefore = false; stillWaiting(); await sleep(VACANCY_MS)) {
    const locks = await navigator.locks?.query().catch(() => null);
    if (!locks) return false;
    const free = !document.hidden && !locks.held?.some((lock) => lock.name === LOCK);
    if (free && freeBefore) return stillWaiting();
    freeBefore = free;
  }
  return false;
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
        tab.release = () => done(undefined);
      });
    };
    // Where storage is blocked, locks are refused too, and there is nothing to overwrite.
    navigator.locks.request(LOCK, options, hold).catch(() => (held ? onLost() : resolve(true)));
  });
}

export function leaveTable() {
  tab.playing = Promise.resolve(false);
  tab.release();
}
