package android.app;

import java.util.List;
import standin.Phone;

public class ActivityManager {
    public List<ApplicationExitInfo> getHistoricalProcessExitReasons(String name, int process, int most) {
        Phone.since(30, "getHistoricalProcessExitReasons");
        Integer reason = Integer.getInteger("exit");
        return reason == null ? List.of() : List.of(new ApplicationExitInfo(reason));
    }
}
