// A game at the table: its rows, its players and Review.

import { find } from '../shared/dom.js';
import { loadMarkup } from '../shared/markup.js';
import { prefer, preferences } from '../shared/preferences.js';
import { sounds } from '../shared/sound.js';
import { say } from '../shared/words.js';
import { fitBoard } from './board.js';
import { createController } from './controller.js';
import { drawGame } from './draw.js';
import { effects } from './effects.js';
import { loadPictures } from './flame.js';
import { fitHeading } from './heading.js';
import { listen } from './input.js';
import { tabShelf } from './memory.js';
import { drawClocks, seatPlayers } from './player-panel.js';
import { above, initialState, isOwn, isRace, rival } from './state.js';

const TICKING_SECONDS = 4;

/** @type {import('../router.js').CreateScreen} */
export async function createScreen(session) {
  const root = await loadMarkup(
    import.meta.url,
    'game.html',
    'game.css',
    'board.css',
    'player-panel.css',
    'circle.css',
    'effects.css',
  );
  const state = initialState();
  const rememberLevel = (/** @type {string} */ level) => prefer({ options: { ...preferences.options, level } });
  const controller = createController(state, session, effects, tabShelf, rememberLevel);
  /** @type {number | undefined} */
  let fuseSeconds;
  let rematchDismissedIn = '';

  loadPictures();
  seatPlayers();
  listen(state, session, controller);
  new ResizeObserver(fitBoard).observe(find('.board'));
  new ResizeObserver(fitHeading).observe(root);

  return {
    root,
    on: { game: controller.receive },
    draw: () => drawGame(state, session, controller),
    trail() {
      const place = state.scene?.id;
      if (place === undefined) return [];
      const parent = place.startsWith('past-') ? 'record' : above(state.scene)?.code;
      return [...(parent ? [parent] : []), place, ...(state.review ? [place] : [])];
    },
    closeView: controller.closeReview,
    visibilityChanged: controller.visibilityChanged,
    leave() {
      controller.leave();
      find('.menu .rules').hidden = find('.facing-switch').hidden = true;
      find('.notice').classList.remove('turned');
    },
    tick() {
      const seconds = drawClocks(state, session.connected);
      if (seconds && seconds !== fuseSeconds && seconds <= TICKING_SECONDS) sounds.tick(12 - seconds);
      fuseSeconds = seconds;
    },
    isInUse() {
      const { scene, lift, animation, review } = state;
      if (lift || animation || review) return true;
      // A server that has just come back lights no fuse until the page has shown the turn again.
      if (!session.connected || !scene || scene.own.length === 0) return false;
      return isRace(scene) || (scene.turn.fuse !== null && isOwn(scene, scene.turn.mover));
    },
    /** Review hides the Rematch button. */
    offer() {
      const { scene, review } = state;
      const [seat, ...others] = scene?.own ?? [];
      if (!scene || !review || seat === undefined || others.length > 0 || rematchDismissedIn === scene.id) return null;
      const asker = scene.seats[rival(seat)];
      if (!asker?.agreed || scene.seats[seat]?.agreed) return null;
      const dismiss = () => (rematchDismissedIn = scene.id);
      return { title: asker.name, note: say('table.awaits_rematch'), follow: controller.closeReview, dismiss };
    },
  };
}
