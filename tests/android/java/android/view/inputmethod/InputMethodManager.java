package android.view.inputmethod;

import android.os.IBinder;
import android.view.View;

/** android-activity looks these up as it starts. The game has keypads of its own, and never calls them. */
public abstract class InputMethodManager {
    public abstract boolean showSoftInput(View view, int flags);

    public abstract boolean hideSoftInputFromWindow(IBinder window, int flags);
}
