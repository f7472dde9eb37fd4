package standin;

import android.app.NativeActivity;

/** The state of the phone that is being stood in for. The test sets it through {@link Commands}. */
public final class Phone {
    public static final int API = Integer.getInteger("api");
    public static final int NOTCH = API >= 28 ? 48 : 0;
    public static volatile int width = Integer.getInteger("width");
    public static volatile int height = Integer.getInteger("height");
    public static volatile float fontScale = 1;
    public static volatile boolean hasScreenReader;
    public static volatile boolean hasWiFiInternet = true;
    public static volatile String clipboard;

    private Phone() {}

    /** For a member that an older Android lacks. */
    public static void since(int api, String member) {
        if (API < api) {
            throw new NoSuchMethodError(member + " needs API " + api);
        }
    }

    /** Tells the test, on one line. */
    public static void report(String event, Object detail) {
        Native.say(event + " " + String.valueOf(detail).replace("\n", "\\n"));
    }

    public static void main(String[] arguments) throws ReflectiveOperationException {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> Native.violation(error.toString()));
        MainThread.prepare();
        var activity = (NativeActivity) Class.forName(arguments[0]).getConstructor().newInstance();
        new Thread(new Commands(activity)).start();
        MainThread.loop();
    }
}
