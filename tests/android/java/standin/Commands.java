package standin;

import android.app.NativeActivity;
import android.view.MotionEvent;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Reads the test's commands, one to a line, and answers each with `ok`. */
final class Commands implements Runnable {
    private static final int KEYCODE_BACK = 4;

    private final NativeActivity activity;
    private final Lifecycle lifecycle;

    Commands(NativeActivity activity) {
        this.activity = activity;
        lifecycle = new Lifecycle(activity);
    }

    @Override
    public void run() {
        var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        input.lines().forEach(line -> Phone.report("ok", obey(line.split("\t"))));
        Runtime.getRuntime().halt(0);
    }

    /** Input is waited for here, so that the main thread stays free as it does on a phone. */
    private Object obey(String[] words) {
        return switch (words[0]) {
            case "touch" -> touch(words);
            case "back" -> Native.key(0, KEYCODE_BACK) & Native.key(1, KEYCODE_BACK);
            case "sound" -> Native.playingStreams() + " " + Native.takePeak();
            default -> onMainThread(() -> obeyOnMainThread(words));
        };
    }

    private static Object onMainThread(Supplier<Object> task) {
        return CompletableFuture.supplyAsync(task, MainThread::post).join();
    }

    private Object obeyOnMainThread(String[] words) {
        String argument = words.length > 1 ? words[1].replace("\\n", "\n") : null;
        switch (words[0]) {
            case "create" -> lifecycle.create(argument);
            case "show" -> lifecycle.show();
            case "hide" -> lifecycle.hide();
            case "focus" -> Native.focus(Boolean.parseBoolean(argument));
            case "ring" -> lifecycle.ring();
            case "rotate" -> lifecycle.rotate();
            case "destroy" -> lifecycle.destroy();
            case "link" -> activity.deliverIntent(Lifecycle.launchIntent(argument));
            case "result" -> activity.deliverResult(Integer.parseInt(argument), words.length > 2 ? words[2] : null);
            case "picture" -> Native.wantPicture(argument);
            case "unplug" -> Native.disconnectAudio();
            case "clipboard" -> Phone.clipboard = argument;
            case "font-scale" -> Phone.fontScale = Float.parseFloat(argument);
            case "lose-internet" -> Phone.hasWiFiInternet = false;
            case "reader" -> Phone.hasScreenReader = Boolean.parseBoolean(argument);
            case "read" -> {
                return String.join("\t", new ScreenReader(activity.content).read());
            }
            case "activate" -> {
                return new ScreenReader(activity.content).activate(argument);
            }
            default -> Native.violation("there is no command " + words[0]);
        }
        return "";
    }

    /** An action, and then the id, x and y of each finger. What the game leaves goes to the view. */
    private Object touch(String[] words) {
        int action = Integer.parseInt(words[1]);
        float[] fingers = new float[words.length - 2];
        for (int index = 0; index < fingers.length; index++) {
            fingers[index] = Float.parseFloat(words[index + 2]);
        }
        return Native.motion(action, fingers)
                ? ""
                : onMainThread(() -> activity.content.hover(new MotionEvent(action, fingers[1], fingers[2])));
    }
}
