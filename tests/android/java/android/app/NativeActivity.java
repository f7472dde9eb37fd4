package android.app;

/** Its native half is tests/android/native/activity.c. */
public class NativeActivity extends Activity {}
