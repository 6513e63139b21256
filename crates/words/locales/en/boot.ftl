# Shown when the program is not running. They are built into the HTML, so they take no arguments.
boot-loading = Loading…
boot-failed = The page could not be loaded. Check the connection, then reload it.
boot-slow = The page is taking a long time to load. Wait, or check the connection and reload it.
boot-no-wasm = This page needs WebAssembly, which this browser lacks or has switched off. Try a recent Chrome, Edge, Firefox or Safari.
boot-no-script = This page needs JavaScript. Switch it on, then reload.
boot-panic = Something went wrong, and the page has stopped. Reload it to go on.
boot-reload = Reload
boot-wasm-blocked = This site does not let the page run WebAssembly. Its owner must allow “wasm-unsafe-eval” in its Content Security Policy.
boot-no-start = The page’s scripts did not run. The connection may have failed, or this site may block them.
