// Speaks to the Telegram app around the page, if there is one. Telegram's own script would come from another host, and the
// libraries are each a quarter of the page's weight or more.

import { fragment as launch } from './credentials.js';

const WEB_CLIENTS = ['https://web.telegram.org', 'https://webk.telegram.org'];

export const inTelegram = () => since(1, 0);

/** @typedef {{top: number, bottom: number, left: number, right: number}} Insets */

/** Whether the app is at least of this version. @param {number} wantedMajor @param {number} wantedMinor */
function since(wantedMajor, wantedMinor) {
  const [major = 0, minor = 0] = (launch.get('tgWebAppVersion') ?? '').split('.').map(Number);
  return major > wantedMajor || (major === wantedMajor && minor >= wantedMinor);
}

/** @param {string} eventType @param {object} [eventData] */
function post(eventType, eventData = {}) {
  const proxy = Reflect.get(window, 'TelegramWebviewProxy');
  if (proxy) proxy.postEvent(eventType, JSON.stringify(eventData));
  // The page's policy lets none but the web clients be its parent.
  else if (parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), '*');
}

/**
 * @param {object} page
 * @param {(colours: Record<string, string>) => void} page.theme
 * @param {(kind: 'device' | 'content', insets: Insets) => void} page.insets
 * @param {() => void} page.back
 * @param {(inView: boolean) => void} page.visible
 */
export function joinTelegram({ theme, insets, back, visible }) {
  if (!inTelegram()) return;
  /** @param {string} name @param {Insets & {theme_params: Record<string, string>, is_visible: boolean}} data */
  function receiveEvent(name, data) {
    if (name === 'theme_changed') theme(data.theme_params);
    else if (name === 'safe_area_changed') insets('device', data);
    else if (name === 'content_safe_area_changed') insets('content', data);
    else if (name === 'back_button_pressed') back();
    else if (name === 'visibility_changed') visible(data.is_visible);
    else if (name === 'reload_iframe') location.reload();
  }
  Object.assign(window, { Telegram: { WebView: { receiveEvent } }, TelegramGameProxy: { receiveEvent } });
  addEventListener('message', ({ source, origin, data }) => {
    const event = source === parent && WEB_CLIENTS.includes(origin) ? parsed(data) : {};
    receiveEvent(event.eventType, event.eventData);
  });
  theme(parsed(launch.get('tgWebAppThemeParams') ?? '{}'));
  if (parent !== window) post('iframe_ready', { reload_supported: true });
  post('web_app_ready');
  post('web_app_expand');
  post('web_app_request_theme');
  // A sweep that strays downwards would otherwise pull the whole Mini App shut.
  if (since(7, 7)) post('web_app_setup_swipe_behavior', { allow_vertical_swipe: false });
  if (since(8, 0)) ['web_app_request_safe_area', 'web_app_request_content_safe_area'].forEach((name) => post(name));
}

/** @param {boolean} visible */
export function showBackButton(visible) {
  if (since(6, 1)) post('web_app_setup_back_button', { is_visible: visible });
}

export const canShareInTelegram = () => since(6, 1);

/** Has Telegram ask into which chat the link is to go. @param {string} url @param {string} text */
export function shareInTelegram(url, text) {
  post('web_app_open_tg_link', {
    path_full: `/share/url?url=${encodeURIComponent(url)}&text=${encodeURIComponent(text)}`,
  });
}

export const closeMiniApp = () => post('web_app_close');

/** @typedef {'selection' | 'light' | 'medium' | 'heavy' | 'success' | 'warning' | 'error'} Haptic */

/** @param {Haptic} kind @returns {boolean} Whether Telegram was there to ask. */
export function telegramHaptic(kind) {
  if (!since(6, 1)) return false;
  const data = ['light', 'medium', 'heavy'].includes(kind)
    ? { type: 'impact', impact_style: kind }
    : { type: 'notification', notification_type: kind };
  post('web_app_trigger_haptic_feedback', kind === 'selection' ? { type: 'selection_change' } : data);
  return true;
}

/** @param {string} json */
function parsed(json) {
  try {
    return JSON.parse(json) ?? {};
  } catch (error) {
    console.info('Telegram sent something that is not JSON.', error);
    return {};
  }
}
