//! The share sheet and the file picker.

use std::path::Path;
use std::{env, fs, ptr, thread};

use block2::RcBlock;
use engine::ui::{Export, Receipt};
use objc2::rc::Retained;
use objc2::runtime::{AnyObject, Bool, ProtocolObject};
use objc2::{ClassType, DeclaredClass, declare_class, msg_send_id, mutability};
use objc2_foundation::{
    MainThreadMarker, NSArray, NSError, NSObject, NSObjectProtocol, NSString, NSURL,
};
use objc2_ui_kit::{
    UIActivityType, UIActivityViewController, UIDocumentPickerDelegate,
    UIDocumentPickerViewController,
};
use objc2_uniform_type_identifiers::UTTypeData;

use super::scene::present;
use crate::app::Delivery;
use crate::platform::inbox;

declare_class!(
    /// A picker does not keep its delegate, so this must outlive it.
    pub(super) struct Sharing;

    // SAFETY: NSObject may be subclassed, and UIKit uses the delegate on the main thread.
    unsafe impl ClassType for Sharing {
        type Super = NSObject;
        type Mutability = mutability::MainThreadOnly;
        const NAME: &'static str = "ReprieveSharing";
    }

    impl DeclaredClass for Sharing {}

    unsafe impl NSObjectProtocol for Sharing {}

    unsafe impl UIDocumentPickerDelegate for Sharing {
        #[method(documentPicker:didPickDocumentsAtURLs:)]
        fn picked(&self, _: &UIDocumentPickerViewController, files: &NSArray<NSURL>) {
            // SAFETY: it is a plain getter.
            for path in files.iter().filter_map(|file| unsafe { file.path() }) {
                let path = path.to_string();
                thread::spawn(move || {
                    inbox::post(Delivery::of_path(Path::new(&path)));
                    // It is a copy that the picker has made for us.
                    _ = fs::remove_file(path);
                });
            }
        }
    }
);

impl Sharing {
    pub fn new(main_thread: MainThreadMarker) -> Retained<Self> {
        // SAFETY: this is NSObject's own initialiser.
        unsafe { msg_send_id![super(main_thread.alloc::<Self>().set_ivars(())), init] }
    }

    pub fn share_text(&self, text: &str) {
        let item = Retained::into_super(Retained::into_super(NSString::from_str(text)));
        present(Retained::into_super(self.sheet(item)));
    }

    /// The sheet offers Save to Files, besides the apps that can take it.
    pub fn share_file(&self, file: &Export) {
        let path = env::temp_dir().join(&file.name);
        if let Err(error) = fs::write(&path, &file.text) {
            tracing::warn!("{} was not saved: {error}", file.name);
            return inbox::post(Delivery::Shared(Receipt::Failed));
        }
        // SAFETY: the path is not empty.
        let url = unsafe { NSURL::fileURLWithPath(&NSString::from_str(&path.to_string_lossy())) };
        let sheet = self.sheet(Retained::into_super(Retained::into_super(url)));
        let finished = RcBlock::new(
            |_: *mut UIActivityType, is_done: Bool, _: *mut NSArray, error: *mut NSError| {
                inbox::post(Delivery::Shared(match (is_done.as_bool(), error.is_null()) {
                    (true, _) => Receipt::HandedOver,
                    (false, true) => Receipt::Cancelled,
                    (false, false) => Receipt::Failed,
                }));
            },
        );
        // SAFETY: the sheet copies the block, and does not write through the pointer.
        unsafe { sheet.setCompletionWithItemsHandler(ptr::from_ref(&*finished).cast_mut()) };
        present(Retained::into_super(sheet));
    }

    fn sheet(&self, item: Retained<AnyObject>) -> Retained<UIActivityViewController> {
        let (blank, items) = (MainThreadMarker::from(self).alloc(), NSArray::from_vec(vec![item]));
        // SAFETY: a sheet takes strings and file URLs.
        unsafe {
            UIActivityViewController::initWithActivityItems_applicationActivities(
                blank, &items, None,
            )
        }
    }

    pub fn pick_file(&self) {
        let blank = MainThreadMarker::from(self).alloc();
        // SAFETY: the type is one of the framework's constants.
        unsafe {
            let types = NSArray::from_slice(&[UTTypeData]);
            let picker = UIDocumentPickerViewController::initForOpeningContentTypes_asCopy(
                blank, &types, true,
            );
            picker.setDelegate(Some(ProtocolObject::from_ref(self)));
            present(Retained::into_super(picker));
        }
    }
}
