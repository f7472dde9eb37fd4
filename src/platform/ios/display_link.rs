//! Asks for frames in step with the display. Frames that are asked for by the event loop come at half
//! the rate during a drag, and never at more than 60 a second.

use std::sync::Arc;

use objc2::rc::Retained;
use objc2::{ClassType, DeclaredClass, declare_class, msg_send_id, mutability, sel};
use objc2_foundation::{MainThreadMarker, NSObject, NSRunLoop, NSRunLoopCommonModes};
use objc2_quartz_core::{CADisplayLink, CAFrameRateRange};
use winit::window::Window;

const RATES: CAFrameRateRange =
    CAFrameRateRange { minimum: 60.0, maximum: 120.0, preferred: 120.0 };

declare_class!(
    struct Target;

    // SAFETY: NSObject may be subclassed, and the link calls on the main thread.
    unsafe impl ClassType for Target {
        type Super = NSObject;
        type Mutability = mutability::MainThreadOnly;
        const NAME: &'static str = "ReprieveDisplayLinkTarget";
    }

    impl DeclaredClass for Target {
        type Ivars = Arc<Window>;
    }

    unsafe impl Target {
        #[method(refresh:)]
        fn refresh(&self, _: &CADisplayLink) {
            self.ivars().request_redraw();
        }
    }
);

pub(super) struct DisplayLink(Retained<CADisplayLink>);

impl DisplayLink {
    pub fn new(window: Arc<Window>, main_thread: MainThreadMarker) -> Self {
        let target = main_thread.alloc::<Target>().set_ivars(window);
        // SAFETY: the target has that method, and the link keeps the target.
        unsafe {
            let target: Retained<Target> = msg_send_id![super(target), init];
            let link = CADisplayLink::displayLinkWithTarget_selector(&target, sel!(refresh:));
            link.setPreferredFrameRateRange(RATES);
            link.addToRunLoop_forMode(&NSRunLoop::mainRunLoop(), NSRunLoopCommonModes);
            Self(link)
        }
    }

    pub fn set_running(&self, is_running: bool) {
        // SAFETY: a link may be paused from any thread.
        unsafe { self.0.setPaused(!is_running) }
    }
}
