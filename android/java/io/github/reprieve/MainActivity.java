package io.github.reprieve;

import android.app.NativeActivity;
import android.content.Intent;

/**
 * Passes on the two callbacks that NativeActivity keeps from native code. They are in
 * src/platform/android/intents.rs.
 */
public final class MainActivity extends NativeActivity {
    @Override
    protected native void onNewIntent(Intent intent);

    @Override
    protected native void onActivityResult(int request, int result, Intent data);
}
