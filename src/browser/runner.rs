//! The editor and the compilers, which are JavaScript in static/run/ and come only when they are wanted.

use std::{cell::RefCell, rc::Rc};

use app::examine::{Failure, Progress, RunRequest, Stage};
use model::choice::Choice;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, js_sys::Promise};
use words::Message;
use yew::Callback;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone, PartialEq)]
    pub type Runner;
    type Started;
    type CodeMirror;

    #[wasm_bindgen(catch, js_name = importRunner)]
    async fn import_runner() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, js_name = missingBytes)]
    fn missing_bytes(this: &Runner, kits: Vec<String>) -> Promise;
    #[wasm_bindgen(method)]
    fn start(this: &Runner, job: &str, kit: &str, on_progress: &JsValue) -> Started;
    #[wasm_bindgen(method, js_name = openEditor)]
    fn open_editor(this: &Runner, host: &Element, on_change: &JsValue, on_run: &JsValue) -> CodeMirror;

    #[wasm_bindgen(method, getter)]
    fn recording(this: &Started) -> Promise;
    #[wasm_bindgen(method)]
    fn cancel(this: &Started);

    #[wasm_bindgen(method, js_name = setText)]
    fn set_text(this: &CodeMirror, text: &str);
    #[wasm_bindgen(method)]
    fn configure(this: &CodeMirror, language: &str, label: &str, hint: &str);
    #[wasm_bindgen(method, js_name = goTo)]
    fn go_to(this: &CodeMirror, line: u32);
    #[wasm_bindgen(method)]
    fn close(this: &CodeMirror);
}

fn failure(cause: JsValue) -> Failure {
    cause.as_string().and_then(|id| Failure::from_id(&id)).unwrap_or_default()
}

/// Stops the runs that it is given to, now and later.
#[derive(Clone, Default)]
pub struct Cancel(Rc<RefCell<(bool, Option<Started>)>>);

impl Cancel {
    pub fn cancel(&self) {
        let (_, started) = self.0.replace((true, None));
        started.inspect(Started::cancel);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.borrow().0
    }
}

impl Runner {
    pub async fn fetch() -> Result<Self, Failure> {
        Ok(import_runner().await.map_err(failure)?.unchecked_into())
    }

    /// Says how much must be fetched before these requests can run, if anything.
    pub async fn download_note(&self, requests: &[RunRequest]) -> Option<Message> {
        let kits = requests.iter().filter(|request| request.refusal().is_none()).map(|request| request.kit().into());
        let bytes = JsFuture::from(self.missing_bytes(kits.collect())).await.ok()?.as_f64()?;
        (bytes > 0.0).then(|| Message::new("run-download").number("megabytes", (bytes / 1e6).ceil() as u64))
    }

    /// Gives the recording, as JSON.
    pub async fn run(
        &self,
        request: &RunRequest,
        cancel: &Cancel,
        on_progress: Callback<Progress>,
    ) -> Result<String, Failure> {
        let listener = Closure::<dyn Fn(String, f64)>::new(move |stage: String, share| {
            on_progress.emit(Progress { stage: Stage::from_id(&stage).unwrap_or_default(), share })
        });
        let started = self.start(&request.json(), request.kit(), listener.as_ref());
        let recording = JsFuture::from(started.recording());
        if cancel.is_cancelled() {
            started.cancel();
        }
        cancel.0.borrow_mut().1 = Some(started);
        recording.await.map_err(failure)?.as_string().ok_or(Failure::Compiler)
    }

    pub fn editor(&self, host: &Element, on_change: Callback<String>, on_run: Callback<()>) -> Editor {
        let on_change = Closure::<dyn Fn(String)>::new(move |text| on_change.emit(text));
        let on_run = Closure::<dyn Fn()>::new(move || on_run.emit(()));
        Editor { view: self.open_editor(host, on_change.as_ref(), on_run.as_ref()), _listeners: (on_change, on_run) }
    }
}

type Listeners = (Closure<dyn Fn(String)>, Closure<dyn Fn()>);

pub struct Editor {
    view: CodeMirror,
    _listeners: Listeners,
}

impl Editor {
    pub fn set_text(&self, text: &str) {
        self.view.set_text(text);
    }

    /// `hint` shows while it is empty.
    pub fn configure(&self, language: &str, label: &str, hint: &str) {
        self.view.configure(language, label, hint);
    }

    pub fn go_to(&self, line: u32) {
        self.view.go_to(line.max(1));
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.view.close();
    }
}
