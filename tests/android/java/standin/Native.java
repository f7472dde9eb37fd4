package standin;

/** The functions of tests/android/native. */
public final class Native {
    static {
        System.loadLibrary("standin");
    }

    private Native() {}

    public static native void say(String line);
    public static native void violation(String rule);

    public static native void prepareMainLooper();
    public static native void pollMainLooper();
    public static native void wakeMainLooper();

    public static native void create(Object activity, String library, String entry, String files, int api, int dpi);
    public static native void notify(String callback);
    public static native void focus(boolean hasFocus);
    public static native void showSurface(int width, int height);
    public static native void destroySurface();
    public static native void wantPicture(String path);

    /** These two give whether the game claimed the event. */
    public static native boolean key(int action, int key);
    public static native boolean motion(int action, float[] idsAndPositions);

    public static native int playingStreams();
    public static native float takePeak();
    public static native void disconnectAudio();

    public static native int open(String path, boolean writes);
}
