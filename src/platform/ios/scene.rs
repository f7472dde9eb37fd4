//! The app's scene, of which winit knows nothing. An app that is built with the iOS 27 SDK dies at
//! launch without one.

use std::cell::RefCell;

use block2::RcBlock;
use objc2::rc::{Retained, Weak};
use objc2::{ClassType, DeclaredClass, declare_class, mutability};
use objc2_foundation::{NSObject, NSObjectProtocol, NSOperationQueue, NSSet};
use objc2_ui_kit::{
    UICoordinateSpace, UIOpenURLContext, UIResponder, UIScene, UISceneConnectionOptions,
    UISceneDelegate, UISceneSession, UIView, UIViewController, UIWindow, UIWindowScene,
    UIWindowSceneDelegate,
};

use crate::app::Delivery;
use crate::platform::inbox;

// Either may come first: winit makes its window when the app becomes active, and the system may
// disconnect a scene in the background and connect another later.
thread_local! {
    static WINDOW: RefCell<Option<Retained<UIWindow>>> = const { RefCell::new(None) };
    static SCENE: RefCell<Weak<UIWindowScene>> = RefCell::default();
}

declare_class!(
    struct SceneDelegate;

    // SAFETY: UIResponder may be subclassed, and UIKit uses the delegate on the main thread.
    unsafe impl ClassType for SceneDelegate {
        #[inherits(NSObject)]
        type Super = UIResponder;
        type Mutability = mutability::MainThreadOnly;
        // As in Info.plist.
        const NAME: &'static str = "SceneDelegate";
    }

    impl DeclaredClass for SceneDelegate {}

    unsafe impl NSObjectProtocol for SceneDelegate {}

    unsafe impl UISceneDelegate for SceneDelegate {
        #[method(scene:willConnectToSession:options:)]
        fn connect(&self, scene: &UIScene, _: &UISceneSession, options: &UISceneConnectionOptions) {
            if scene.isKindOfClass(UIWindowScene::class()) {
                // SAFETY: it is of that class.
                let scene = unsafe { Retained::cast::<UIWindowScene>(scene.retain()) };
                SCENE.set(Weak::from_retained(&scene));
                show_window();
            }
            // SAFETY: this is the main thread. Despite its type, the set is nil without a link.
            let links: Option<Retained<_>> = unsafe { objc2::msg_send_id![options, URLContexts] };
            links.iter().for_each(|links| follow(links));
        }

        #[method(scene:openURLContexts:)]
        fn open(&self, _: &UIScene, links: &NSSet<UIOpenURLContext>) {
            follow(links);
        }
    }

    unsafe impl UIWindowSceneDelegate for SceneDelegate {}
);

/// UIKit finds the class by its name, so it must exist before the application starts.
pub(super) fn register() {
    SceneDelegate::class();
}

fn follow(links: &NSSet<UIOpenURLContext>) {
    // SAFETY: both are plain getters.
    for link in links.iter().filter_map(|it| unsafe { it.URL().absoluteString() }) {
        inbox::post(Delivery::Link(link.to_string()));
    }
}

/// Puts the window of winit's view into the scene.
pub(super) fn adopt(view: &UIView) {
    WINDOW.with_borrow_mut(|window| *window = view.window().or(window.take()));
    later(show_window);
}

fn show_window() {
    let (Some(window), Some(scene)) =
        (WINDOW.with_borrow(Clone::clone), SCENE.with_borrow(Weak::load))
    else {
        return;
    };
    // SAFETY: only the main thread has a window and a scene.
    unsafe {
        if window.windowScene().as_ref() != Some(&scene) {
            window.setWindowScene(Some(&scene));
            window.setFrame(scene.coordinateSpace().bounds());
        }
    }
    window.makeKeyAndVisible();
}

/// Over the game. On an iPad, a popover points at the middle of the screen.
pub(super) fn present(controller: Retained<UIViewController>) {
    later(move || {
        let Some(window) = WINDOW.with_borrow(Clone::clone) else { return };
        // SAFETY: only the main thread has a window.
        unsafe {
            if let Some(popover) = controller.popoverPresentationController() {
                let mut middle = window.bounds();
                middle.origin = middle.mid();
                middle.size = Default::default();
                popover.setSourceView(Some(&window));
                popover.setSourceRect(middle);
            }
            if let Some(root) = window.rootViewController() {
                root.presentViewController_animated_completion(&controller, true, None);
            }
        }
    });
}

/// Showing anything sends events to winit, which panics if it is in the middle of one.
pub(super) fn later(act: impl Fn() + 'static) {
    // SAFETY: this is the main thread, and so is the one that runs the block.
    unsafe { NSOperationQueue::mainQueue().addOperationWithBlock(&RcBlock::new(act)) }
}
