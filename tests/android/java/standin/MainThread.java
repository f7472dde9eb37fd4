package standin;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Java's main thread: a queue of tasks beside the native looper. */
public final class MainThread {
    private static final Queue<Runnable> TASKS = new ConcurrentLinkedQueue<>();
    private static Thread thread;

    private MainThread() {}

    static void prepare() {
        thread = Thread.currentThread();
        Native.prepareMainLooper();
    }

    static void loop() {
        while (true) {
            for (Runnable task = TASKS.poll(); task != null; task = TASKS.poll()) {
                task.run();
            }
            Native.pollMainLooper();
        }
    }

    public static void post(Runnable task) {
        TASKS.add(task);
        Native.wakeMainLooper();
    }

    public static void check(String method) {
        if (Thread.currentThread() != thread) {
            Native.violation(method + " was called off the main thread");
        }
    }
}
