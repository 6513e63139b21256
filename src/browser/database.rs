//! The one database, in IndexedDB. Each version of a record is a text of JSON under its id.

use std::{cell::Cell, rc::Rc};

use app::store::{Record, Snapshot, Write};
use gloo::{
    events::EventListener,
    utils::{document, window},
};
use idb::{DatabaseEvent, Factory, ObjectStoreParams, Transaction, TransactionMode};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    BroadcastChannel,
    js_sys::{Date, Promise},
};
use yew::{Callback, platform::spawn_local};

use super::clock;

const NAME: &str = "magic-squares";
const RECORDS: &str = "records";

#[derive(Clone)]
pub struct Database {
    connection: Rc<idb::Database>,
    /// Tells the other tabs of each write.
    channel: Option<BroadcastChannel>,
    has_asked_to_persist: Rc<Cell<bool>>,
}

impl Database {
    /// `None` where the browser has no IndexedDB, or forbids it.
    pub async fn open() -> Option<Self> {
        let mut request = Factory::new().ok()?.open(NAME, None).ok()?;
        request.on_upgrade_needed(|event| {
            let _ =
                event.database().and_then(|database| database.create_object_store(RECORDS, ObjectStoreParams::new()));
        });
        let (connection, channel) = (request.await.ok()?.into(), BroadcastChannel::new(NAME).ok());
        Some(Self { connection, channel, has_asked_to_persist: Rc::default() })
    }

    /// What is not a record at all is left out, and so left alone.
    pub async fn read(&self) -> Option<Snapshot> {
        let transaction = self.connection.transaction(&[RECORDS], TransactionMode::ReadOnly).ok()?;
        let values = transaction.object_store(RECORDS).ok()?.get_all(None, None).ok()?.await.ok()?;
        let records = values.iter().filter_map(|value| Record::from_json(&value.as_string()?)).collect();
        Some(Snapshot { records, epoch: epoch() })
    }

    pub fn read_then(&self, on_read: Callback<Snapshot>) {
        let database = self.clone();
        spawn_local(async move { database.read().await.into_iter().for_each(|snapshot| on_read.emit(snapshot)) });
    }

    /// The browser has all of it before this returns, so closing the tab does not lose it. `on_done` hears whether it was saved.
    pub fn write(&self, write: &Write, on_done: Callback<bool>) {
        let (database, begun) = (self.clone(), self.begin(write));
        spawn_local(async move {
            let is_saved = match begun {
                Ok(transaction) => is_committed(transaction).await,
                Err(_) => false,
            };
            if is_saved {
                let _ = database.channel.as_ref().map(|channel| channel.post_message(&JsValue::NULL));
                database.ask_to_persist();
            }
            on_done.emit(is_saved);
        });
    }

    fn begin(&self, Write { records, replaced, .. }: &Write) -> Result<Transaction, idb::Error> {
        let transaction = self.connection.transaction(&[RECORDS], TransactionMode::ReadWrite)?;
        let store = transaction.object_store(RECORDS)?;
        for record in records {
            store.put(&record.json().into(), Some(&record.id.as_str().into()))?;
        }
        for id in replaced {
            store.delete(JsValue::from_str(id))?;
        }
        transaction.commit()
    }

    /// Otherwise a browser that is short of room may clear the database.
    fn ask_to_persist(&self) {
        let manager = window().navigator().storage();
        // A page without HTTPS has none.
        if !self.has_asked_to_persist.replace(true) && !manager.is_undefined() {
            let _ = manager.persist();
        }
    }

    /// Reads all again when another tab has written, and when this one wakes, since it may have missed that.
    pub fn listen(&self, on_read: Callback<Snapshot>) -> Vec<EventListener> {
        let database = self.clone();
        let read = move |_: &web_sys::Event| {
            if !document().hidden() {
                database.read_then(on_read.clone());
            }
        };
        let mut listeners = vec![EventListener::new(&document(), "visibilitychange", read.clone())];
        listeners.extend(self.channel.as_ref().map(|channel| EventListener::new(channel, "message", read)));
        listeners
    }
}

/// A transaction that fails reports its errors first, and ends only with its abort.
async fn is_committed(mut transaction: Transaction) -> bool {
    let ending = Promise::new(&mut |complete, abort| {
        transaction.on_complete(move |_| _ = complete.call0(&JsValue::NULL));
        transaction.on_abort(move |_| _ = abort.call0(&JsValue::NULL));
    });
    JsFuture::from(ending).await.is_ok()
}

pub fn epoch() -> f64 {
    Date::now() - clock::now()
}
