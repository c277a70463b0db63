// Sees that the rest of the page loads, and turns away a browser that is too old. The server writes this script into the
// page itself, so it cannot go missing. It keeps to ES5, so that any browser can read it.

(function () {
  var FIRST_RETRY_MILLIS = 500;
  var LONGEST_RETRY_MILLIS = 30000;
  /** A file that takes this long has stalled. Each reload allows as much again, in case the network is only slow. */
  var STALL_MILLIS = 15000;
  var FORGET_RELOADS_MILLIS = 600000;

  var root = document.documentElement;
  var kept = history.state || {};
  var fragment = location.hash || kept.fragment || '';
  var reloads = kept.reloads && Date.now() - kept.reloads.at < FORGET_RELOADS_MILLIS ? kept.reloads.count : 0;
  var retrying = false;
  var started = false;

  /** @param {string} selector @param {string} key */
  function show(selector, key) {
    var lines = JSON.parse((document.getElementById('first-words') || root).textContent || '');
    var telegram = /language_code(?:%(?:25)?(?:22|3A)){3}(\w+)/i.exec(fragment);
    var wanted = [(telegram && telegram[1]) || ''].concat(navigator.languages || navigator.language);
    var known = wanted.filter(function (tag) {
      return lines[tag.split('-')[0] || ''];
    });
    root.lang = (known[0] || 'en').slice(0, 2);
    var element = document.querySelector(selector);
    if (element) element.textContent = lines[root.lang][key];
    return element;
  }

  /** @param {number} failures @param {() => void} action */
  function backOff(failures, action) {
    var millis = Math.min(FIRST_RETRY_MILLIS * Math.pow(2, failures), LONGEST_RETRY_MILLIS);
    setTimeout(action, millis * (0.5 + Math.random() / 2));
  }

  /** A browser remembers a module that failed, so only a reload fetches it again. */
  function retry() {
    if (retrying || started || isTooOld()) return;
    retrying = true;
    show('.connecting', 'table.not_loaded');
    backOff(reloads++, reloadIfServed);
  }

  /** A reload while the server is away would end on the browser's own error page, which never tries again. */
  function reloadIfServed() {
    var probe = new XMLHttpRequest();
    probe.open('HEAD', location.href);
    probe.timeout = STALL_MILLIS;
    probe.onloadend = function () {
      retrying = !started;
      if (started) return;
      if (probe.status !== 200) return backOff(reloads++, reloadIfServed);
      var state = history.state || {};
      state.reloads = { count: reloads, at: Date.now() };
      history.replaceState(state, '');
      location.reload();
    };
    probe.send();
  }

  /** A stylesheet can be fetched again in place, while the page runs. @param {Event} event */
  function refetchStylesheet(event) {
    var link = event.target;
    if (!(link instanceof HTMLLinkElement) || link.rel !== 'stylesheet') return;
    var failed = link;
    var failures = Number(failed.dataset.failures || 0);
    backOff(failures, function () {
      var again = /** @type {HTMLLinkElement} */ (failed.cloneNode());
      again.dataset.failures = String(failures + 1);
      again.onload = function () {
        dispatchEvent(new Event('resize'));
      };
      failed.replaceWith(again);
    });
  }

  /** Array's `at` came with iOS 15.4 and Chromium 92. Firefox had it before it had dialogs. */
  function isTooOld() {
    return !('at' in Array.prototype && 'HTMLDialogElement' in window);
  }

  function turnAway() {
    var connecting = document.querySelector('.connecting');
    if (connecting) connecting.setAttribute('hidden', '');
    var denied = show('.denied', 'table.too_old');
    if (denied) denied.setAttribute('role', 'alert');
  }

  function noteStart() {
    started = true;
  }

  /** Watches the files of a screen that loads later. @param {Promise<unknown>} files */
  function awaitFiles(files) {
    var stalled = setTimeout(fail, STALL_MILLIS * (reloads + 1));
    /** @param {unknown} [error] */
    function fail(error) {
      console.info('A screen did not load.', error);
      started = false;
      retry();
      return null;
    }
    return files.finally(clearTimeout.bind(window, stalled)).then(function (screen) {
      noteStart();
      return screen;
    }, fail);
  }

  /** @type {any} */ (window).boot = { isTooOld: isTooOld, started: noteStart, awaitFiles: awaitFiles };
  addEventListener('error', refetchStylesheet, true);
  setTimeout(retry, STALL_MILLIS * (reloads + 1));
  // Modules have run by now, if they ever will.
  document.addEventListener('DOMContentLoaded', function () {
    if (isTooOld()) turnAway();
    else if (started) show('.connecting', 'table.connecting');
    else retry();
  });
})();
