// Says what is going on whenever the program itself cannot: while it loads, if it fails to load,
// and after a panic. It also applies the theme, and gives the front door its language.
// Written in old JavaScript, because the browsers that need it most are old.
(function () {
  "use strict";

  /** @typedef {{ tag: string, serves: string[], words: Record<string, string> }} Language */
  /** @type {Language[]} */
  var LANGUAGES = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("release")).innerHTML).languages;
  /** After a silence this long it offers to reload, and still starts if the program comes. */
  var LONGEST_WAIT_MS = 20000;

  var box = /** @type {HTMLElement} */ (document.getElementById("boot"));
  var app = /** @type {HTMLElement} */ (document.getElementById("app"));
  var reload = /** @type {HTMLElement} */ (box.querySelector("button"));
  var bar = /** @type {HTMLProgressElement} */ (box.querySelector("progress"));
  var root = document.documentElement;
  var darkDevice = matchMedia("(prefers-color-scheme: dark)");
  var hasStarted = false;
  var hasStopped = false;
  var silence = 0;

  /**
   * The language that serves a tag, which is shortened from its end until one does.
   * @param {string} tag
   * @returns {Language | undefined}
   */
  function serving(tag) {
    var found = LANGUAGES.filter(function (language) {
      return language.serves.indexOf(tag.toLowerCase()) >= 0;
    });
    return found[0] || (tag.indexOf("-") > 0 ? serving(tag.slice(0, tag.lastIndexOf("-"))) : undefined);
  }

  /**
   * A setting as the link has it, and then as it was last chosen. Either may be empty.
   * @param {string} key
   * @returns {string[]}
   */
  function choices(key) {
    var values = [];
    try {
      var query = location.hash.slice(location.hash.indexOf("?") + 1).replace(/^#\/*/, "");
      values.push(new URLSearchParams(query).getAll(key).pop() || "");
      values.push(localStorage.getItem("magic-squares." + key) || "");
    } catch (blocked) {
      // The browser's own setting will do.
    }
    return values;
  }

  /**
   * The same choice as the program makes: the link's, the last one, or the browser's.
   * @returns {Language}
   */
  function preferred() {
    return (
      choices("lang")
        .concat(navigator.languages || [navigator.language])
        .map(serving)
        .filter(Boolean)[0] || LANGUAGES[0]
    );
  }

  /**
   * @param {string} id A message of boot.ftl.
   * @returns {string}
   */
  function say(id) {
    return (serving(root.lang) || LANGUAGES[0]).words[id];
  }

  /** @param {string} id */
  function show(id) {
    // Written only when it changes, or a screen reader would say it again.
    if (box.children[0].textContent !== say(id)) box.children[0].textContent = say(id);
    box.className = id === "boot-loading" ? "waiting" : "";
    box.hidden = false;
    reload.hidden = true;
  }

  /** The program changes the root's attributes, and this follows them. */
  function followRoot() {
    var chosen = root.getAttribute("data-chosen-theme");
    root.setAttribute("data-theme", chosen === "dark" || (chosen !== "light" && darkDevice.matches) ? "dark" : "light");
    var texts = document.querySelectorAll(hasStarted ? "#door [data-say]" : "[data-say]");
    for (var i = 0; i < texts.length; i++) texts[i].textContent = say(texts[i].getAttribute("data-say") || "");
  }

  /** A door is a plain link, so one that is taken early is in the address when the program comes. */
  function followAddress() {
    if (hasStarted) return;
    if (/^#?\/*$/.test(location.hash)) root.setAttribute("data-at-door", "");
    else root.removeAttribute("data-at-door");
  }

  /** @param {string} id */
  function offerReload(id) {
    show(id);
    reload.textContent = say("boot-reload");
    reload.hidden = false;
  }

  /** @param {string} id */
  function stop(id) {
    if (hasStopped) return;
    hasStopped = true;
    app.hidden = true;
    bar.hidden = true;
    offerReload(id);
  }

  function failToLoad() {
    if (!hasStarted) stop("boot-failed");
  }

  function keepWaiting() {
    show("boot-loading");
    clearTimeout(silence);
    silence = setTimeout(function () {
      if (!hasStarted && !hasStopped) offerReload("boot-slow");
    }, LONGEST_WAIT_MS);
  }

  reload.addEventListener("click", function () {
    location.reload();
  });
  // A script that fails to load reports only to itself, so listen on the way down.
  window.addEventListener("error", failToLoad, true);
  window.addEventListener("unhandledrejection", failToLoad);
  window.addEventListener("magic-squares-failure", failToLoad);
  window.addEventListener("magic-squares-progress", function (event) {
    if (hasStopped) return;
    bar.value = /** @type {CustomEvent<number>} */ (event).detail;
    bar.hidden = false;
    keepWaiting();
  });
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

  /** A content security policy can forbid even an empty program. */
  function mayRunWasm() {
    try {
      return Boolean(new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])));
    } catch (forbidden) {
      return false;
    }
  }

  root.className = "booted";
  root.lang = preferred().tag;
  root.setAttribute("data-chosen-theme", choices("theme").filter(Boolean)[0] || "device");
  followRoot();
  followAddress();
  new MutationObserver(followRoot).observe(root, { attributeFilter: ["lang", "data-chosen-theme"] });
  darkDevice.onchange = followRoot;
  window.addEventListener("hashchange", followAddress);
  if (typeof WebAssembly !== "object") stop("boot-no-wasm");
  else if (!mayRunWasm()) stop("boot-wasm-blocked");
  else keepWaiting();

  // In a sandboxed frame, or from a disk, the page may not fetch its files. The single file needs none.
  var singleFile = document.getElementById("single-file");
  if (singleFile && window.origin === "null") location.replace(singleFile.getAttribute("href") + location.hash);
})();
