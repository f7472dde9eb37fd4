package standin;

import android.app.NativeActivity;
import android.content.Intent;
import android.net.Uri;

/** An activity's callbacks, in the order in which Android makes them. */
final class Lifecycle {
    private final NativeActivity activity;
    private boolean hasInputQueue;
    private boolean isResumed;
    private boolean isShown;

    Lifecycle(NativeActivity activity) {
        this.activity = activity;
    }

    static Intent launchIntent(String link) {
        return link == null
                ? new Intent("android.intent.action.MAIN")
                : new Intent("android.intent.action.VIEW").setData(new Uri(link));
    }

    void create(String link) {
        activity.intent = launchIntent(link);
        String files = System.getProperty("data") + "/files";
        Native.create(activity, System.getProperty("library"), System.getProperty("entry"), files, Phone.API, 160);
    }

    void show() {
        if (!isShown) {
            Native.notify("onStart");
        }
        Native.notify("onResume");
        if (!hasInputQueue) {
            Native.notify("onInputQueueCreated");
        }
        if (!isShown) {
            activity.window.isAttached = true;
            Native.showSurface(Phone.width, Phone.height);
        }
        Native.focus(true);
        hasInputQueue = true;
        isResumed = true;
        isShown = true;
    }

    /** A call's screen covers part of the app, which stays in view. */
    void ring() {
        if (isResumed) {
            Native.notify("onPause");
            Native.focus(false);
        }
        isResumed = false;
    }

    void hide() {
        ring();
        Native.destroySurface();
        Native.notify(Phone.API < 28 ? "onSaveInstanceState" : "onStop");
        Native.notify(Phone.API < 28 ? "onStop" : "onSaveInstanceState");
        isShown = false;
    }

    void rotate() {
        int width = Phone.width;
        Phone.width = Phone.height;
        Phone.height = width;
        Native.notify("onConfigurationChanged");
        Native.showSurface(Phone.width, Phone.height);
    }

    void destroy() {
        if (isShown) {
            hide();
        }
        Native.notify("onInputQueueDestroyed");
        Native.notify("onDestroy");
    }
}
