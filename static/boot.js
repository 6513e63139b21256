// Says what is going on whenever the program itself cannot: while it loads, if it fails to load,
// and after a panic. Written in old JavaScript, because the browsers that need it most are old.
(function () {
  "use strict";

  var box = /** @type {HTMLElement} */ (document.getElementById("boot"));
  var app = /** @type {HTMLElement} */ (document.getElementById("app"));
  var reload = /** @type {HTMLElement} */ (box.querySelector("button"));
  var hasStarted = false;
  var hasStopped = false;

  /**
   * The same choice as the program makes: the link's, the last one, or the browser's.
   * @returns {string}
   */
  function language() {
    if (hasStarted) return document.documentElement.lang;
    var tags = (/[?&]lang=([\w-]+)/.exec(location.hash) || []).slice(1);
    try {
      tags.push(localStorage.getItem("magic-squares.lang") || "");
    } catch (blocked) {
      // The browser's languages will do.
    }
    var served = tags.concat(navigator.languages || [navigator.language]).filter(function (tag) {
      return /^(en|zh)\b/i.test(tag);
    });
    var tag = served[0] || "en";
    if (/^en/i.test(tag)) return "en";
    return /-(hant|tw|hk|mo)\b/i.test(tag) && !/-hans\b/i.test(tag) ? "zh-Hant" : "zh-Hans";
  }

  /**
   * @param {string} id A message of boot.ftl.
   * @returns {string}
   */
  function say(id) {
    var file = document.querySelector('[data-boot="' + language() + '"]');
    var found = new RegExp("^" + id + " = (.*)$", "m").exec((file && file.textContent) || "");
    return found ? found[1] : id;
  }

  /** @param {string} id */
  function show(id) {
    box.lang = language();
    box.children[0].textContent = say(id);
    box.hidden = false;
  }

  /** @param {string} id */
  function stop(id) {
    if (hasStopped) return;
    hasStopped = true;
    show(id);
    app.hidden = true;
    reload.textContent = say("boot-reload");
    reload.hidden = false;
  }

  /** @returns {boolean} */
  function isCached() {
    try {
      return Boolean(navigator.serviceWorker.controller);
    } catch (blocked) {
      return false;
    }
  }

  function failToLoad() {
    if (!hasStarted) stop("boot-failed");
  }

  reload.addEventListener("click", function () {
    location.reload();
  });
  // A script that fails to load reports only to itself, so listen on the way down.
  window.addEventListener("error", failToLoad, true);
  window.addEventListener("unhandledrejection", failToLoad);
  window.addEventListener("magic-squares-failure", failToLoad);
  window.addEventListener("magic-squares-panic", function () {
    stop("boot-panic");
  });
  window.addEventListener("magic-squares-start", function () {
    // An error from elsewhere, such as an extension, may have looked like a failed load.
    hasStarted = true;
    hasStopped = false;
    box.hidden = true;
    app.hidden = false;
  });

  // The program fetches these words itself. Begun here, they come while it does.
  var words = /** @type {HTMLLinkElement | null} */ (document.getElementById("words"));
  // A later visit has everything in its cache, and starts with the whole program.
  if (words && !isCached()) {
    words.hreflang = language();
    words.as = "fetch";
    words.crossOrigin = "anonymous";
    words.href = (words.dataset.href || "").replace("LANGUAGE", words.hreflang);
    words.rel = "preload";
  }

  if (typeof WebAssembly === "object") show("boot-loading");
  else stop("boot-no-wasm");
})();
